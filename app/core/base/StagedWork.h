#pragma once

#include <QDir>
#include <QLockFile>
#include <QMap>
#include <QSet>

namespace gravwall {

/// Changes several files of a folder, all or none. New files are staged in staged/, and a record of the moves is
/// written there. Every file that leaves its place is then gathered there too, and only then is each put in its new
/// place. The record goes last, so finish() can complete work that a kill or a power cut has broken off.
///
/// Names are relative to the folder. Whatever holds a name that is written or moved to is deleted, unless it has been
/// moved away before. All of this waits for the disk, and throws Failure.
class StagedWork {
public:
    /// Waits for other processes' work on that folder, and finishes any that was cut short.
    explicit StagedWork(const QString& folder);
    Q_DISABLE_COPY_MOVE(StagedWork)
    ~StagedWork();

    void write(const QString& name, const QByteArray& bytes);
    /// Takes over the file at `path`, which is gone from there even if the work is not carried out.
    void bring(const QString& path, const QString& name);
    void move(const QString& from, const QString& to);
    /// Removes a file or a whole folder, if it is there.
    void remove(const QString& name);

    /// Whether a file will be there once the work so far is done.
    [[nodiscard]] bool willHold(const QString& name) const;
    /// Whether the file that is there now will be moved or deleted.
    [[nodiscard]] bool displaces(const QString& name) const { return m_sources.contains(name); }

    /// On a failure every file is put back. If that fails too, the record stays for finish().
    void carryOut();

    /// Completes recorded work, or takes it back if that fails. Throws only if it can do neither.
    static void finish(const QString& folder);
    /// Lets a reader see the outcome of recorded work without writing. For each name that the work changes, it gives
    /// the paths that the new file passes through, in order; none if the name will be empty.
    static QMap<QString, QStringList> whereabouts(const QString& folder);

    /// Move N passes through staged/N. A new file has no `from`, and one that is deleted has no `to`.
    struct Move {
        QString from;
        QString to;
    };

private:
    /// Returns the path that the file passes through.
    QString add(const Move& move);

    QDir m_folder;
    QLockFile m_lock;
    QList<Move> m_moves;
    QSet<QString> m_sources;
    QSet<QString> m_targets;
};

/// Unlike QFileInfo::exists(), it counts a link that leads nowhere.
bool isThere(const QString& path);

} // namespace gravwall
