#pragma once

#include "app/core/base/DiskThread.h"
#include "app/core/base/Files.h"

#include <QTimer>

#include <optional>

namespace gravwall {

/// Follows a file that somebody else writes. It need not exist, nor need its folder.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// `contents` is what the caller has read.
    FileWatch(QString path, qint64 maxBytes, FileContents contents);

signals:
    /// It has changed, and then stood still.
    void changed(const gravwall::FileContents& contents);

private:
    void poll();
    std::optional<FileContents> readIfSettled();

    QString m_path;
    qint64 m_maxBytes;
    FileContents m_contents;
    QString m_stampSeen; ///< These two belong to the disk's thread.
    QString m_stampRead;
    QTimer m_timer;
    DiskThread m_disk;
};

} // namespace gravwall
