#include "app/core/base/MirroredFolder.h"
#include "app/core/base/FileWatch.h"
#include "tests/qt/Suite.h"
#include "tests/support/Scratch.h"

#include <QSignalSpy>
#include <QTest>

#include <random>

using namespace gravwall;
using testing::Scratch;

class MirroredFolderTest : public QObject {
    Q_OBJECT

    static FolderOnDisk::Layout layout() {
        return {.patterns = {"*.txt", "sub/*.txt"}, .secrets = {"secret.txt"}, .housekeeping = {"note.txt"}};
    }

private slots:
    void aWriteShowsAtOnceAndReachesTheDiskByItself() {
        const Scratch scratch;
        MirroredFolder folder(scratch.state(), layout());
        const QSignalSpy edits(&folder, &MirroredFolder::edited);
        folder.keepInStep();
        folder.write("sub/a.txt", "one");
        folder.write("secret.txt", "two");
        QCOMPARE(folder.file("sub/a.txt").bytes, "one");
        QTRY_VERIFY(!folder.isWaiting("sub/a.txt"));
        QCOMPARE(scratch.read("state/sub/a.txt"), "one");
#ifndef Q_OS_WIN
        QVERIFY(!QFile::permissions(folder.pathOf("secret.txt")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        folder.flush();
        QCOMPARE(edits.count(), 0);
    }

    void anEditIsReportedAndNeverOverwritten() {
        const Scratch scratch;
        MirroredFolder folder(scratch.state(), layout());
        folder.keepInStep();
        folder.write("a.txt", "ours");
        folder.flush();
        const QSignalSpy edits(&folder, &MirroredFolder::edited);
        scratch.write("state/a.txt", "theirs");
        folder.write("a.txt", "ours again");
        QTRY_COMPARE(edits.count(), 1);
        QCOMPARE(edits[0][0], "a.txt");
        QCOMPARE(edits[0][1].value<std::optional<QByteArray>>().value_or(""), "ours");
        folder.flush();
        QCOMPARE(folder.file("a.txt").bytes, "theirs");
        QCOMPARE(scratch.read("state/a.txt"), "theirs");
    }

    void anEditDuringASlowWriteWins() {
        const Scratch scratch;
        const auto editMeanwhile = [&] {
            scratch.write("a.txt", "theirs");
            return false;
        };
        writeDurably(scratch.path("a.txt"), "ours", {.stillWanted = editMeanwhile});
        QCOMPARE(scratch.read("a.txt"), "theirs");
        QCOMPARE(QDir(scratch.path("")).entryList(QDir::Files), QStringList{"a.txt"});
    }

    void aDeletedFolderIsWrittenAgainButADeletedFileIsNot() {
        const Scratch scratch;
        scratch.write("state/sub/a.txt", "a");
        scratch.write("state/b.txt", "b");
        MirroredFolder folder(scratch.state(), layout());
        const QSignalSpy restored(&folder, &MirroredFolder::restored);
        folder.keepInStep();
        folder.flush();
        QFile::remove(folder.pathOf("b.txt"));
        QTRY_VERIFY(!folder.file("b.txt").exists);
        QCOMPARE(folder.faults(), QStringList());
        for (const int time : {1, 2}) {
            QVERIFY(QDir(scratch.state()).removeRecursively());
            QTRY_COMPARE(restored.count(), time);
            QCOMPARE(scratch.read("state/sub/a.txt"), "a");
            QVERIFY(!QFile::exists(folder.pathOf("b.txt")));
            QCOMPARE(folder.faults().filter("was deleted").size(), 1);
        }
    }

    void aFailureIsAFaultUntilARetryWorksAndARenamingLosesNothing() {
        const Scratch scratch;
        scratch.write("state/sub/old.txt", "text");
        MirroredFolder folder(scratch.state(), layout());
        folder.keepInStep();
        const QString tooLong = "sub/" + QString(300, 'x') + ".txt";
        folder.write(tooLong, "text");
        folder.remove("sub/old.txt");
        QTRY_VERIFY(folder.saveFailure().contains("cannot be saved"));
        QCOMPARE(scratch.read("state/sub/old.txt"), "text");
        folder.remove(tooLong);
        QTRY_COMPARE(folder.faults(), QStringList());
        QVERIFY(!QFile::exists(folder.pathOf("sub/old.txt")));
    }

    void housekeepingThatCannotBeWrittenIsNoFault() {
        const Scratch scratch;
        scratch.write("state", "a file where the folder should be");
        MirroredFolder folder(scratch.state(), layout());
        folder.keepInStep();
        folder.write("note.txt", "x");
        folder.flush();
        QVERIFY(folder.isWaiting("note.txt"));
        QCOMPARE(folder.faults(), QStringList());
    }

    void afterAnyMixOfWritesEditsAndLossesMemoryAndDiskAgree() {
        const Scratch scratch;
        MirroredFolder folder(scratch.state(), layout());
        folder.keepInStep();
        const QStringList names{"a.txt", "b.txt", "sub/c.txt"};
        std::mt19937 random(3);
        for (int turn = 0; turn < 40; ++turn) {
            folder.flush();
            const bool lost = random() % 6 == 0;
            if (lost) {
                QDir(scratch.state()).removeRecursively();
            }
            QMap<QString, QByteArray> wanted;
            for (const QString& name : names) {
                const QByteArray fresh = QByteArray::number(turn);
                wanted[name] = folder.file(name).bytes;
                if (random() % 2 == 0) {
                    wanted[name] = random() % 3 == 0 ? QByteArray() : fresh;
                    wanted[name].isEmpty() ? folder.remove(name) : folder.write(name, fresh);
                }
                if (random() % 4 == 0) {
                    wanted[name] = "edit " + fresh;
                    scratch.write("state/" + name, wanted[name]);
                }
            }
            folder.flush();
            for (const QString& name : names) {
                QCOMPARE(folder.file(name).bytes, wanted[name]);
                QCOMPARE(FileContents::of(folder.pathOf(name), 100), folder.file(name));
            }
        }
    }

    void aWatchedFileIsFollowedIntoAndOutOfExistence() {
        const Scratch scratch;
        FileWatch watch(scratch.path("later/a.txt"), 100, {});
        QList<FileContents> seen;
        connect(&watch, &FileWatch::changed, this, [&](const FileContents& contents) { seen.append(contents); });
        scratch.write("later/a.txt", "one");
        QTRY_COMPARE(seen.size(), 1);
        QFile::remove(scratch.path("later/a.txt"));
        QTRY_COMPARE(seen, (QList<FileContents>{{.exists = true, .bytes = "one"}, {}}));
    }
};

GRAVWALL_SUITE(MirroredFolderTest, QCoreApplication)
#include "MirroredFolderTest.moc"
