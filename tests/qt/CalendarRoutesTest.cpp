#include "app/core/settings/keys/HoursKeys.h"
#include "tests/qt/Suite.h"
#include "tests/support/RoutedWall.h"

#include <QJsonArray>
#include <QTest>

using namespace gravwall;
using namespace gravwall::testing;

/// The wall's clock starts at noon on Monday, 1 March 2027. JSON is written with single quotes.
class CalendarRoutesTest : public QObject {
    Q_OBJECT

    static QJsonObject json(QByteArray text) { return QJsonDocument::fromJson(text.replace('\'', '"')).object(); }

    static QJsonValue shown(const RoutedWall& wall, const char* part) {
        return wall.ask({.role = Role::Network, .method = "GET", .path = "/api/calendar"}).object().value(part);
    }

    static Response post(const RoutedWall& wall, const QString& part, const QJsonObject& body,
                         Role role = Role::Network) {
        return wall.ask(
            {.role = role, .method = "POST", .path = "/api/calendar/" + part, .body = QJsonDocument(body).toJson()});
    }

    static int status(const RoutedWall& wall, const QString& part, const QByteArray& body) {
        return post(wall, part, json(body)).status;
    }

private slots:
    void theComingDaysFollowTheRulesTheClockAndThePresets() {
        const Scratch scratch;
        scratch.write("settings.toml", "hours.enabled = true\nhours.closed_dates = ['2 Mar', '1 Jan 2027']\n"
                                       "hours.exceptions = ['first thu 18-06']\n"
                                       "schedule.presets = ['mon 10-11 calm', 'wed Foyer']");
        RoutedWall wall(scratch.sources());
        const QJsonValue days = shown(wall, "days");
        QCOMPARE(days.toArray().size(), 14);
        QCOMPARE(days[0]["presets"][0].toObject(), json("{'name': 'Calm', 'words': '10:00–11:00'}"));
        QCOMPARE(days[1].toObject(), json("{'date': '2027-03-02', 'name': 'Tue 2 Mar', 'usual': false, 'presets': [],"
                                          "'hours': {'spans': [], 'words': 'Closed', 'bars': []}}"));
        QCOMPARE(days[3]["hours"].toObject(), json("{'spans': [{'from': 1080, 'to': 360}], 'words': '18:00–06:00',"
                                                   "'bars': [[0.75, 1], [0, 0.25]]}"));
        QVERIFY(days[10]["usual"].toBool());
        QCOMPARE(shown(wall, "rules")[0]["past"], true);
        QCOMPARE(shown(wall, "rules")[2]["when"], "1st Thu of the month");
        QVERIFY(shown(wall, "rules")[4]["remark"].toString().contains("no such preset"));

        wall.control.library.save(Role::Network, "Foyer", false);
        QCOMPARE(shown(wall, "rules")[4]["remark"], "");
        QCOMPARE(shown(wall, "days")[2]["presets"][0]["words"], "all day");
        wall.pass(2 * 86400);
        QCOMPARE(shown(wall, "today"), "2027-03-03");
        QCOMPARE(shown(wall, "rules")[1]["dates"]["first"], "2028-03-02");
        wall.control.editor.set(Role::Network, {{"hours.enabled", false}});
        QCOMPARE(shown(wall, "days")[1]["hours"]["words"], "00:00–24:00");
        QCOMPARE(shown(wall, "remarks")[1], "Closed dates: they have no effect while Opening hours is off");
    }

    void theWeekTurnsTheHoursOnAndKeepsAnotherPhonesChange() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        const QByteArray night = "{'weekdays': [5, 6], 'spans': [{'from': 1200, 'to': 60}, {'from': 120, 'to': 240}],"
                                 "'seen': {'5': '09:00-18:00', '6': '09:00-18:00'}}";
        QCOMPARE(post(wall, "week", json(night)).object()["enabled"], true);
        QCOMPARE(status(wall, "week", night), 200);
        QCOMPARE(status(wall, "week", "{'weekdays': [1, 6], 'spans': [], 'seen': {'6': '09:00-18:00'}}"), 409);
        QCOMPARE(wall[keys::kWeekdays[0]], "09:00-18:00");
        QCOMPARE(wall[keys::kWeekdays[5]], "20:00-01:00, 02:00-04:00");
        QCOMPARE(wall.control.undo.nameOfNext(), "the hours for Fri, Sat");
        wall.control.undo.takeBack(Role::Network);
        QVERIFY(wall.control.settings().saved == Choices());
    }

    void oneRuleIsAddedEditedOrRemovedAndARepeatDoesNoHarm() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        const QByteArray may = "'rule': {'dates': {'first': '2027-05-01', 'last': '2027-05-03', 'yearly': true}}}";
        const std::vector<std::tuple<QByteArray, QString, QString>> steps{
            {"'rule': {'dates': {'first': '2027-12-24', 'last': '2027-12-24'}}}", "2027-12-24", "closing 24 Dec 2027"},
            {"'rule': {'dates': {'first': '2028-01-01', 'last': '2028-01-01'}}}", "2027-12-24 2028-01-01",
             "closing 1 Jan 2028"},
            {"'replaces': '2027-12-24', " + may, "*-05-01..*-05-03 2028-01-01",
             "the edit of 1 May – 3 May, every year"},
            {"'replaces': '*-05-01..*-05-03'}", "2028-01-01", "removing 1 May – 3 May, every year from the calendar"}};
        for (const auto& [body, dates, name] : steps) {
            QCOMPARE(status(wall, "rules", "{'kind': 'closed', " + body), 200);
            QCOMPARE(status(wall, "rules", "{'kind': 'closed', " + body), 200);
            QCOMPARE(wall[keys::kClosedDates].join(' '), dates);
            QCOMPARE(wall.control.undo.nameOfNext(), name);
        }
        QCOMPARE(status(wall, "rules", "{'kind': 'closed', 'replaces': '2027-12-24', " + may), 409);
        for (std::size_t step = 0; step < steps.size(); ++step) {
            wall.control.undo.takeBack(Role::Network);
        }
        QVERIFY(wall.control.settings().saved == Choices());
    }

    void everyRuleThatIsSentBackAsItWasReadStaysAsItIs() {
        const Scratch scratch;
        scratch.write("state/presets/a.toml", "name = 'Last Sunday'");
        scratch.write("settings.toml",
                      "hours.closed_dates = ['29 Feb', '24 Dec - 2 Jan', '1 Dec - 29 Feb', '1 Jan 2020']\n"
                      "hours.exceptions = ['daily 24/7', 'Jun-Aug Sa[1,-1] 20-01, 02-04', 'Mo off']\n"
                      "schedule.presets = ['10-12 Calm', 'daily Calm', '3rd thu \"Last Sunday\"']");
        RoutedWall wall(scratch.sources());
        const QJsonArray rules = shown(wall, "rules").toArray();
        QCOMPARE(rules.size(), 10);
        for (const QJsonValue read : rules) {
            QJsonObject rule = read.toObject();
            rule["spans"] = read["hours"].isNull() ? QJsonValue() : read["hours"]["spans"];
            const Response answer =
                post(wall, "rules", {{"kind", read["kind"]}, {"replaces", read["entry"]}, {"rule", rule}});
            QCOMPARE(answer.object()["rules"].toArray(), rules);
        }
        QVERIFY(wall.control.settings().saved == Choices());
    }

    void aBadRequestGetsItsCauseAndChangesNothing() {
        const Scratch scratch;
        SettingsSources sources = scratch.sources();
        sources.commandLine = {{"hours.sunday", "closed"}};
        RoutedWall wall(sources);
        const auto dates = [](const QByteArray& last, const QByteArray& more = {}) {
            return "{'kind': 'closed', 'rule': {'dates': {'first': '2027-05-02', 'last': '" + last + "'" + more + "}}}";
        };
        for (const auto& [body, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {"{'weekdays': [], 'spans': []}", "at least one day"},
                 {"{'weekdays': [8], 'spans': []}", "from 1 for Monday to 7"},
                 {"{'weekdays': [1]}", "a list of spans"},
                 {"{'weekdays': [1], 'spans': [{'from': 600, 'to': 1441}]}", "a list of spans"},
                 {"{'weekdays': [1], 'spans': [{'from': 600, 'to': 600}]}", "at the same time"},
                 {"{'weekdays': [1, 7], 'spans': [{'from': 600, 'to': 900}]}", "Sunday: Locked"},
                 {"{'kind': 'party', 'rule': {}}", R"("closed", "hours" or "preset")"},
                 {"{'kind': 'hours'}", "to remove an entry"},
                 {"{'kind': 'closed', 'rule': {}}", "Choose the dates"},
                 {dates("2027-02-30"), "a first and a last day"},
                 {dates("2027-05-01"), "comes before the first"},
                 {dates("2028-05-02", ", 'yearly': true"), "longer than a year"},
                 {"{'kind': 'hours', 'rule': {'weekdays': [1], 'ordinals': [6]}}", "-1 for last"},
                 {"{'kind': 'preset', 'rule': {'preset': 'Clam'}}", R"(did you mean "Calm")"},
                 {"{'kind': 'preset', 'rule': {'preset': 'Calm', 'spans': []}}", "cannot be closed"}}) {
            const Response answer = post(wall, body.contains("kind") ? "rules" : "week", json(body));
            QVERIFY2(answer.status / 100 == 4 && answer.object()["for_screen"].toString().contains(cause), answer.body);
        }
        QCOMPARE(post(wall, "rules", json(dates("2027-05-02")), Role::Visitor).status, 403);
        QVERIFY(shown(wall, "week")[6]["locked"].toString().startsWith("Locked"));
        QVERIFY(wall.control.settings().saved == Choices());
    }
};

GRAVWALL_SUITE(CalendarRoutesTest, QCoreApplication)
#include "CalendarRoutesTest.moc"
