#pragma once

#include "app/core/base/FolderOnDisk.h"
#include "app/core/base/NamedPool.h"

#include <QCoreApplication>
#include <QTimer>

namespace gravwall {

class StagedWork;

/// A folder's files, held in memory: reading and writing them never waits, and never fails. A thread brings the disk
/// into step, and reports what others have edited there. If the folder is deleted or emptied, it is written again.
class MirroredFolder : public QObject {
    Q_OBJECT

public:
    /// Finishes staged work that was cut short, and reads the files. Nothing else is written before keepInStep() or
    /// flush().
    MirroredFolder(const QString& path, FolderOnDisk::Layout layout);

    /// Starts to save changes and to look for edits. Only one process may call this on a folder.
    void keepInStep();
    /// Tries all waiting changes now, even those that have failed before. Unless isSettled() then, settled() follows.
    void saveWaiting();
    /// Waits until all edits are reported and all changes have been tried.
    void flush();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString pathOf(const QString& name) const { return m_path + "/" + name; }
    [[nodiscard]] FileContents file(const QString& name) const { return m_files.value(name); }
    [[nodiscard]] QStringList names() const { return m_files.keys(); }
    /// Whether a change of that file has yet to reach the disk.
    [[nodiscard]] bool isWaiting(const QString& name) const { return m_waiting.contains(name); }
    /// Whether every change has reached the disk, or has failed to.
    [[nodiscard]] bool isSettled() const { return !m_hasUntried && m_waiting.size() <= m_failures.size(); }

    void write(const QString& name, const QByteArray& bytes);
    void remove(const QString& name);
    /// Removes the file, but keeps what it held as NAME.damaged-N.
    void setAside(const QString& name);
    /// Adds to the work what `writer` writes to this folder, and leaves the files in memory as they are.
    void stage(StagedWork& work, const std::function<void()>& writer);

    /// Why changes are not reaching the disk, or empty. They are tried again until they do.
    [[nodiscard]] QString saveFailure() const;
    /// Returns saveFailure(), and a message for each repair of damage.
    [[nodiscard]] QStringList faults() const;
    void forgetRepairs() { m_repairs.clear(); }

signals:
    /// Emitted when somebody else has edited a file. If a change of that file was still waiting, the change is dropped,
    /// and `startedFrom` is what the disk held before the edit.
    void edited(const QString& name, const std::optional<QByteArray>& startedFrom);
    /// Emitted when a folder that was deleted has been written again.
    void restored();
    void saveFailureChanged();
    /// Emitted after each visit to the disk that leaves the folder settled.
    void settled();

private:
    using Look = FolderOnDisk::Look;

    void change(const QString& name, const FolderOnDisk::Change& change);
    void poll();
    void visit(Look look, bool withChanges);
    void takeFinishedVisit();
    void takeOutcome(const FolderOnDisk::Outcome& outcome);
    void takeEdits(const FolderOnDisk::Files& edits);
    void takeFailures(const QMap<QString, QString>& failures);

    QString m_path;
    QStringList m_housekeeping;
    FolderOnDisk m_onDisk; ///< While a visit is under way, only the pool's thread uses it.
    FolderOnDisk::Files m_files;
    FolderOnDisk::Files m_lastOnDisk; ///< What the disk last held, even if the folder has since been deleted.
    FolderOnDisk::Changes m_waiting;
    bool m_hasUntried = false;
    bool m_restoring = false;
    int m_polls = 0;
    QMap<QString, QString> m_failures;
    QString m_unfinished;
    QStringList m_repairs;
    QTimer m_timer;
    std::shared_ptr<QFuture<FolderOnDisk::Outcome>> m_visit; ///< Null unless a visit's outcome is still to be taken.
    NamedPool m_pool{"state folder"};
};

} // namespace gravwall
