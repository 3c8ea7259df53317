#pragma once

#include "app/core/base/Files.h"
#include "app/core/base/NamedPool.h"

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
    /// Emitted when the file has changed, and has then stayed the same for one poll.
    void changed(const gravwall::FileContents& contents);

private:
    void poll();
    std::optional<FileContents> readIfSettled();

    QString m_path;
    qint64 m_maxBytes;
    FileContents m_contents;
    QString m_stampSeen; ///< Only the pool's thread uses the two stamps.
    QString m_stampRead;
    bool m_polling = false;
    QTimer m_timer;
    NamedPool m_pool{"file watch"};
};

} // namespace gravwall
