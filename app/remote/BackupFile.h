#pragma once

#include <QTemporaryFile>

namespace gravwall {

/// A backup on its way to or from a client. It waits on the disk of the state folder, since the system's folder for
/// temporary files may be in memory. The file goes when this object does. One thread at a time may use it.
class BackupFile : public QTemporaryFile {
public:
    /// Enough for over a hundred photographs from a phone's camera.
    static constexpr qint64 kMostBytes = qint64{512} << 20;
    static constexpr int kMostAtOnce = 3;

    /// Throws Conflict if there are too many already, and Failure if the file cannot be made.
    explicit BackupFile(const QString& stateFolder);
    Q_DISABLE_COPY_MOVE(BackupFile)
    ~BackupFile() override;

    /// Removes the files that a process has left when it died. Linux leaves none, since there they have no name.
    static void discardAbandoned(const QString& stateFolder);

    /// What messages call it.
    [[nodiscard]] QString fileName() const override { return QStringLiteral("The backup"); }
    /// Throws BadInput if that many more bytes would take the room that settings and logs need.
    void requireRoomFor(qint64 bytes) const;
    /// Throws Failure.
    void append(QByteArrayView bytes);

private:
    QString m_stateFolder;
    qint64 m_roomCheckedUpTo = 0;
};

} // namespace gravwall
