#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "tests/qt/Suite.h"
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
        control.credentials.setPin(Role::Operator, "1234");
        control.credentials.setStaffPin(Role::Operator, "5555");
    }

    static Role roleBy(ControlledWall& wall, const QString& digits) {
        wall.operation.access().close();
        wall.operation.access().request();
        wall.operation.access().enterPin(digits);
        return wall.operation.access().role();
    }

private slots:
    void eachPinGivesItsRoleAndTheStaffsNeedsTheOperators() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        QVERIFY(failureOf([&] {
                    control.credentials.setStaffPin(Role::Operator, "5555");
                }).starts_with("Set the operator's"));
        setPins(control);
        QVERIFY(failureOf([&] { control.credentials.setStaffPin(Role::Operator, "1234"); }).ends_with("must differ."));
        QVERIFY(failureOf([&] { control.credentials.setPin(Role::Operator, "5555"); }).ends_with("must differ."));
        control.credentials.setPin(Role::Operator, "4321");
        QCOMPARE(roleBy(wall, "5555"), Role::Staff);
        QCOMPARE(roleBy(wall, "4321"), Role::Operator);
        control.credentials.removeStaffPin(Role::Operator);
        QCOMPARE(roleBy(wall, "5555"), Role::Visitor);
        QVERIFY(wall.operation.access().hasPin());
    }

    void theStaffsPinGivesNoEndlessGuessesAtTheOperators() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        setPins(wall.control);
        for (const char* digits : {"0000", "5555", "0001", "0002", "5555", "0003"}) {
            roleBy(wall, digits);
        }
        QCOMPARE(wall.operation.access().property("secondsLeft"), 5);
        wall.pass(kHour);
        QCOMPARE(roleBy(wall, "5555"), Role::Staff);
        roleBy(wall, "0004");
        QCOMPARE(wall.operation.access().property("secondsLeft"), 0);
    }

    void staffCanChangeNoSettingAndUseOnlyTheHarmlessVerbs() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        control.library.save(Role::Operator, "Mine", false);
        control.editor.set(Role::Operator, {{"motion.drag", 2}});
        const Preset mine = control.presets.require("Mine");
        const Role role = Role::Staff;
        std::vector<std::function<void()>> verbs{
            [&] { control.undo.takeBack(role); },
            [&] { control.editor.endTrial(role, true); },
            [&] { control.importer.factoryReset(role); },
            [&] { control.importer.undoImport(role); },
            [&] { control.library.save(role, "a", false); },
            [&] { control.library.rename(role, mine, "a"); },
            [&] { control.library.remove(role, mine); },
            [&] {
                control.editor.show(role, keys::kPicture, {{"picture.file", "star"}});
            },
            [&] {
                control.editor.place(role, keys::kPicture, {0, 0}, {}, UndoGroup::New);
            },
            [&] { control.credentials.setPin(role, "1234"); },
            [&] { control.credentials.removePin(role); },
            [&] { control.credentials.setStaffPin(role, "1234"); },
            [&] { control.credentials.removeStaffPin(role); },
            [&] { control.credentials.token(role, TokenKind::ReadOnly); },
            [&] { control.credentials.renewToken(role, TokenKind::Full); },
            [&] { wall.operation.hold(role, Hold::Asleep); },
            [&] { wall.operation.hold(role, Hold::Awake); },
            [&] { wall.operation.calibrate(role); },
            [&] { wall.operation.quit(role); }};
        for (const Setting& row : SettingsTable::rows()) {
            verbs.emplace_back([&] { control.editor.unset(role, {row.key}); });
            verbs.emplace_back([&] { control.editor.setLive(role, {{row.key, row.fallback}}); });
        }
        for (const auto& verb : verbs) {
            QVERIFY(failureOf(verb).find("nly the operator") != std::string::npos);
        }
        QVERIFY(!failureOf([&] { wall.operation.clean(role, 601); }).empty());

        const QSignalSpy restarts(&wall.operation, &Operation::restartRequested);
        control.library.choose(role, control.presets.require("Solar flare"));
        QCOMPARE(wall[keys::kPalette], "fire");
        control.library.leave(role);
        QCOMPARE(wall[keys::kDrag], 2);
        wall.operation.restart(role);
        QCOMPARE(restarts.count(), 1);
        wall.operation.clean(role, 300);
        wall.pass(299);
        QVERIFY(wall.operation.access().cleaning());
        wall.pass(1);
        QVERIFY(!wall.operation.access().cleaning());
    }

    void theStaffsPresetLastsForTheDayYieldsToTheScheduleAndLeavesTheCuratorsWhole() {
        const Scratch scratch;
        scratch.write("settings.toml", "schedule.presets = ['mon 13-14 Calm']");
        {
            ControlledWall wall(scratch.sources());
            wall.control.library.choose(Role::Operator, wall.control.presets.require("Welcome"));
            wall.control.editor.set(Role::Operator, {{"picture.x", 0.2}});
            for (const char* name : {"Galaxy", "Welcome"}) {
                wall.control.library.choose(Role::Staff, wall.control.presets.require(name));
            }
            QVERIFY(wall.operation.followsCalendar() && wall[keys::kPicture.x] == 0.2);
            wall.control.library.choose(Role::Staff, wall.control.presets.require("Marble"));
        }
        ControlledWall wall(scratch.sources());
        for (const auto& [hours, shown] :
             {std::pair{0, "Marble"}, {1, "Calm"}, {1, "Marble"}, {14, "Marble"}, {1, "Welcome"}}) {
            wall.pass(hours * kHour);
            QCOMPARE(wall.control.settings().preset(), shown);
        }
        wall.control.library.leave(Role::Staff);
        QCOMPARE(wall[keys::kPicture.text], "");
        wall.operation.followCalendar(Role::Staff);
        QCOMPARE(wall[keys::kPicture.x], 0.2);
    }

    void aLateOpeningOutlastsARestartAndEndsByItself() {
        const Scratch scratch;
        scratch.write("settings.toml", "hours.enabled = true");
        ControlledWall(scratch.sources()).operation.stayOpen(Role::Staff, QTime(1, 0));
        ControlledWall wall(scratch.sources());
        wall.pass(13 * kHour - 1);
        QVERIFY(!wall.director.resting());
        wall.pass(1);
        QVERIFY(wall.director.resting());
        QCOMPARE(wall.operation.held().hold, Hold::None);
    }

    void closingNowIsDarkAtOnceAndTheNextDayOpensAsUsual() {
        const Scratch scratch;
        scratch.write("settings.toml", "hours.enabled = true");
        ControlledWall wall(scratch.sources());
        wall.operation.closeForToday(Role::Staff);
        QVERIFY(wall.director.resting());
        wall.pass(21 * kHour - 1);
        QVERIFY(wall.director.resting());
        wall.pass(1);
        QVERIFY(!wall.director.resting());

        wall.operation.closeForToday(Role::Staff);
        wall.time.local = wall.time.local.addYears(-20);
        wall.pass(0);
        QVERIFY2(!wall.director.resting(), "a clock that is set back does not keep it closed for years");
    }
};

GRAVWALL_SUITE(StaffTest, QCoreApplication)
#include "StaffTest.moc"
