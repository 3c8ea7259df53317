#include "app/core/base/Sync.h"

#include <QDir>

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

bool isSound(int syncResult) {
    return syncResult == 0 || errno == EINVAL || errno == ENOTSUP || errno == EBADF;
}

} // namespace

bool syncFile(const QFileDevice& file) {
#ifdef Q_OS_WIN
    return file.handle() < 0 || isSound(_commit(file.handle()));
#else
    return isSound(fsync(file.handle()));
#endif
}

bool syncFolder(const QString& folder) {
#ifdef Q_OS_WIN
    HANDLE handle = CreateFileW(QDir::toNativeSeparators(folder).toStdWString().c_str(), GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(handle);
        CloseHandle(handle);
    }
    return true;
#else
    const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) {
        return true;
    }
    const bool worked = isSound(fsync(handle));
    close(handle);
    return worked;
#endif
}

} // namespace gravwall
