#include "app/core/base/StagedWork.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Sync.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace gravwall {
namespace {

using namespace std::chrono_literals;

const char* const kStaged = "staged";
const char* const kLock = "staged.lock";
// The record's name says how far the work has come. Under the first and the last, there is nothing to finish.
const char* const kDraft = "staged/draft.json";
const char* const kGathering = "staged/gathering.json";
const char* const kPlacing = "staged/placing.json";
const char* const kDone = "staged/done.json";

constexpr qint64 kLargestRecord = qint64{64} << 20;
constexpr std::chrono::milliseconds kLockTimeout = 10s;
/// Qt never takes a lock from a living process, however old it is. This is for one that a power cut has left empty.
constexpr std::chrono::milliseconds kStaleLockAge = 1s;

using Moves = QList<StagedWork::Move>;

QString slotOf(qsizetype index) {
    return QString("%1/%2").arg(kStaged).arg(index);
}

/// Returns false if another process holds it. Where no lock can be made, the work itself will say why.
bool acquire(QLockFile& lock, std::chrono::milliseconds timeout) {
    lock.setStaleLockTime(kStaleLockAge);
    return lock.tryLock(timeout) || lock.error() != QLockFile::LockFailedError;
}

bool isRecorded(const QDir& folder) {
    return folder.exists(kGathering) || folder.exists(kPlacing);
}

void discardUnlessRecorded(const QDir& folder) {
    if (!isRecorded(folder)) {
        QDir(folder.filePath(kStaged)).removeRecursively();
    }
}

void writeSynced(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw Failure(QString("%1: cannot be saved: %2")
                          .arg(path, file.error() == QFile::NoError ? qt_error_string() : file.errorString()));
    }
    syncFile(file);
}

/// QFile::rename() is of no use here: where it cannot rename it copies, and a kill would leave half a file.
void moveFile(const QString& from, const QString& to) {
    QDir().mkpath(QFileInfo(to).path());
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error == std::errc::cross_device_link) { // A folder, such as pictures/, is on another disk.
        writeDurably(to, readFile(from, QFileInfo(from).size()));
        removeDurably(from);
    } else if (error) {
        throw Failure(
            QString("%1: cannot be moved to %2: %3").arg(from, to, QString::fromLocal8Bit(error.message().c_str())));
    }
}

/// Makes the moves and syncs them. A file that has been moved already is skipped, so the call can be repeated.
void makeMoves(const QDir& folder, const Moves& moves) {
    QSet<QString> touched;
    for (const auto& [from, to] : moves) {
        if (isThere(folder.filePath(from))) {
            moveFile(folder.filePath(from), folder.filePath(to));
        }
        for (const QString& name : {from, to}) {
            for (qsizetype depth = name.count('/'); depth >= 0; --depth) {
                touched.insert(name.split('/').first(depth).join('/'));
            }
        }
    }
    for (const QString& name : touched) {
        syncFolder(folder.filePath(name));
    }
}

Moves reversed(const Moves& moves) {
    Moves back;
    for (const auto& [from, to] : moves) {
        back.prepend({to, from});
    }
    return back;
}

/// Folders directly within `folder` stay, since they may have been given rights or be shared.
void removeEmptiedFolders(const QDir& folder, const Moves& moves) {
    for (const StagedWork::Move& move : moves) {
        QString parent = move.from.section('/', 0, -2);
        while (parent.contains('/') && folder.rmdir(parent)) {
            parent = parent.section('/', 0, -2);
        }
    }
}

/// Goes on from where the record's name says that the work is. On a failure it goes all the way back, and throws.
void runPhases(const QDir& folder, const Moves& moves) {
    Moves gathering;
    Moves placing;
    for (qsizetype index = 0; index < moves.size(); ++index) {
        if (!moves[index].from.isEmpty()) {
            gathering.append({moves[index].from, slotOf(index)});
        }
        if (!moves[index].to.isEmpty()) {
            placing.append({slotOf(index), moves[index].to});
        }
    }
    const QList<Moves> phases{
        {{kDraft, kGathering}}, gathering, {{kGathering, kPlacing}}, placing, {{kPlacing, kDone}}};
    qsizetype phase = folder.exists(kPlacing) ? 3 : folder.exists(kGathering) ? 1 : 0;
    try {
        for (; phase < phases.size(); ++phase) {
            makeMoves(folder, phases[phase]);
        }
    } catch (const Failure& failure) {
        try {
            for (; phase >= 0; --phase) {
                makeMoves(folder, reversed(phases[phase]));
            }
        } catch (const Failure&) {
            if (isRecorded(folder)) {
                throw Failure(failure.message() + "; the work is half done, and will be finished once that is mended");
            }
        }
        if (!folder.exists(kDone)) {
            removeEmptiedFolders(folder, reversed(placing));
            throw Failure(failure.message() + "; all files are as they were");
        }
    }
    removeEmptiedFolders(folder, gathering);
}

QByteArray jsonOf(const Moves& moves) {
    QJsonArray list;
    for (const auto& [from, to] : moves) {
        list.append(QJsonObject{{"from", from}, {"to", to}});
    }
    return QJsonDocument(QJsonObject{{"format", 1}, {"moves", list}}).toJson();
}

Moves readMoves(const QString& path) {
    const QJsonValue list = QJsonDocument::fromJson(readFile(path, kLargestRecord)).object().value("moves");
    Moves moves;
    for (const auto& move : list.toArray()) {
        moves.append({move.toObject().value("from").toString(), move.toObject().value("to").toString()});
    }
    const auto staysWithin = [](const StagedWork::Move& move) {
        return QDir::isRelativePath(move.from) && QDir::isRelativePath(move.to) &&
               !QDir::fromNativeSeparators(move.from + "/" + move.to).split('/').contains("..");
    };
    if (!list.isArray() || !std::ranges::all_of(moves, staysWithin)) {
        throw Failure(path + ": the file is damaged; take what you miss out of its folder, and then delete that");
    }
    return moves;
}

void finishWhileLocked(const QDir& folder) {
    try {
        if (isRecorded(folder)) {
            runPhases(folder, readMoves(folder.filePath(folder.exists(kPlacing) ? kPlacing : kGathering)));
            qInfo().noquote() << "work on " + folder.path() + " was cut short, and has now been finished";
        }
    } catch (const Failure& failure) {
        if (isRecorded(folder)) {
            throw Failure(failure.message());
        }
        qWarning().noquote() << "work that was cut short cannot be finished: " + failure.message();
    }
    discardUnlessRecorded(folder);
}

Failure busy(const QDir& folder) {
    return Failure("another command is at work on " + folder.path());
}

} // namespace

bool isThere(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

StagedWork::StagedWork(const QString& folder) : m_folder(folder), m_lock(m_folder.filePath(kLock)) {
    m_folder.mkpath(".");
    if (!acquire(m_lock, kLockTimeout)) {
        throw busy(m_folder);
    }
    finishWhileLocked(m_folder);
    if (!m_folder.mkdir(kStaged)) {
        throw Failure(QString("%1: cannot be made: %2").arg(m_folder.filePath(kStaged), qt_error_string()));
    }
}

StagedWork::~StagedWork() {
    discardUnlessRecorded(m_folder);
}

QString StagedWork::add(const Move& move) {
    if (!move.from.isEmpty()) {
        m_sources.insert(move.from);
    }
    if (!move.to.isEmpty()) {
        m_targets.insert(move.to);
    }
    m_moves.append(move);
    return m_folder.filePath(slotOf(m_moves.size() - 1));
}

void StagedWork::write(const QString& name, const QByteArray& bytes) {
    remove(name);
    const QString slot = add({{}, name});
    writeSynced(slot, bytes);
    if (const QFileInfo present(m_folder, name); present.isFile()) {
        QFile::setPermissions(slot, present.permissions());
    }
}

void StagedWork::bring(const QString& path, const QString& name) {
    remove(name);
    moveFile(path, add({{}, name}));
}

void StagedWork::move(const QString& from, const QString& to) {
    remove(to);
    add({from, to});
}

void StagedWork::remove(const QString& name) {
    if (!displaces(name) && isThere(m_folder.filePath(name))) {
        add({name, {}});
    }
}

bool StagedWork::willHold(const QString& name) const {
    return m_targets.contains(name) || (!displaces(name) && isThere(m_folder.filePath(name)));
}

void StagedWork::carryOut() {
    writeSynced(m_folder.filePath(kDraft), jsonOf(m_moves));
    syncFolder(m_folder.filePath(kStaged));
    runPhases(m_folder, m_moves);
}

void StagedWork::finish(const QString& folder) {
    const QDir place(folder);
    if (!place.exists(kStaged)) {
        return;
    }
    // Work that is not yet recorded has changed nothing, so there is no need to wait for it.
    if (QLockFile lock(place.filePath(kLock)); acquire(lock, isRecorded(place) ? kLockTimeout : 0ms)) {
        finishWhileLocked(place);
    } else if (isRecorded(place)) {
        throw busy(place);
    }
}

QMap<QString, QStringList> StagedWork::whereabouts(const QString& folder) {
    const QDir place(folder);
    for (const char* const record : {kGathering, kPlacing}) {
        try {
            const Moves moves = readMoves(place.filePath(record));
            QMap<QString, QStringList> paths;
            for (qsizetype index = 0; index < moves.size(); ++index) {
                const auto& [from, to] = moves[index];
                paths.insert(from, paths.value(from));
                paths[to] = QStringList{place.filePath(slotOf(index)), place.filePath(to)};
                if (record == kGathering && !from.isEmpty()) {
                    paths[to].prepend(place.filePath(from));
                }
            }
            paths.remove({});
            return paths;
        } catch (const Failure&) {
            continue; // There is no such record, or finish() will say what is wrong with it.
        }
    }
    return {};
}

} // namespace gravwall
