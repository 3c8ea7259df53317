#include "app/core/settings/keys/HoursKeys.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "app/wall/scenery/SceneryOrder.h"
#include "tests/qt/Suite.h"
#include "tests/support/RoutedWall.h"

#include <QTest>

using namespace gravwall;
using namespace gravwall::testing;

/// Worked cases of where a change lands. HistoriesTest has the laws.
class EditsTest : public QObject {
    Q_OBJECT

    static constexpr Role kConsole = Role::Console;

    static void schedule(RoutedWall& wall, const QString& preset) {
        wall.control.editor.set(kConsole, {{"schedule.presets", QStringList{"daily " + preset}}});
        wall.pass(0);
        QCOMPARE(wall.control.settings().preset(), preset);
    }

    static Choices onDisk(RoutedWall& wall) {
        wall.store.flush();
        StateFolder folder(wall.store.folder().path());
        return SavedSettings(folder).choices();
    }

    static QString shownPicture(const RoutedWall& wall) {
        const Placed picture = SceneryOrder::from(wall.control.settings(), wall.control.sources()).picture;
        return picture.file + picture.text;
    }

private slots:
    void writingBackUnderAChosenPresetLeavesTheOwnValue() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        wall.control.editor.set(kConsole, {{"look.trails", 2}});
        wall.choosePreset(kConsole, "Northern lights");
        wall.writeBack();
        wall.choosePreset(kConsole, "");
        QCOMPARE(wall[keys::kTrails], 2);
    }

    void writingBackUnderAScheduledPresetChangesNothing() {
        for (const char* preset : {"Welcome", "Mine"}) {
            const Scratch scratch;
            RoutedWall wall(scratch.sources());
            wall.control.library.save(kConsole, "Mine", false);
            wall.control.editor.set(kConsole, {{"picture.file", "crest.png"}});
            schedule(wall, preset);
            const Settings before = wall.control.settings();
            wall.writeBack();
            QVERIFY(wall.control.settings() == before);
            QCOMPARE(wall.control.undo.nameOfNext(), "the change of Presets by the clock");
        }
    }

    void writingBackSavesNoLiveValue() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        wall.control.editor.set(kConsole, {{"look.aurora", 0.3}});
        wall.control.editor.setLive(Role::ShowControl, {{"look.aurora", 2.5}});
        wall.writeBack({{"look.glow", 2}});
        QCOMPARE(onDisk(wall).own, (Values{{"look.aurora", 0.3}, {"look.glow", 2.0}}));
        QCOMPARE(wall[keys::kAurora], 2.5);
        QCOMPARE(wall.control.undo.nameOfNext(), "the change of Glow");
    }

    void aChoiceIsSavedAlsoIfTheScheduledPresetGivesItOrHasASubject() {
        for (const auto& [preset, key, value] : {std::tuple{"Stained glass", "motion.drag", QVariant(5.0)},
                                                 {"Letters", "obstacle.mode", QVariant("bounce")}}) {
            const Scratch scratch;
            RoutedWall wall(scratch.sources());
            schedule(wall, preset);
            wall.control.editor.set(kConsole, {{key, value}});
            QCOMPARE(onDisk(wall).own.value(key), value);
        }
    }

    void aPresetWinsOverALineThatIsAddedToTheOperatorsFileLater() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        wall.choosePreset(kConsole, "Galaxy");
        scratch.write("settings.toml", "motion.max_speed = 1.5");
        QTRY_COMPARE(wall.control.store.overriddenEdits().size(), 1);
        QCOMPARE(wall.control.settings().value(keys::kMaxSpeed), keys::kMaxSpeed.fallback);
        wall.control.editor.unset(kConsole, {"motion.max_speed"});
        QCOMPARE(wall[keys::kMaxSpeed], 1.5);
    }

    void resetAndOffUnderAPresetSpareTheVenuesOwn() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        wall.control.editor.set(kConsole, {{"look.colours", "#102030, #ffffff"}, {"picture.file", "star"}});
        for (const char* preset : {"Calm", "Welcome", "Wet paint"}) {
            for (const Role role : {Role::Operator, Role::Staff}) {
                wall.choosePreset(role, preset);
                for (int tap = 0; tap < 2; ++tap) {
                    if (preset[0] == 'C') {
                        wall.control.editor.adjust(Role::Network, {{"look.palette", {}}});
                        QCOMPARE(wall[keys::kPalette], "nebula");
                    } else {
                        wall.control.editor.show(Role::Operator, keys::kPicture,
                                                 {{"picture.file", ""}, {"picture.text", ""}});
                        QCOMPARE(shownPicture(wall), "");
                    }
                }
                wall.choosePreset(kConsole, "");
                QVERIFY(wall[keys::kPalette] == "custom" && shownPicture(wall) == "star");
            }
        }
    }

    void theLatestChoiceOfFileOrTextShowsAndTheOtherIsKept_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("preset");
        for (const char* file : {"", "picture.file = 'star'", "picture.text = 'Hallo'\npicture.file = 'heart'",
                                 "picture.text = 'Hallo'\npicture.shows = 'text'"}) {
            for (const char* preset : {"", "Wet paint", "Welcome"}) {
                QTest::addRow("%s under %s", file, preset) << QByteArray(file) << QString(preset);
            }
        }
    }

    void theLatestChoiceOfFileOrTextShowsAndTheOtherIsKept() {
        QFETCH(QByteArray, file);
        QFETCH(QString, preset);
        const Scratch scratch;
        scratch.write("settings.toml", file);
        RoutedWall wall(scratch.sources());
        for (const auto& [key, value] : {std::pair{"picture.file", "star"},
                                         {"picture.text", "Hallo"},
                                         {"picture.file", "star"},
                                         {"picture.text", "Hallo"}}) {
            wall.choosePreset(kConsole, preset);
            QVERIFY(preset.isEmpty() || shownPicture(wall) == "sunset" || shownPicture(wall) == "Welcome");
            wall.control.editor.set(kConsole, {{key, value}});
            QCOMPARE(shownPicture(wall), value);
            wall.choosePreset(kConsole, "");
            QCOMPARE(shownPicture(wall), value);
        }
        wall.control.library.save(kConsole, "Greeting", false);
        wall.control.editor.set(kConsole, {{"picture.text", ""}});
        QCOMPARE(shownPicture(wall), "star");
        wall.choosePreset(kConsole, "Greeting");
        QCOMPARE(shownPicture(wall), "Hallo");
    }

    void wordsThatAreWrittenUnderAPresetAndThenMendedOrSwitchedOffSpareTheLogo() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        wall.control.editor.set(kConsole, {{"picture.file", "star"}});
        wall.choosePreset(kConsole, "Welcome");
        for (const char* text : {"Helo", "Hello", ""}) {
            wall.control.editor.show(Role::Operator, keys::kPicture, {{"picture.text", text}});
            QCOMPARE(shownPicture(wall), text);
        }
        wall.choosePreset(kConsole, "");
        QCOMPARE(shownPicture(wall), "star");
    }

    void aPatchOfTheHiddenSubjectAloneShowsItAndAWriteBackDoesNot() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        for (const auto& [key, value] :
             {std::pair{"picture.file", "star"}, {"picture.text", "Hallo"}, {"picture.file", "star"}}) {
            wall.control.editor.merge(Role::Network, {{key, value}});
            wall.writeBack();
            QCOMPARE(shownPicture(wall), value);
        }
    }

    void cuesInARowAreOneStep() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        wall.control.editor.set(kConsole, {{"hours.monday", "closed"}});
        for (int cue = 0; cue < 110; ++cue) {
            wall.choosePreset(Role::ShowControl, cue % 2 == 0 ? "Calm" : "Galaxy");
            wall.control.editor.setLive(Role::ShowControl, {{"look.glow", 2}});
            wall.control.editor.merge(Role::Network, {{"hours.monday", "closed"}});
        }
        wall.control.undo.takeBack(kConsole);
        QVERIFY(wall.control.settings().saved ==
                (Choices{.own = {{"hours.enabled", true}, {"hours.monday", "closed"}}}));
        wall.control.undo.takeBack(kConsole);
        QVERIFY(wall.control.settings().saved == Choices());
    }

    void anUndoThatNamesAnEarlierStepIsRefused() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        const auto undo = [&](const QString& step) {
            return wall.ask({Role::Network, "POST", "/api/actions/undo", {{"step", step}}});
        };
        wall.control.editor.set(kConsole, {{"look.glow", 2}});
        const QString mine = QString::number(wall.control.undo.nextStep()->id);
        wall.control.editor.set(Role::Operator, {{"motion.drag", 2}});
        QCOMPARE(undo(mine).status, 409);
        QVERIFY(undo(mine).body.contains("would now take back the change of Slowing"));
        QCOMPARE(undo("null").status, 400);
        QCOMPARE(wall[keys::kDrag], 2);
        wall.control.undo.takeBack(Role::Operator);
        QCOMPARE(undo(mine).status, 200);
        QCOMPARE(undo(mine).status, 409);
        QVERIFY(wall.control.settings().saved == Choices());
    }

    void undoSkipsAStepThatWouldBringBackWhatHasBeenDeleted() {
        const Scratch scratch;
        scratch.write("state/pictures/old.png", "");
        RoutedWall wall(scratch.sources());
        Control& control = wall.control;
        control.library.save(kConsole, "Mine", false);
        control.editor.set(kConsole, {{"picture.file", "old.png"}, {"schedule.presets", "sun Mine"}});
        control.editor.set(kConsole, {{"motion.drag", 2}});
        control.editor.set(kConsole, {{"picture.file", "star"}});
        control.editor.set(kConsole, {{"schedule.presets", "sun Calm"}});
        QCOMPARE(control.undo.nameOfNext(), "the change of Presets by the clock");
        control.library.remove(kConsole, control.presets.require("Mine"));
        QCOMPARE(control.undo.nameOfNext(), "the change of File");
        removeDurably(scratch.path("state/pictures/old.png"));
        control.undo.takeBack(kConsole);
        QCOMPARE(control.settings().saved.own,
                 (Values{{"picture.file", "star"}, {"schedule.presets", QStringList{"sun Calm"}}}));
    }

    void aRenamedPresetKeepsItsNewNameInUndoAndForStaff() {
        const Scratch scratch;
        RoutedWall wall(scratch.sources());
        wall.control.library.save(kConsole, "Mine", false);
        wall.choosePreset(Role::Staff, "Mine");
        wall.choosePreset(kConsole, "Calm");
        for (const auto& [from, to] : {std::pair{"Mine", "Ours"}, {"Ours", "Theirs"}}) {
            wall.control.library.rename(kConsole, wall.control.presets.require(from), to);
            if (wall.control.undo.nextStep() != nullptr) {
                wall.control.undo.takeBack(kConsole);
            }
            wall.pass(60);
            QCOMPARE(wall.control.settings().preset(), to);
        }
    }
};

GRAVWALL_SUITE(EditsTest, QCoreApplication)
#include "EditsTest.moc"
