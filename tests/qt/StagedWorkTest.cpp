// Import, its undo and the factory reset, on a disk that fails and in a process that is killed.
#include "tests/qt/Suite.h"
#include "tests/support/ControlledWall.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <random>

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

/// Syncs and renames are counted from 1, over all threads.
struct Sabotage {
    int firstFailure = 0;
    int lastFailure = 0;
    int kill = 0;
};

Sabotage sabotage;
std::atomic<int> calls;
/// A kill loses nothing that was written, so these tests need no sync. The other classes of the program keep theirs.
bool skipsSyncs = false;

bool isRefused() {
    const int call = ++calls;
    if (call == sabotage.kill) {
        std::raise(SIGKILL);
    }
    errno = ENOSPC;
    return call >= sabotage.firstFailure && call <= sabotage.lastFailure;
}

int syncUnlessRefused(long systemCall, int file) {
    if (isRefused()) {
        return -1;
    }
    return skipsSyncs ? 0 : static_cast<int>(syscall(systemCall, file));
}

} // namespace

// These functions replace the C library's, in Qt too.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {
Q_DECL_EXPORT int fsync(int file) {
    return syncUnlessRefused(SYS_fsync, file);
}
Q_DECL_EXPORT int fdatasync(int file) {
    return syncUnlessRefused(SYS_fdatasync, file);
}
Q_DECL_EXPORT int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept {
    return isRefused() ? -1 : static_cast<int>(syscall(SYS_renameat2, fromFolder, from, toFolder, to, flags));
}
Q_DECL_EXPORT int rename(const char* from, const char* to) noexcept {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#endif

using namespace gravwall;
using namespace gravwall::testing;

namespace {

using Files = QMap<QString, QByteArray>;
using Verb = std::function<void(Control&)>;

const char* const kUnpacked = "importing-abcdef";

void furnish(const QString& folder, const Files& files) {
    for (auto file = files.begin(); file != files.end(); ++file) {
        writeDurably(folder + "/" + file.key(), *file);
    }
}

Files filesIn(const QString& folder) {
    Files files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files.insert(QDir(folder).relativeFilePath(path), readFile(path, 1 << 20));
    }
    return files;
}

/// Without what says nothing of the wall's state: locks, times, an archive, and a calibration of no panel.
Files essenceOf(Files files) {
    files.removeIf([](const auto& file) {
        return QDir::match("*.lock;in-use;importing-*/*;importing-*/*/*;importing-*/*/*/*;*/undone.txt", file.key()) ||
               QJsonDocument::fromJson(file.value())["panels"] == QJsonValue(QJsonObject());
    });
    for (const QString& record : files.keys().filter("record.json")) {
        files[record].clear();
    }
    return files;
}

QStringList import(Control& control, Role role, const QByteArray& settings, Files files = {}) {
    files.insert("settings.toml", settings + "\nformat = 1\n");
    furnish(control.sources().stateFolder + "/" + kUnpacked, files);
    return control.importer.import(role, {control.sources().stateFolder, kUnpacked}, {"all"});
}

/// A wall with a little of everything, two imports behind it, and a third unpacked.
Files usedWall() {
    const Scratch scratch;
    furnish(scratch.state(), {{"pictures/seal.png", "own"}, {"presets/own.toml", "name = 'Foyer'"}, {"pin.json", "1"}});
    {
        ControlledWall wall(scratch.sources());
        wall.control.editor.set(Role::Console, {{"hours.monday", "closed"}});
        wall.operation.hold(Role::Console, Hold::Awake);
        import(wall.control, Role::Console, "look.glow = 1", {{ "pictures/seal.png", "first" }});
        import(wall.control, Role::Console, "look.glow = 2",
               {{"pictures/seal.png", "second"},
                {"presets/foyer.toml", "look.halo = 2"},
                { "pin.json",
                  "2" }});
        wall.control.credentials.renewToken(Role::Console, TokenKind::Full);
    }
    furnish(scratch.path("state/") + kUnpacked, {{"settings.toml", "look.glow = 3\nformat = 1\n"},
                                                 {"pictures/seal.png", "third"},
                                                 {"pictures/hall/a.png", "new"},
                                                 {"presets/other.toml", "name = 'FOYER'"},
                                                 {"pin.json", "3"}});
    return filesIn(scratch.state());
}

const QMap<QString, Verb> kVerbs{
    {"import",
     [](Control& control) {
         control.importer.import(Role::Console, {control.sources().stateFolder, kUnpacked}, {"all"});
     }},
    {"undo", [](Control& control) { control.importer.undoImport(Role::Console); }},
    {"reset", [](Control& control) { control.importer.factoryReset(Role::Operator); }}};

void runOn(const Scratch& scratch, const Verb& verb) {
    ControlledWall wall(scratch.sources());
    verb(wall.control);
}

#ifdef Q_OS_LINUX
Files inMemory(const StateFolder& folder) {
    Files files;
    for (const QString& name : folder.names()) {
        files.insert(name, folder.file(name).bytes);
    }
    return essenceOf(files);
}

enum class End { Done, Refused, Killed };

End runSabotaged(const Scratch& scratch, const Verb& verb, const Sabotage& plan) {
    const pid_t child = fork();
    if (child == 0) {
        sabotage = plan;
        calls = 0;
        _exit(failureOf([&] { runOn(scratch, verb); }).empty() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL) {
        qFatal("the wall has crashed");
    }
    return WIFSIGNALED(status) ? End::Killed : WEXITSTATUS(status) == 0 ? End::Done : End::Refused;
}

/// What a start finds on a disk that takes nothing.
Files readWithoutWriting(const Scratch& scratch) {
    sabotage = {.firstFailure = 1, .lastFailure = INT_MAX};
    const StateFolder folder(scratch.state());
    sabotage = {};
    return inMemory(folder);
}
#endif

} // namespace

class StagedWorkTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void initTestCase() {
        skipsSyncs = true;
    }

    void everySyncAndRenameMayFailOrBeTheLast_data() {
        QTest::addColumn<QString>("verb");
        for (const QString& verb : kVerbs.keys()) {
            QTest::newRow(qPrintable(verb)) << verb;
        }
    }

    void everySyncAndRenameMayFailOrBeTheLast() {
        QFETCH(QString, verb);
        const QtMessageHandler handler = qInstallMessageHandler([](auto, const auto&, const auto&) {});
        const QScopeGuard restore([&] { qInstallMessageHandler(handler); });
        const Files used = usedWall();
        const Scratch whole;
        furnish(whole.state(), used);
        const Files memoryBefore = readWithoutWriting(whole);
        calls = 0;
        runOn(whole, kVerbs[verb]);
        const int total = calls;
        const Files before = essenceOf(used);
        const Files after = essenceOf(filesIn(whole.state()));
        const Files memoryAfter = readWithoutWriting(whole);
        QVERIFY(total > 20 && before != after && memoryBefore != memoryAfter);

        std::mt19937 random(21);
        for (int call = 1; call <= total; ++call) {
            // The third plan cuts short the taking back that follows a failure.
            const int later = call + 1 + static_cast<int>(random() % total);
            const Sabotage twice = random() % 2 == 0 ? Sabotage{call, call, later} : Sabotage{call, INT_MAX};
            for (const Sabotage& plan : {Sabotage{.kill = call}, Sabotage{call, call}, twice}) {
                const QByteArray what = QString("fail %1 to %2, kill %3")
                                            .arg(plan.firstFailure)
                                            .arg(plan.lastFailure)
                                            .arg(plan.kill)
                                            .toUtf8();
                const Scratch scratch;
                furnish(scratch.state(), used);
                const End end = runSabotaged(scratch, kVerbs[verb], plan);
                QVERIFY2(plan.kill != call || end == End::Killed, what);
                const Files read = readWithoutWriting(scratch);
                QVERIFY2(read == memoryBefore || read == memoryAfter, what);
                QVERIFY2(inMemory(StateFolder(scratch.state())) == read, what);
                const Files found = essenceOf(filesIn(scratch.state()));
                QVERIFY2(found == (read == memoryBefore ? before : after), what);
                QVERIFY2(end != End::Done || found == after, what);
                QVERIFY2(end != End::Refused || plan.lastFailure != call || found == before, what);
                if (end != End::Done && verb == "undo") {
                    runOn(scratch, kVerbs[verb]);
                    QVERIFY2(essenceOf(filesIn(scratch.state())) == after, what);
                }
            }
        }
    }
#endif

    void aResetLeavesNoPinOrTokenAndEveryPictureAndPreset() {
        const Scratch scratch;
        furnish(scratch.state(), usedWall());
        furnish(scratch.state(), {{"tokens.json.aBcDeF", "stray"}});
        runOn(scratch, kVerbs["reset"]);
        Files left = essenceOf(filesIn(scratch.state()));
        left.removeIf([](const auto& file) { return file.key().startsWith("saved."); });
        QCOMPARE(left, (Files{{"kept/pictures/seal.png", "own"},
                              {"kept/pictures/seal (2).png", "first"},
                              {"kept/presets/own.toml", "name = 'Foyer'"},
                              {"pictures/seal.png", "second"},
                              {"presets/foyer.toml", "look.halo = 2"}}));
        QVERIFY(!QFileInfo::exists(scratch.path("state/") + kUnpacked));
    }

    void workThatFailsLeavesTheRunningWallAsItWas() {
        const Scratch scratch;
        furnish(scratch.state(), {{"pictures/hall", "a file, where the import needs a folder"}});
        ControlledWall wall(scratch.sources());
        wall.control.editor.set(Role::Console, {{"look.glow", 2}});
        wall.store.flush();
        const Settings settings = wall.control.settings();
        const Files files = filesIn(scratch.state());
        const std::string failure = failureOf([&] {
            import(wall.control, Role::Console, "", {{"pictures/hall/a.png", "a"}, { "presets/a.toml", "name = 'A'" }});
        });
        QVERIFY(QString::fromStdString(failure).endsWith("all files are as they were"));
        wall.store.flush();
        QVERIFY(wall.control.settings() == settings && wall.control.undo.nameOfNext().startsWith("the change"));
        QCOMPARE(filesIn(scratch.state()), files);
    }

    void undoGivesBackWhatWasOnTrialOrLiveAndNoRiskIsSavedUnconfirmed() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        Control& control = wall.control;
        control.editor.set(Role::Console, {{"tuio.enabled", true}, {"look.glow", 2}});
        control.editor.set(Role::Operator, {{"tuio.port", 4444}});
        control.editor.setLive(Role::ShowControl, {{"look.aurora", 2}});
        const Settings before = control.settings();
        const auto isSaved = [&](const char* text) { return scratch.read("state/saved.toml").contains(text); };
        import(control, Role::Operator, "tuio.enabled = true\ntuio.port = 5555\nlook.halo = 2");
        QVERIFY(control.settings().onTrial["tuio.port"] == 5555 && isSaved("look.halo") && !isSaved("tuio.port"));
        control.undo.takeBack(Role::Operator);
        QVERIFY(control.settings() == before);

        import(control, Role::Operator, "tuio.enabled = true\ntuio.port = 5555");
        ControlledWall(scratch.sources()).control.importer.undoImport(Role::Console);
        QVERIFY(isSaved("look.glow") && !isSaved("tuio.port"));
    }

    void thePresetThatStaffHaveChosenStaysWithItsPicture() {
        const Scratch scratch;
        ControlledWall wall(scratch.sources());
        const Files used{{"presets/a.toml", "picture.file = 'a.png'"}, {"pictures/a.png", "a"}};
        Files brought{{"presets/b.toml", "picture.file = 'b.png'"}, {"pictures/b.png", "b"}};
        brought.insert(used);
        import(wall.control, Role::Console, "", brought);
        wall.control.library.choose(Role::Staff, wall.control.presets.require("a"));
        QCOMPARE(wall.control.importer.undoImport(Role::Operator).size(), 2);
        Files left = filesIn(scratch.state());
        left.removeIf([](const auto& file) { return !file.key().contains('/'); });
        QCOMPARE(left, used);
    }
};

GRAVWALL_SUITE(StagedWorkTest, QCoreApplication)
#include "StagedWorkTest.moc"
