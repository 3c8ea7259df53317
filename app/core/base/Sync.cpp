#include "app/core/base/Sync.h"

#include "app/core/base/Errors.h"

#include <QDir>
#include <QScopeGuard>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace gravwall {
namespace {

void requireSynced(int syncResult, const QString& path) {
    if (const int cause = errno; syncResult != 0 && cause != EINVAL && cause != ENOTSUP && cause != EBADF) {
        throw Failure(QString("%1: cannot be saved: %2").arg(path, errnoText(cause)));
    }
}

} // namespace

void syncFile(QFileDevice& file) {
    const QString path = file.fileName();
    if (!file.flush()) {
        throw Failure(QString("%1: cannot be saved: %2").arg(path, file.errorString()));
    }
#ifdef Q_OS_WIN
    requireSynced(file.handle() < 0 ? 0 : _commit(file.handle()), path);
#else
    requireSynced(fsync(file.handle()), path);
#endif
}

void syncFolder(const QString& folder) {
#ifdef Q_OS_WIN
    HANDLE handle = CreateFileW(QDir::toNativeSeparators(folder).toStdWString().c_str(), GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(handle);
        CloseHandle(handle);
    }
#else
    const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle >= 0) {
        const QScopeGuard closing([handle] { close(handle); });
        requireSynced(fsync(handle), folder);
    }
#endif
}

} // namespace gravwall
