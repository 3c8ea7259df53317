#include "app/remote/BackupFile.h"

#include "app/core/base/Errors.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QDir>
#include <QSemaphore>

namespace gravwall {
namespace {

const char* const kBackupPattern = "backup-XXXXXX.part";
constexpr qint64 kBytesPerRoomCheck = qint64{8} << 20;

/// All listeners share one disk, and so one count.
QSemaphore& freeBackupSlots() {
    static QSemaphore count(BackupFile::kMostAtOnce);
    return count;
}

} // namespace

BackupFile::BackupFile(const QString& stateFolder)
    : QTemporaryFile(stateFolder + "/" + kBackupPattern), m_stateFolder(stateFolder) {
    if (!open()) {
        throw Failure("The wall cannot write to its disk: " + errorString());
    }
    if (!freeBackupSlots().tryAcquire()) {
        throw Conflict("The wall is busy with other backups. Try again in a minute.");
    }
}

BackupFile::~BackupFile() {
    freeBackupSlots().release();
}

void BackupFile::discardAbandoned(const QString& stateFolder) {
    for (const QFileInfo& file :
         QDir(stateFolder).entryInfoList({QString(kBackupPattern).replace('X', '?')}, QDir::Files)) {
        QFile::remove(file.filePath());
    }
}

void BackupFile::requireRoomFor(qint64 bytes) const {
    requireRoom(bytes, m_stateFolder);
}

void BackupFile::append(QByteArrayView bytes) {
    if (pos() >= m_roomCheckedUpTo) { // A client need not say beforehand how much it will send.
        requireRoomFor(kBytesPerRoomCheck);
        m_roomCheckedUpTo = pos() + kBytesPerRoomCheck;
    }
    if (write(bytes.data(), bytes.size()) != bytes.size() || !flush()) {
        throw Failure("The wall cannot write to its disk: " + errorString());
    }
}

} // namespace gravwall
