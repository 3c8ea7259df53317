#include "app/core/settings/keys/HoursKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "tests/qt/Suite.h"
#include "tests/support/ControlledWall.h"

#include <QTest>
#include <QTimeZone>

#include <random>

using namespace gravwall;
using namespace gravwall::testing;

/// The wall's clock starts at noon on Monday, 1 March 2027.
class ScheduleTest : public QObject {
    Q_OBJECT

    static constexpr Role kOperator = Role::Operator;
    static constexpr double kHour = 3600;

    static void schedule(ControlledWall& wall, const QStringList& entries) {
        wall.control.editor.set(kOperator, {{"schedule.presets", entries}});
        wall.pass(0);
    }

    static QString shown(const ControlledWall& wall) { return wall.control.settings().preset(); }

private slots:
    void aPresetComesAndGoesAndLeavesNoTraceInWhatIsSaved() {
        const Scratch scratch;
        scratch.write("state/presets/a.toml", "name = 'Hot'\ngravity.strength = 3");
        ControlledWall wall(scratch.sources());
        wall.control.editor.set(kOperator, {{"look.glow", 2}});
        wall.control.library.choose(kOperator, wall.control.presets.require("Solar flare"));
        schedule(wall, {"mon 13:00-14:00 hot"});
        const Choices saved = wall.control.settings().saved;
        wall.pass(kHour - 1);
        QCOMPARE(shown(wall), "Solar flare");
        wall.pass(1);
        QCOMPARE(wall.director.nextFrame({16, 9}).physics.strength, 3);
        QCOMPARE(wall[keys::kPalette], "nebula");
        QCOMPARE(wall[keys::kGlow], 2);
        wall.control.editor.merge(Role::Network,
                                  {{"gravity.strength", 3}}); // As a client that writes back what it has read.
        scratch.write("state/presets/a.toml", "name = 'Hot'\ngravity.strength = 4");
        QTRY_VERIFY((wall.pass(0), wall[keys::kStrength] == 4));
        wall.pass(kHour);
        QCOMPARE(wall[keys::kPalette], "fire");
        QVERIFY(wall.control.settings().saved == saved);
    }

    void aWallThatStartsWithinAnEntryShowsItFromItsFirstFrame() {
        const Scratch scratch;
        scratch.write("settings.toml", "schedule.presets = ['*-02-20..*-03-10 Bouncy box']");
        ControlledWall wall(scratch.sources());
        QCOMPARE(wall.director.nextFrame({16, 9}).physics.edges[Left].mode, EdgeMode::Bounce);
    }

    void itWaitsForALullButNotForEver() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        schedule(wall, {"12:01-12:10 Calm"});
        const auto play = [&](int seconds) {
            for (int second = 0; second < seconds; ++second) {
                wall.director.setContacts({{second, {0.5, 0.5}}}, {1, 1});
                wall.pass(1);
            }
            wall.director.setContacts({}, {1, 1});
        };
        play(100);
        wall.pass(9);
        QCOMPARE(shown(wall), "");
        wall.pass(1);
        QCOMPARE(shown(wall), "Calm");
        play(600 - 110 + 119);
        QCOMPARE(shown(wall), "Calm");
        play(1);
        QCOMPARE(shown(wall), "");
    }

    void whatSomebodyChoosesMeanwhileWinsForTheDay() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        schedule(wall, {"2027-03-01..2027-03-03 Solar flare"});
        wall.control.editor.set(kOperator, {{"look.palette", "nebula"}});
        wall.pass(kHour);
        QVERIFY(shown(wall) == "Solar flare" && wall[keys::kPalette] == "nebula");
        wall.control.library.choose(kOperator, wall.control.presets.require("Calm"));
        wall.pass(15 * kHour);
        QCOMPARE(shown(wall), "Calm");
        wall.pass(kHour);
        QCOMPARE(wall[keys::kPalette], "fire");
        wall.pass(48 * kHour);
        QCOMPARE(shown(wall), "Calm");
    }

    void undoGivesTheScheduleBackWhatAChangeTookFromIt() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        schedule(wall, {"mon Solar flare"});
        wall.control.editor.set(kOperator, {{"look.palette", "gold"}});
        wall.control.library.choose(kOperator, wall.control.presets.require("Calm"));
        QVERIFY(!wall.operation.followsCalendar());
        wall.control.undo.takeBack(kOperator);
        QVERIFY(shown(wall) == "Solar flare" && wall[keys::kPalette] == "gold");
        wall.control.undo.takeBack(kOperator);
        QCOMPARE(wall[keys::kPalette], "fire");
    }

    void movingAScheduledPictureLeavesTheVenuesOwnInPlace() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        wall.control.editor.show(kOperator, keys::kPicture, {{"picture.file", "star"}});
        schedule(wall, {"mon Welcome"});
        wall.control.editor.place(kOperator, keys::kPicture, {0.5, 0.7}, {}, UndoGroup::New);
        QCOMPARE(wall[keys::kPicture.y], 0.7);
        wall.pass(12 * kHour);
        QVERIFY(wall[keys::kPicture.file] == "star" && wall[keys::kPicture.y] == 0.5);
    }

    void aMissingPresetIsRefusedOrIsAFaultAndOneInTheScheduleStays() {
        const Scratch scratch;
        scratch.write("settings.toml", "schedule.presets = ['mon Calm', 'mon Mine']");
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        QVERIFY(control.faults().messages().join("").contains(R"(in "mon Mine", there is no preset "Mine")"));
        QCOMPARE(shown(wall), "Calm");
        QVERIFY(failureOf([&] { schedule(wall, {"tue Clam"}); }).find(R"(did you mean "Calm")") != std::string::npos);
        schedule(wall, {"mon Mine"});
        control.library.save(kOperator, "Mine", false);
        wall.pass(0);
        QCOMPARE(shown(wall), "Mine");
        QCOMPARE(control.faults().messages().join(""), "");
        QVERIFY(!failureOf([&] { control.library.remove(kOperator, control.presets.require("Mine")); }).empty());
        QVERIFY(!failureOf([&] { control.library.rename(kOperator, control.presets.require("Mine"), "a"); }).empty());
    }

    void itFollowsTheWallClockOverMidnightTheNewYearALeapDayAndBothChanges() {
        const Scratch scratch;
        StateFolder folder(scratch.state());
        const PresetSchedule all({"*-12-31 22:00-02:00 Calm", "*-12-31 Marble", "*-12-30..*-01-01 Galaxy",
                                  "*-02-29 Marble", "2027-03-28 01:00-04:00 Lobby", "2027-10-31 01:00-04:00 Lobby"},
                                 Presets(folder));
        const auto showings = [&](QDate day) {
            QStringList lines;
            for (const auto& [preset, span] : all.on(day)) {
                lines.append(DayHours{{span}}.text() + " " + preset);
            }
            return lines;
        };
        QCOMPARE(showings({2027, 12, 31}), (QStringList{"00:00-22:00 Galaxy", "22:00-24:00 Calm"}));
        QCOMPARE(showings({2028, 1, 1}), (QStringList{"00:00-02:00 Calm", "02:00-24:00 Galaxy"}));
        QCOMPARE(showings({2028, 2, 29}), QStringList{"00:00-24:00 Marble"});
        QCOMPARE(showings({2027, 2, 28}) + showings({2027, 3, 1}) + showings({2028, 1, 2}), QStringList());
        for (const auto& [day, minutes] : {std::pair{QDate(2027, 3, 28), 120}, {QDate(2027, 10, 31), 240}}) {
            const QDateTime start = day.startOfDay(QTimeZone("Europe/Berlin"));
            int found = 0;
            for (qint64 minute = 0; minute < 600; ++minute) {
                found += static_cast<int>(all.presetAt(start.addSecs(60 * minute)) == "Lobby");
            }
            QCOMPARE(found, minutes);
        }
    }

    void inAnyScheduleTheLastEntryThatCoversAMinuteIsShownAndListed() {
        const Scratch scratch;
        StateFolder folder(scratch.state());
        const Presets presets(folder);
        std::mt19937 random(5);
        const auto oneOf = [&](const QStringList& list) {
            return list[static_cast<qsizetype>(random() % list.size())];
        };
        for (int round = 0; round < 20; ++round) {
            QStringList entries;
            for (int count = 0; count < 8; ++count) {
                const QString hours =
                    oneOf({"00:00", "02:01", "09:00", "22:30"}) + "-" + oneOf({"02:00", "09:01", "24:00"});
                entries.append(oneOf({"mon", "tue", "mon-wed", "*-03-01"}) + " " + oneOf({"", hours, hours, hours}) +
                               " " + oneOf({"Calm", "Galaxy", "Marble"}));
            }
            std::vector<ScheduledPreset> ranked;
            std::ranges::transform(PresetSchedule::byPrecedence(entries, presets), std::back_inserter(ranked),
                                   ScheduledPreset::parse);
            const PresetSchedule all(entries, presets);
            const QDate day = QDate(2027, 3, 1).addDays(round % 4);
            std::vector<ScheduledPreset> listed;
            for (const auto& [preset, span] : all.on(day)) {
                listed.push_back({DayRule(DateRange(day, day, false), {}), DayHours{{span}}, preset});
            }
            const auto lastCovering = [&](const std::vector<ScheduledPreset>& list, int minute) {
                const auto found = std::find_if(list.rbegin(), list.rend(), [&](const ScheduledPreset& entry) {
                    return entry.on(day).cover(minute, entry.on(day.addDays(-1)));
                });
                return found == list.rend() ? QString() : found->preset;
            };
            for (int minute = 0; minute < DayHours::kMinutesPerDay; ++minute) {
                QCOMPARE(all.presetAt({day, QTime(minute / 60, minute % 60)}), lastCovering(ranked, minute));
                QCOMPARE(lastCovering(listed, minute), lastCovering(ranked, minute));
            }
        }
    }
};

GRAVWALL_SUITE(ScheduleTest, QCoreApplication)
#include "ScheduleTest.moc"
