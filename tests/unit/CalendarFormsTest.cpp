#include "app/control/CalendarRemarks.h"
#include "app/core/settings/Edit.h"
#include "app/core/settings/PresetSchedule.h"
#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/StateFolder.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"

#include <random>

namespace gravwall::testing {
namespace {

using Table = std::vector<std::pair<QString, QString>>;

QString savedAs(const QString& key, const QString& typed) {
    return parseAssignment(key + "=" + typed).second.toStringList().join("; ");
}

/// Each row has what is saved, and the spellings that give it. What is saved must give itself too.
void expectSaved(const QString& key, const Table& rows) {
    for (const auto& [meant, spellings] : rows) {
        for (const QString& typed : (spellings + '|' + meant).split('|')) {
            EXPECT_EQ(savedAs(key, typed), meant) << typed.toStdString();
        }
    }
}

void expectCauses(const QString& key, const Table& rows) {
    for (const auto& row : rows) {
        EXPECT_THAT(failureOf([&] { savedAs(key, row.first); }), HasSubstr(row.second.toStdString()))
            << row.first.toStdString();
    }
}

template <typename List> auto pickFrom(std::mt19937& random, const List& list) {
    return list[static_cast<int>(random() % list.size())];
}

TEST(CalendarForms, hoursMayLackColonsOrCountOnPastMidnight) {
    expectSaved("hours.monday", {{"10:00-20:00", "1000-2000|1000 - 2000|1000-20:00|1000h-2000h|10:00-20:00 open"},
                                 {"09:30-12:00, 13:00-17:00", "930-1200,1300-1700|0930-1200 and 1300-1700"},
                                 {"22:00-02:00", "22:00-26:00|2200-2600|2200-0200"},
                                 {"18:00-00:30", "18:00-24:30"},
                                 {"00:00-24:00", "0000-2400"}});
    expectCauses("hours.monday", {{"1060-2000", "write hours like"},
                                  {"10:00-35:00", "more than a day"},
                                  {"Mo-Fr 10:00-18:00; Sa 10:00-14:00; Su off", "goes in hours.exceptions"},
                                  {"10:00+", "needs a closing time"},
                                  {"sunrise-sunset", "does not follow the sun"}});
}

TEST(CalendarForms, exceptionsTakeOpenStreetMapsRules) {
    expectSaved("hours.exceptions",
                {{"mon-fri 10:00-18:00; sat 10:00-14:00; sun closed", "Mo-Fr 10:00-18:00; Sa 10:00-14:00; Su off"},
                 {"tue,thu 10:00-12:00, 14:00-18:00", "Tu,Th 10:00-12:00,14:00-18:00"},
                 {"mon,wed,sat,sun closed", "Sa-Mo,We off"},
                 {"*-04-01..*-10-31 tue-sun 09:00-19:00", "Apr-Oct Tu-Su 09:00-19:00|Apr-Oct: Tu-Su 0900-1900"},
                 {"*-11-01..*-02-29 closed", "Nov-Feb off"},
                 {"*-12-01..*-12-31 10:00-18:00", "Dec 10:00-18:00|December 10am-6pm"},
                 {"*-12-24 20:00-22:00", "24 Dec 2000-2200|Dec 24 2000 - 2200|Dec 24: 20-22|24 Dec 20-22"},
                 {"2026-12-24..2027-01-02 closed", "2026 Dec 24-2027 Jan 02 off|2026 Dec 24-Jan 02 closed"},
                 {"2027-05-01 10:00-18:00", "1 May 2027 10-18|May 1st, 2027 1000-1800"}});
    expectCauses("hours.exceptions", {{"Mo-Fr 10:00-18:00; PH off", "when holidays fall"},
                                      {"Sa,PH 10:00-14:00", "when holidays fall"},
                                      {"Mo-Fr 10:00-18:00, Sa 10:00-14:00", "give each rule an entry of its own"},
                                      {R"(["Mo-Fr 10:00-18:00; Su off"])", "give each rule an entry of its own"},
                                      {"Dec 24,Dec 31 off", "give each rule an entry of its own"},
                                      {"Tu 12:00-13:00 off", "cannot be taken out of a day"},
                                      {"week 01-10 Mo 10:00-12:00", "weeks of the year"},
                                      {R"(Mo 10:00-12:00 "by appointment")", "leave out comments"}});
}

TEST(CalendarForms, aWeekdayCanBeTheFirstOrTheLastOfEachMonth) {
    expectSaved("hours.exceptions",
                {{"1st sun 10:00-18:00", "first Sunday 10-18|Su[1] 10:00-18:00|First Sunday of the month: 10-18"},
                 {"3rd thu 18:00-22:00", "3rd thu 18-22|third Thursday of each month 6-10pm"},
                 {"last fri closed", "last fri off|Fr[-1] off"},
                 {"2nd,4th sat,sun 10:00-12:00", "second and fourth sat & sun 10-12|Sa[2,4],Su[2,4] 10-12"},
                 {"3rd,last thu closed", "Th[3],Th[-1] off|3rd thu, last thu closed"},
                 {"last mon *-05-01..*-05-31 closed", "last Monday in May closed|May Mo[-1] off"},
                 {"sun closed", "Su[1-5] off"}});
    expectCauses("hours.exceptions", {{"first sun, last fri 10-12", "give each an entry of its own"},
                                      {"Mo,Su[1] 10-12", "give each an entry of its own"},
                                      {"Su[-2] 10-12", "take 1 to 5, or -1"},
                                      {"first sun 20-26 Dec 10-12", "none of the dates"},
                                      {"every second Sunday 10-12", "the days are missing"}});
}

TEST(CalendarForms, ordinalsHoldOnTheDaysThatCountingGivesAndReadBackFromTheirText) {
    std::mt19937 random(23);
    for (int round = 0; round < 200; ++round) {
        const Weekdays weekdays(1 + random() % 127);
        const Ordinals ordinals(1 + random() % 63);
        QString text = DayRule({}, weekdays, ordinals).text();
        SCOPED_TRACE(text.toStdString());
        const DayRule rule = DayRule::takeFrom(text);
        const QDate first = QDate(2027, 1, 1).addMonths(round);
        std::array<std::size_t, 7> before{};
        for (QDate day = first; day.month() == first.month(); day = day.addDays(1)) {
            const int weekday = day.dayOfWeek() - 1;
            const bool isCounted = ordinals[before.at(weekday)++];
            const bool isLast = ordinals[kLastOfMonth] && day.addDays(7).month() != day.month();
            ASSERT_EQ(rule.contains(day), weekdays[weekday] && (isCounted || isLast)) << day.day();
        }
    }
}

TEST(CalendarForms, datesMayNameTheirMonth) {
    expectSaved("hours.closed_dates",
                {{"*-12-24", "24 Dec|Dec 24|24th of December|december 24th|24. Dec.|24Dec"},
                 {"*-12-24..*-12-26", "24-26 December|Dec 24-26|24 – 26 Dec|24 to 26 Dec|24..26 Dec|Dec 24 to Dec 26"},
                 {"2027-05-01", "1 May 2027|May 1 2027|2027 May 01|1-May-2027|[\"May 1, 2027\"]"},
                 {"*-12-24..*-01-02", "24 Dec - 2 Jan|Dec 24-Jan 02"},
                 {"2027-12-24..2028-01-02", "24 Dec - 2 Jan 2028|24 Dec 2027 to 2 Jan 2028"},
                 {"*-02-29", "29 Feb"},
                 {"*-10-03; *-12-24..*-12-26; 2027-05-01", "3 October, 24-26 Dec; 1 May 2027"}});
    expectCauses("hours.closed_dates", {{R"(["29 Feb 2027"])", "February has no such day"},
                                        {R"(["26-24 Dec"])", "ends before it starts"},
                                        {R"(["24 Dec 27"])", "no date"},
                                        {"August", "has no day"}});
    EXPECT_EQ(SettingsFile::parse(R"(hours.closed_dates = "31 Feb")", "s").values, Values());
}

/// Presets whose names start like days or hours.
class AwkwardNames : public ::testing::Test {
protected:
    AwkwardNames() {
        for (qsizetype index = 0; index < m_names.size(); ++index) {
            m_scratch.write(QString("state/presets/%1.toml").arg(index), "name = '" + m_names[index].toUtf8() + "'");
        }
    }

    /// The days, the hours and the preset that the wall follows once the entry has been saved.
    QString meaningOf(const QString& typed) {
        if (!m_presets) {
            m_presets.emplace(m_folder.emplace(m_scratch.state()));
        }
        const QString saved = ScheduledPreset::normalize(typed);
        EXPECT_EQ(ScheduledPreset::normalize(saved), saved);
        const ScheduledPreset entry = PresetSchedule::read(saved, *m_presets);
        return entry.days.text() + "|" + (entry.hours ? entry.hours->text() : "") + "|" + entry.preset;
    }

    [[nodiscard]] const QStringList& names() const { return m_names; }

private:
    QStringList m_names{"First light", "Mo Money",       "Money",           "May",           "May Day",
                        "Day",         "Last Sunday",    "We play",         "Last Friday 2", "March hares",
                        "Dec 24 gala", "Su[1] x",        "3rd Thu club",    "In May time",   "Mo-Fr 10-18 Calm",
                        "1000 stars",  "1400-1600 Calm", "20:00-26:00 club"};
    Scratch m_scratch;
    std::optional<StateFolder> m_folder;
    std::optional<Presets> m_presets;
};

TEST_F(AwkwardNames, keepTheirMeaningAfterAnyDaysAndHoursOfTheBasicForms) {
    const Table days{{"", ""},
                     {"tue", "tue"},
                     {"Sat, Sun:", "sat,sun"},
                     {"weekdays,", "mon-fri"},
                     {"*-12-1 to *-12-26", "*-12-01..*-12-26"},
                     {"7.3.2027", "2027-03-07"},
                     {"*-06-01..*-08-31 fri", "*-06-01..*-08-31 fri"},
                     {"mon *-05-01..*-05-31", "*-05-01..*-05-31 mon"}};
    const Table hours{{"", ""},
                      {"10-12", "10:00-12:00"},
                      {"1-24", "01:00-24:00"},
                      {"9am-11am,", "09:00-11:00"},
                      {"10:00 to 12:00", "10:00-12:00"}};
    std::mt19937 random(114);
    for (int round = 0; round < 2000; ++round) {
        const auto [typedDays, meantDays] = pickFrom(random, days);
        const auto [typedHours, meantHours] = pickFrom(random, hours);
        const QString name = pickFrom(random, names());
        // Where hours could stand, a name that starts with a number needs quotes.
        const bool quoted = random() % 4 == 0 || (typedHours.isEmpty() && name.front().isDigit());
        const QString typed = typedDays + " " + typedHours + " " + (quoted ? '"' + name + '"' : name);
        if (!typedDays.isEmpty() || !typedHours.isEmpty()) {
            ASSERT_EQ(meaningOf(typed), meantDays + "|" + meantHours + "|" + name) << typed.toStdString();
        }
    }
}

TEST_F(AwkwardNames, areReadAsDaysIfNoPresetHasThem) {
    for (const auto& [typed, meant] : Table{{"1-24 Dec Calm", "*-12-01..*-12-24||Calm"},
                                            {"Dec 1-26 Northern lights", "*-12-01..*-12-26||Northern lights"},
                                            {"first Sunday 1000-1200 Calm", "1st sun|10:00-12:00|Calm"},
                                            {"last fri First light", "last fri||First light"},
                                            {"Mo-Fr 10:00-11:00 Mo Money", "mon-fri|10:00-11:00|Mo Money"},
                                            {"*-06-01..*-08-31 3rd thu Calm", "3rd thu *-06-01..*-08-31||Calm"},
                                            {"sat,Su 10-11 Calm", "sat,sun|10:00-11:00|Calm"}}) {
        EXPECT_EQ(meaningOf(typed), meant);
    }
    EXPECT_FALSE(ScheduledPreset::doubt("1-5 May Calm"));
}

TEST_F(AwkwardNames, areWrittenSoThatTheyHaveOnlyOneReading) {
    const std::optional<DateRange> december = DateRange::parse("1-31 Dec");
    for (const DayRule& days : {DayRule(december, {}), DayRule({}, 0b1), DayRule({}, 0b1, 0b100000),
                                DayRule(december, 0b1000000, 0b1), DayRule(december, 0b11)}) {
        for (const QString& name : names()) {
            for (const std::optional<DayHours>& hours : {std::optional<DayHours>(), {DayHours::parse("10-12")}}) {
                const QString text = ScheduledPreset{days, hours, name}.text(true);
                EXPECT_EQ(ScheduledPreset::readings(text).size(), 1) << text.toStdString();
                EXPECT_EQ(meaningOf(text), days.text() + "|" + (hours ? "10:00-12:00" : "") + "|" + name);
            }
        }
    }
}

TEST(HoursSwitch, isTurnedOnOnlyByEnteringOtherHoursForAWeekday) {
    using namespace edits;
    const Values closed{{"hours.monday", "closed"}};
    const Settings off{.saved = {.own = {{"hours.friday", "10:00-20:00"}}}};
    const auto isOnAfter = [](const Settings& settings, const Edit::Action& action) {
        const Settings after = apply(settings, {action, Lifetime::OnTrial});
        EXPECT_TRUE(std::holds_alternative<ReadOperatorFile>(action) ||
                    apply(after, {ApplyDiff{after, settings}}) == settings);
        return after.saved.own.value("hours.enabled").toBool();
    };
    for (const Edit::Action& action : std::vector<Edit::Action>{Choose{closed}, Merge{closed}, Adjust{closed}}) {
        EXPECT_TRUE(isOnAfter(off, action));
        EXPECT_FALSE(isOnAfter({.commandLine = {{"hours.enabled", false}}}, action));
    }
    for (const Edit::Action& action : std::vector<Edit::Action>{
             Merge{off.saved.own}, Choose{off.saved.own}, Merge{{{"hours.monday", "closed"}, {"hours.enabled", false}}},
             Choose{{{"hours.friday", {}}}}, Choose{{{"hours.closed_dates", QStringList{"*-12-25"}}}},
             Replace{{.own = closed}}, ApplyDiff{off, {.saved = {.own = closed}}}, ReadOperatorFile{closed}}) {
        EXPECT_FALSE(isOnAfter(off, action)) << action.index();
    }
}

QString remarksWith(const QStringList& assignments) {
    return linesOf(calendarRemarks(settingsWith(assignments), {2027, 3, 1})).join('\n');
}

TEST(CalendarRemarks, nameHoursAndDatesThatAreSetWhileTheSwitchIsOff) {
    EXPECT_EQ(remarksWith({"schedule.presets=mon Calm"}), "");
    for (const auto& [assignment, key] : Table{{"hours.sunday=closed", "hours.enabled: "},
                                               {"hours.closed_dates=24 Dec", "hours.closed_dates: "},
                                               {"hours.exceptions=last fri 10-22", "hours.exceptions: "}}) {
        EXPECT_TRUE(remarksWith({assignment}).startsWith(key)) << assignment.toStdString();
        EXPECT_EQ(remarksWith({assignment, "hours.enabled=true"}), "");
    }
}

TEST(CalendarRemarks, nameAPresetThatIsDueOnlyWhileTheWallIsClosed) {
    const auto remarkOn = [](const QString& entry, const QString& exceptions = "[]") {
        return remarksWith({"hours.enabled=true", "hours.monday=closed", "hours.saturday=20:00-02:00",
                            "hours.closed_dates=25 Dec", "hours.exceptions=" + exceptions, "schedule.presets=" + entry})
            .toStdString();
    };
    for (const char* entry : {"mon 10-11 Calm", "first mon Calm", "tue 7-9 Calm", "25 Dec Calm", "03:00-04:00 Calm"}) {
        EXPECT_THAT(remarkOn(entry), HasSubstr("\", the wall is closed whenever")) << entry;
    }
    EXPECT_THAT(remarkOn("mon,tue 10-11 Calm"), HasSubstr("on Mon the wall is closed"));
    EXPECT_THAT(remarkOn("mon 10-11 Calm", "2026-06-01 10-18"), HasSubstr("the wall is closed"));
    for (const char* entry : {"tue 10-11 Calm", "daily 10-11 Calm", "Dec Calm", "sun 01:00-03:00 Calm",
                              "mon 23:00-10:00 Calm", "2026-12-25 Calm"}) {
        EXPECT_EQ(remarkOn(entry), "") << entry;
    }
    EXPECT_EQ(remarkOn("mon 10-11 Calm", "Jul-Aug mon 10-18"), "");
}

} // namespace
} // namespace gravwall::testing
