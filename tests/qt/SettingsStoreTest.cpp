#include "app/core/settings/SettingsStore.h"
#include "app/core/settings/keys/LookKeys.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "tests/qt/Suite.h"
#include "tests/support/Scratch.h"

#include <QSignalSpy>
#include <QTest>

using namespace gravwall;
using testing::Scratch;

class SettingsStoreTest : public QObject {
    Q_OBJECT

    static Values savedIn(const Scratch& scratch) {
        StateFolder folder(scratch.state());
        return SavedSettings(folder).choices().inForce();
    }

    static void set(SettingsStore& store, const Setting& setting, double value) {
        store.take({edits::Choose{{{setting.key, value}}}});
    }

    /// In a wall that starts for this, and stops at once.
    static void setIn(const SettingsSources& sources, const Setting& setting, double value) {
        SettingsStore store(sources);
        set(store, setting, value);
    }

private slots:
    void eachLayerOverridesTheOneBeforeAndASavedValueCanBeGivenBack() {
        const Scratch scratch;
        const QByteArray operatorFile = "# mine\nmotion.drag = 1\nlook.glow = 2\nlook.halo = 2\n";
        scratch.write("settings.toml", operatorFile);
        SettingsSources sources = scratch.sources();
        sources.commandLine["look.halo"] = 0.5;
        setIn(sources, keys::kGlow, 3);

        SettingsStore store(sources);
        QCOMPARE(store.settings()[keys::kFalloff], 2);
        QCOMPARE(store.settings()[keys::kDrag], 1);
        QCOMPARE(store.settings()[keys::kGlow], 3);
        QCOMPARE(store.settings()[keys::kHalo], 0.5);
        set(store, keys::kGlow, 2);
        QCOMPARE(store.settings().origin(keys::kGlow), Settings::Origin::OperatorFile);
        QCOMPARE(scratch.read("settings.toml"), operatorFile);
    }

    void aFaultyEditChangesNothingNorDoesARestart_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        for (const auto& [right, wrong] : {std::pair{"locked = true", "locked = \"yes\""},
                                           {"locked = true", "locked = ture"},
                                           {"locked", "lockde"},
                                           {"[tuio]", "[tuoi]"},
                                           {"[tuio]", "# tuio"},
                                           {"[tuio]", "[tuio"},
                                           {"[tuio]", "[[tuio]]"},
                                           {"23:59", "23;59"},
                                           {"friday", "fri"},
                                           {"friday", "weekend"}}) {
            QTest::newRow(wrong) << QByteArray(right) << QByteArray(wrong);
        }
    }

    void aFaultyEditChangesNothingNorDoesARestart() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        const Scratch scratch;
        QByteArray text =
            "[kiosk]\nlocked = true\n[tuio]\nenabled = true\nport = 4444\n[hours]\nfriday = \"09:00-23:59\"\n";
        scratch.write("settings.toml", text);
        const Values inForce = readOperatorFileStrictly(scratch.sources());
        {
            const SettingsStore store(scratch.sources());
            scratch.write("settings.toml", text.replace(right, wrong));
            QTRY_VERIFY(!store.faults().isEmpty());
            QCOMPARE(store.settings().operatorFile, inForce);
        }
        for (int restart = 0; restart < 2; ++restart) {
            const SettingsStore store(scratch.sources());
            QCOMPARE(store.settings().operatorFile, inForce);
            QVERIFY(store.faults().value(0).contains("settings.toml:"));
        }
    }

    void aDeletedLineKeepsItsValueUntilTheFileHasNoFaults() {
        const Scratch scratch;
        for (const auto& [text, drag] : {std::pair{"motion.drag = 1", 1.0}, {"no.such.thing = 1", 1.0}, {"", 0.25}}) {
            scratch.write("settings.toml", text);
            const SettingsStore store(scratch.sources());
            QCOMPARE(store.settings()[keys::kDrag], drag);
            QCOMPARE(store.faults().value(0).endsWith("last good values: motion.drag"), text[0] == 'n');
        }
    }

    void aSavedFileDamagedInAnyWayIsSetAsideAndThePreviousCopyUsed() {
        const Scratch scratch;
        setIn(scratch.sources(), keys::kDrag, 1);
        const Values older = savedIn(scratch);
        setIn(scratch.sources(), keys::kGlow, 2);
        const QByteArray whole = scratch.read("state/saved.toml");
        QByteArrayList damages{QByteArray(whole.size(), '\0')};
        for (qsizetype length = 0; length < whole.size() - 1; length += 7) {
            damages.append(whole.left(length));
        }
        for (int i = 0; i < damages.size(); ++i) {
            scratch.write("state/saved.toml", damages[i]);
            QVERIFY(SettingsStore(scratch.sources()).faults().value(0).contains("using the copy"));
            QCOMPARE(scratch.read("state/saved.toml.damaged-" + QString::number(i + 1)), damages[i]);
            QCOMPARE(savedIn(scratch), older);
            QCOMPARE(SettingsStore(scratch.sources()).faults(), QStringList());
        }
    }

    void whatANewerReleaseWroteSurvivesASave() {
        const Scratch scratch;
        scratch.write("state/saved.previous.toml", "format = 7\nlook.palette = 'gold'\n");
        scratch.write("state/saved.toml",
                      "format = 7\nlook.palette = 'plasma'\n[sound]\n\"a.b\" = [{x = 1.0}, 2027-01-01]\n");
        setIn(scratch.sources(), keys::kDrag, 2);
        QVERIFY(scratch.read("state/saved.toml")
                    .endsWith("look.palette = \"plasma\"\nmotion.drag = 2\nsound.\"a.b\" = [{x = 1.0}, "
                              "2027-01-01]\nformat = 7\n"));
    }

    void aFactoryResetAlsoClearsWhatCouldNotBeUnderstood() {
        const Scratch scratch;
        scratch.write("state/saved.toml", "look.glow = 99\nformat = 1\n");
        SettingsStore store(scratch.sources());
        QCOMPARE(store.faults().size(), 1);
        store.forgetForeign();
        store.flush();
        QCOMPARE(store.faults(), QStringList());
        QVERIFY(!scratch.read("state/saved.toml").contains("glow"));
    }

    void aFailedSaveIsReportedAndMadeGoodLater() {
        const Scratch scratch;
        scratch.write("state", "a file where the folder should be");
        SettingsStore store(scratch.sources());
        set(store, keys::kDrag, 3);
        QTRY_VERIFY(store.faults().value(0).contains("cannot be saved"));
        QCOMPARE(store.settings()[keys::kDrag], 3);
        QFile::remove(scratch.state());
        QTRY_COMPARE_WITH_TIMEOUT(store.faults(), QStringList(), 20000);
        QCOMPARE(savedIn(scratch).value("motion.drag"), 3);
    }

    void anEditOfTheSavedFileIsMergedWithAChangeOnItsWay_data() {
        QTest::addColumn<bool>("handedOver");
        QTest::newRow("still to be saved") << false;
        QTest::newRow("being saved") << true;
    }

    void anEditOfTheSavedFileIsMergedWithAChangeOnItsWay() {
        QFETCH(bool, handedOver);
        const Scratch scratch;
        scratch.write("state/saved.toml", "look.glow = 2\nlook.halo = 2\nformat = 1\n");
        SettingsStore store(scratch.sources());
        store.flush();
        const QSignalSpy changes(&store, &SettingsStore::changed);
        set(store, keys::kDrag, 3);
        if (handedOver) {
            store.save();
        }
        scratch.write("state/saved.toml", "look.glow = 3\nformat = 1\n");
        store.folder().flush();
        const Values both{{"look.glow", 3.0}, {"motion.drag", 3.0}};
        QCOMPARE(changes.count(), 2);
        QCOMPARE(store.settings()[keys::kGlow], 3);
        QCOMPARE(savedIn(scratch), both);
    }

    void aFaultyEditOfTheSavedFileChangesNothingAndIsNotLost_data() {
        QTest::addColumn<QByteArray>("edit");
        QTest::newRow("value") << QByteArray("look.glow = 99\nformat = 1\n");
        QTest::newRow("syntax") << QByteArray("look.glow = 2,99\nformat = 1\n");
        QTest::newRow("key") << QByteArray("look.glwo = 99\nformat = 1\n");
    }

    void aFaultyEditOfTheSavedFileChangesNothingAndIsNotLost() {
        QFETCH(QByteArray, edit);
        const Scratch scratch;
        SettingsStore store(scratch.sources());
        set(store, keys::kGlow, 2);
        store.flush();
        scratch.write("state/saved.toml", edit);
        QTRY_VERIFY(store.faults().value(0).contains("saved.toml:"));
        store.flush();
        QCOMPARE(store.settings()[keys::kGlow], 2);
        QCOMPARE(savedIn(scratch).value("look.glow"), 2);
        QCOMPARE(scratch.read("state/saved.toml"), edit);
        StateFolder afterRestart(scratch.state());
        QVERIFY(!SavedSettings(afterRestart).faults().isEmpty());
        set(store, keys::kDrag, 3);
        store.flush();
        QCOMPARE(savedIn(scratch), (Values{{"look.glow", 2.0}, {"motion.drag", 3.0}}));
        QVERIFY(
            (scratch.read("state/saved.toml") + FileContents::of(scratch.path("state/saved.toml.damaged-1"), 100).bytes)
                .contains("99"));
    }

    void aTypoThatStaysInTheSavedFileDoesNotBringBackWhatWasReset() {
        const Scratch scratch;
        scratch.write("state/saved.toml", "look.glow = 2\nlook.glwo = 3\nformat = 1\n");
        setIn(scratch.sources(), keys::kGlow, 1);
        QCOMPARE(savedIn(scratch), Values());
    }

    void aFolderThatGoesAwayAndComesBackIsNoEditAndLosesNoChange() {
        const Scratch scratch;
        setIn(scratch.sources(), keys::kGlow, 2);
        SettingsStore store(scratch.sources());
        const QSignalSpy edits(&store, &SettingsStore::savedFileEdited);
        store.flush();
        QVERIFY(QDir().rename(scratch.state(), scratch.path("away")));
        scratch.write("state", "a file, so that the folder cannot be made again");
        store.flush();
        set(store, keys::kGlow, 3);
        store.flush();
        QVERIFY(QFile::remove(scratch.state()) && QDir().rename(scratch.path("away"), scratch.state()));
        store.flush();
        QCOMPARE(edits.count(), 0);
        QCOMPARE(savedIn(scratch), (Values{{"look.glow", 3.0}}));
    }

    void aStartClearsAwayATemporaryFileButNoBackup() {
        const Scratch scratch;
        const QStringList backups{"saved.toml.261226", "saved.toml.BACKUP", "saved.toml.Summer", "saved.toml.before"};
        for (const QString& name : backups + QStringList{"saved.toml.qXbTfa"}) {
            scratch.write("state/" + name, "x");
        }
        const SettingsStore store(scratch.sources());
        QCOMPARE(QDir(scratch.state()).entryList({"saved*"}, QDir::Files, QDir::Name), backups);
    }
};

GRAVWALL_SUITE(SettingsStoreTest, QCoreApplication)
#include "SettingsStoreTest.moc"
