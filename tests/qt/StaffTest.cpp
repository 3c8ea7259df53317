#include "app/settings/keys/LookKeys.h"
#include "app/settings/keys/PhysicsKeys.h"
#include "tests/support/ControlledWall.h"

#include <QSignalSpy>
#include <QTest>

using namespace gravwall;
using namespace gravwall::testing;

/// The wall's clock starts at noon on Monday, 1 March 2027.
class StaffTest : public QObject {
    Q_OBJECT

    static constexpr double kHour = 3600;

    static void setPins(Control& control) {
        control.setPin(Role::Operator, "1234");
        control.setStaffPin(Role::Operator, "5555");
    }

    static Role roleBy(Control& control, const QString& digits) {
        control.access().close();
        control.access().request();
        control.access().enterPin(digits);
        return control.access().role();
    }

private slots:
    void eachPinGivesItsRoleAndTheStaffsNeedsTheOperators() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        QVERIFY(failureOf([&] { control.setStaffPin(Role::Operator, "5555"); }).starts_with("Set the operator's"));
        setPins(control);
        QVERIFY(failureOf([&] { control.setStaffPin(Role::Operator, "1234"); }).ends_with("must differ."));
        QVERIFY(failureOf([&] { control.setPin(Role::Operator, "5555"); }).ends_with("must differ."));
        control.setPin(Role::Operator, "4321");
        QCOMPARE(roleBy(control, "5555"), Role::Staff);
        QCOMPARE(roleBy(control, "4321"), Role::Operator);
        control.removeStaffPin(Role::Operator);
        QCOMPARE(roleBy(control, "5555"), Role::Visitor);
        QVERIFY(control.access().hasPin());
    }

    void theStaffsPinGivesNoEndlessGuessesAtTheOperators() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        setPins(wall.control);
        for (const char* digits : {"0000", "5555", "0001", "0002", "5555", "0003"}) {
            roleBy(wall.control, digits);
        }
        QCOMPARE(wall.control.access().property("secondsLeft"), 5);
        wall.pass(kHour);
        QCOMPARE(roleBy(wall.control, "5555"), Role::Staff);
        roleBy(wall.control, "0004");
        QCOMPARE(wall.control.access().property("secondsLeft"), 0);
    }

    void staffCanChangeNoSettingAndUseOnlyTheHarmlessVerbs() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        control.savePreset(Role::Operator, "Mine", false);
        control.set(Role::Operator, {{"motion.drag", 2}});
        const Preset mine = control.presets().require("Mine");
        const Role role = Role::Staff;
        std::vector<std::function<void()>> verbs{[&] { control.undo(role); },
                                                 [&] { control.endTrial(role, true); },
                                                 [&] { control.factoryReset(role); },
                                                 [&] { control.undoImport(role); },
                                                 [&] { control.savePreset(role, "a", false); },
                                                 [&] { control.renamePreset(role, mine, "a"); },
                                                 [&] { control.removePreset(role, mine); },
                                                 [&] { control.show(role, keys::kPicture, "star", {}); },
                                                 [&] {
                                                     control.place(role, keys::kPicture, {0, 0}, {}, Gesture::Begins);
                                                 },
                                                 [&] { control.setPin(role, "1234"); },
                                                 [&] { control.removePin(role); },
                                                 [&] { control.setStaffPin(role, "1234"); },
                                                 [&] { control.removeStaffPin(role); },
                                                 [&] { control.token(role, TokenKind::ReadOnly); },
                                                 [&] { control.renewToken(role, TokenKind::Full); },
                                                 [&] { control.hold(role, Hold::Asleep); },
                                                 [&] { control.hold(role, Hold::Awake); },
                                                 [&] { control.calibrate(role); },
                                                 [&] { control.quit(role); }};
        for (const Setting& row : SettingsTable::rows()) {
            verbs.emplace_back([&] { control.unset(role, {row.key}); });
            verbs.emplace_back([&] { control.setLive(role, {{row.key, row.fallback}}); });
        }
        for (const auto& verb : verbs) {
            QVERIFY(failureOf(verb).find("nly the operator") != std::string::npos);
        }
        QVERIFY(!failureOf([&] { control.clean(role, 601); }).empty());

        const QSignalSpy restarts(&control, &Control::restartRequested);
        control.choosePreset(role, control.presets().require("Solar flare"));
        QCOMPARE(wall[keys::kPalette], "ember");
        control.leavePreset(role);
        QCOMPARE(wall[keys::kDrag], 2);
        control.restart(role);
        QCOMPARE(restarts.count(), 1);
        control.clean(role, 300);
        wall.pass(299);
        QVERIFY(control.access().cleaning());
        wall.pass(1);
        QVERIFY(!control.access().cleaning());
    }

    void theStaffsPresetLastsForTheDayYieldsToTheScheduleAndLeavesTheCuratorsWhole() {
        const Scratch scratch;
        scratch.write("settings.toml", "schedule.presets = ['mon 13-14 Calm']");
        {
            ControlledWall wall(scratch.sources());
            wall.control.choosePreset(Role::Operator, wall.control.presets().require("Welcome"));
            wall.control.set(Role::Operator, {{"picture.x", 0.2}});
            for (const char* name : {"Galaxy", "Welcome"}) {
                wall.control.choosePreset(Role::Staff, wall.control.presets().require(name));
            }
            QVERIFY(wall.control.followsCalendar() && wall[keys::kPicture.x] == 0.2);
            wall.control.choosePreset(Role::Staff, wall.control.presets().require("Marble"));
        }
        ControlledWall wall(scratch.sources());
        for (const auto& [hours, shown] :
             {std::pair{0, "Marble"}, {1, "Calm"}, {1, "Marble"}, {14, "Marble"}, {1, "Welcome"}}) {
            wall.pass(hours * kHour);
            QCOMPARE(wall.control.settings().preset(), shown);
        }
        wall.control.leavePreset(Role::Staff);
        QCOMPARE(wall[keys::kPicture.text], "");
        wall.control.followCalendar(Role::Staff);
        QCOMPARE(wall[keys::kPicture.x], 0.2);
    }

    void aLateOpeningOutlastsARestartAndEndsByItself() {
        const Scratch scratch;
        scratch.write("settings.toml", "hours.enabled = true");
        ControlledWall(scratch.sources()).control.stayOpen(Role::Staff, QTime(1, 0));
        ControlledWall wall(scratch.sources());
        wall.pass(13 * kHour - 1);
        QVERIFY(!wall.director.resting());
        wall.pass(1);
        QVERIFY(wall.director.resting());
        QCOMPARE(wall.control.held().hold, Hold::None);
    }

    void closingNowIsDarkAtOnceAndTheNextDayOpensAsUsual() {
        const Scratch scratch;
        scratch.write("settings.toml", "hours.enabled = true");
        ControlledWall wall(scratch.sources());
        wall.control.closeForToday(Role::Staff);
        QVERIFY(wall.director.resting());
        wall.pass(21 * kHour - 1);
        QVERIFY(wall.director.resting());
        wall.pass(1);
        QVERIFY(!wall.director.resting());

        wall.control.closeForToday(Role::Staff);
        wall.time.local = wall.time.local.addYears(-20);
        wall.pass(0);
        QVERIFY2(!wall.director.resting(), "a clock that is set back does not keep it closed for years");
    }
};

QTEST_GUILESS_MAIN(StaffTest)
#include "StaffTest.moc"
