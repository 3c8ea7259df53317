#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "app/core/settings/keys/TouchKeys.h"
#include "tests/qt/Suite.h"
#include "tests/support/ControlledWall.h"

#include <QSignalSpy>
#include <QTest>

#include <random>

using namespace gravwall;
using namespace gravwall::testing;

class ControlTest : public QObject {
    Q_OBJECT

    static constexpr Role kOperator = Role::Operator;

    template <typename Verb> static QString refusalOf(Verb verb) { return QString::fromStdString(failureOf(verb)); }

    /// What a wall would start with if the plug were pulled now, once all saves have landed.
    static Settings afterPowerCut(ControlledWall& wall, const Scratch& scratch) {
        wall.store.flush();
        StateFolder folder(scratch.state());
        return {.operatorFile = readOperatorFileStrictly(scratch.sources()), .saved = SavedSettings(folder).choices()};
    }

private slots:
    void theVenuesPictureKeepsItsPlaceAndItsRefillThroughPresets() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        wall.control.library.choose(kOperator, wall.control.presets.require("Lobby"));
        wall.control.editor.show(kOperator, keys::kPicture, {{"picture.file", "star"}});
        wall.control.library.choose(kOperator, wall.control.presets.require("Welcome"));
        wall.control.editor.place(kOperator, keys::kPicture, {0.5, 0.7}, 0.9, UndoGroup::New);
        QCOMPARE(afterPowerCut(wall, scratch)[keys::kPicture.y], 0.7);
        wall.control.library.leave(kOperator);
        QCOMPARE(wall[keys::kPicture.file], "star");
        QCOMPARE(wall[keys::kPicture.y], 0.5);
        QCOMPARE(wall[keys::kPicture.size], 0.6);
        QVERIFY(wall[keys::kRefill]);
    }

    void aSetIsAllOrNoneAndReachesTheFrame() {
        const Scratch scratch;
        SettingsSources sources = scratch.sources();
        sources.commandLine["look.halo"] = 2.0;
        ControlledWall wall(sources);
        wall.backend = Backend::automaticFor({{}, "no driver answered"});
        const QSignalSpy changes(&wall.store, &SettingsStore::changed);
        for (const auto& [key, value, cause] : {std::tuple{"motion.drag", "11", "the nearest is 10"},
                                                {"motion.darg", "1", "did you mean"},
                                                {"look.halo", "1", "--set"},
                                                {"particles.count", "4e9", "too slow to operate"},
                                                {"engine.backend", "gpu", "no driver answered"}}) {
            const Values values{{"gravity.strength", 1}, {key, value}};
            QVERIFY2(refusalOf([&] { wall.control.editor.set(kOperator, values); }).contains(cause), key);
        }
        QCOMPARE(changes.count(), 0);
        wall.control.editor.set(kOperator, {{"Gravity.Strength", "1"}, {"motion.drag", 2}});
        QCOMPARE(changes.count(), 1);
        QCOMPARE(wall.director.nextFrame({16, 9}).physics.strength, 1);
    }

    void aVisitorCanUseNoVerb() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        control.library.save(kOperator, "Mine", false);
        control.editor.set(kOperator, {{"motion.drag", 2}});
        const Preset mine = control.presets.require("Mine");
        const Role role = wall.operation.access().role();
        const std::vector<std::function<void()>> verbs{[&] {
                                                           control.editor.set(role, {{"motion.drag", 1}});
                                                       },
                                                       [&] { control.editor.unset(role, {"motion.drag"}); },
                                                       [&] { control.undo.takeBack(role); },
                                                       [&] { control.editor.endTrial(role, true); },
                                                       [&] { control.importer.factoryReset(role); },
                                                       [&] { control.library.choose(role, mine); },
                                                       [&] { control.library.leave(role); },
                                                       [&] { control.library.save(role, "a", false); },
                                                       [&] { control.library.rename(role, mine, "a"); },
                                                       [&] { control.library.remove(role, mine); },
                                                       [&] { control.credentials.setPin(role, "1234"); },
                                                       [&] { control.credentials.removePin(role); },
                                                       [&] { wall.operation.scatter(role); },
                                                       [&] { wall.operation.clean(role); },
                                                       [&] { wall.operation.calibrate(role); },
                                                       [&] { wall.operation.quit(role); }};
        for (const auto& verb : verbs) {
            QVERIFY(refusalOf(verb).contains("Only the operator"));
        }
        QCOMPARE(wall[keys::kDrag], 2);
    }

    void aDeclarationAloneMakesASettingAndSaysWhoMayChangeIt() {
        const Key<int> guarded{
            {.key = "test.guarded", .page = Page::Touch, .changedBy = Role::Administrator, .label = "", .help = ""},
            {.fallback = 1, .low = 0, .high = 9}};
        const Scratch scratch;
        scratch.write("settings.toml", "test.guarded = 2");
        scratch.write("state/saved.toml", "test.guarded = 3\nformat = 1");
        ControlledWall wall(scratch.sources());
        QVERIFY(refusalOf([&] {
                    wall.control.editor.set(kOperator, {{guarded.key, 4}});
                }).contains("only the operator's file"));
        QVERIFY(wall.control.faults().messages().front().contains("test.guarded is left out"));
        QCOMPARE(wall[guarded], 2);
    }

    void noPresetCanCarryWhatIsGuardedOrGoesOnTrial() {
        for (const Setting& row : SettingsTable::rows()) {
            QVERIFY2(row.inPresets == InPresets::Never || (row.onTrialWhile == nullptr && row.changedBy <= kOperator),
                     qPrintable(row.key));
        }
    }

    void showControlReachesPhysicsEdgesAndLookButNotTheFlashGuardAndTheNetworkAllButTheRemote() {
        for (const Setting& row : SettingsTable::rows()) {
            const bool isPlayed = row.page <= Page::Look && row.key != "look.flash_guard";
            QVERIFY2((row.changedBy == Role::ShowControl) == isPlayed, qPrintable(row.key));
            const bool runsPrograms = row.key.startsWith("hours.on_") || row.key == "hours.program_seconds";
            QVERIFY2((row.changedBy == Role::Administrator) == runsPrograms, qPrintable(row.key));
            const bool isKeptFromNetwork = row.key.startsWith("remote.") || row.key == "osc.send_to";
            QVERIFY2((row.changedBy == Role::Operator) == isKeptFromNetwork, qPrintable(row.key));
            QVERIFY2(row.namesPicture == row.key.endsWith(".file"), qPrintable(row.key));
        }
    }

    void aLiveValueIsNeverSavedAndYieldsToAnyOtherChangeOfItsSetting() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        wall.control.editor.set(kOperator, {{"gravity.strength", 1}});
        wall.control.editor.setLive(Role::ShowControl,
                                    {{"motion.drag", 5}, {"gravity.strength", 5}, {"gravity.swirl", 1}});
        QVERIFY(refusalOf([&] { wall.control.editor.set(Role::ShowControl, {{"motion.drag", 1}}); }).contains("OSC"));
        QCOMPARE(afterPowerCut(wall, scratch).saved.own, (Values{{"gravity.strength", 1.0}}));
        wall.control.undo.takeBack(kOperator);
        scratch.write("settings.toml", "motion.drag = 2");
        QTRY_COMPARE(wall.control.settings().live, (Values{{"gravity.swirl", 1.0}}));
        QCOMPARE(wall[keys::kDrag], 2);
    }

    void aChangeFromAfarNeedsNoTrialAndConfirmsNoneAtTheGlass() {
        const Scratch scratch;
        scratch.write("settings.toml", "tuio.enabled = true");
        ControlledWall wall(scratch.sources());
        wall.control.editor.set(kOperator, {{"tuio.address", "::1"}});
        wall.control.editor.set(Role::Network, {{"tuio.port", 4000}});
        QCOMPARE(wall.control.settings().onTrial.keys(), QStringList{"tuio.address"});
        wall.pass(16);
        QCOMPARE(afterPowerCut(wall, scratch).saved.own, (Values{{"tuio.port", 4000.0}}));
    }

    void aChangeOnTrialIsInForceButIsStoredOnlyOnceConfirmed() {
        const Scratch scratch;
        scratch.write("settings.toml", "tuio.enabled = true");
        ControlledWall wall(scratch.sources());
        wall.control.editor.set(kOperator, {{"tuio.enabled", false}, {"motion.drag", 2}});
        wall.pass(14);
        wall.control.library.choose(kOperator, wall.control.presets.require("Calm"));
        QVERIFY(wall.control.editor.onTrial() && !wall[keys::kTuioEnabled]);
        QVERIFY(afterPowerCut(wall, scratch)[keys::kTuioEnabled]);
        QCOMPARE(afterPowerCut(wall, scratch).saved.own, (Values{{"motion.drag", 2.0}}));
        wall.pass(1);
        QVERIFY(!wall.control.editor.onTrial() && wall[keys::kTuioEnabled]);
        wall.control.undo.takeBack(kOperator);
        QVERIFY2(!wall.control.editor.onTrial(), "undoing the preset does not bring back what has lapsed");

        wall.control.editor.set(kOperator, {{"tuio.enabled", false}});
        wall.control.editor.endTrial(kOperator, true);
        wall.pass(20);
        QVERIFY(!afterPowerCut(wall, scratch)[keys::kTuioEnabled]);
    }

    void everyWayOfCuttingOffTuioGoesOnTrial() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        control.editor.set(kOperator, {{"tuio.enabled", true}});
        QVERIFY(!control.editor.onTrial());
        const std::vector<std::function<void()>> ways{[&] { control.undo.takeBack(kOperator); },
                                                      [&] { control.editor.unset(kOperator, {"tuio.enabled"}); },
                                                      [&] { control.importer.factoryReset(kOperator); },
                                                      [&] {
                                                          control.editor.set(kOperator, {{"tuio.port", 1}});
                                                      }};
        for (const auto& way : ways) {
            way();
            QVERIFY(control.editor.onTrial());
            QCOMPARE(afterPowerCut(wall, scratch).saved.own, (Values{{"tuio.enabled", true}}));
            wall.pass(15);
        }
    }

    void undoRetracesAnyChangesStepByStepWithADragAsOne() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        std::mt19937 random(2);
        std::vector<Choices> past{{}};
        for (int turn = 0; turn < 90; ++turn) {
            const QString key = random() % 2 == 0 ? "motion.drag" : "look.glow";
            switch (random() % 6) {
            case 0: control.library.choose(kOperator, Presets::builtIn()[random() % Presets::builtIn().size()]); break;
            case 1: control.library.leave(kOperator); break;
            case 2:
                random() % 4 == 0 ? control.importer.factoryReset(kOperator) : control.editor.unset(kOperator, {key});
                break;
            default:
                for (const UndoGroup group : {UndoGroup::New, UndoGroup::Previous, UndoGroup::Previous}) {
                    control.editor.set(kOperator, {{key, static_cast<int>(random() % 4)}}, group);
                }
            }
            if (control.settings().saved != past.back()) {
                past.push_back(control.settings().saved);
            }
        }
        QVERIFY(past.size() > 40);
        for (past.pop_back(); !past.empty(); past.pop_back()) {
            control.undo.takeBack(kOperator);
            QVERIFY(control.settings().saved == past.back());
        }
        QCOMPARE(refusalOf([&] { control.undo.takeBack(kOperator); }), "There is nothing to undo.");
    }

    void anEditOfTheSavedFileIsAStepToo() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        wall.control.editor.set(kOperator, {{"motion.drag", 2}});
        wall.store.flush();
        scratch.write("state/saved.toml", "motion.drag = 3\nformat = 1\n");
        QTRY_COMPARE(wall.control.undo.nameOfNext(), "the edit of saved.toml");
        wall.control.undo.takeBack(kOperator);
        QCOMPARE(wall[keys::kDrag], 2);
    }

    void aFactoryResetForgetsSettingsPinAndCalibrationButNoPreset() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        control.editor.set(kOperator, {{"motion.drag", 2}});
        control.credentials.setPin(kOperator, "1234");
        control.library.save(kOperator, "Mine", false);
        control.calibrations.tryOut("A", QTransform::fromScale(2, 2));
        control.calibrations.keepTrial();
        control.importer.factoryReset(kOperator);
        wall.store.flush();
        ControlledWall next(scratch.sources());
        QCOMPARE(next[keys::kDrag], 0.25);
        QVERIFY(!next.operation.access().hasPin());
        QVERIFY(!next.control.calibrations.mapFor("A"));
        QCOMPARE(next.control.presets.require("Mine").values["motion.drag"], 2);
    }

    void aRenamedPresetStaysInUseAndABuiltInOneCannotBeChanged() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        control.library.save(kOperator, "Mine", false);
        control.library.choose(kOperator, control.presets.require("Mine"));
        control.library.rename(kOperator, control.presets.require("Mine"), " Ours ");
        QCOMPARE(control.settings().saved.preset, "Ours");
        QVERIFY(refusalOf([&] {
                    control.library.remove(kOperator, control.presets.require("Calm"));
                }).contains("your own"));
    }
};

GRAVWALL_SUITE(ControlTest, QCoreApplication)
#include "ControlTest.moc"
