#pragma once

#include "app/core/base/Files.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace gravwall {

/// The half of a MirroredFolder that waits for the disk. It knows what each file last held, and so tells other
/// people's edits from its own writes, and never overwrites one that it has not reported.
class FolderOnDisk {
public:
    static constexpr qint64 kLargestFile = qint64{1} << 20;

    /// The keys are paths within the folder.
    using Files = QMap<QString, FileContents>;

    /// Paths within the folder, whose last parts may have wildcards.
    struct Layout {
        QStringList patterns;
        QStringList secrets{};      ///< Only their owner may read these files.
        QStringList housekeeping{}; ///< A failure to write these files is no fault.
        QStringList strays{};       ///< removeStrays() clears away the temporary files of these.
    };

    struct Change {
        std::optional<QByteArray> bytes; ///< Without bytes, the file is removed.
        bool setsAside = false;          ///< What the file holds now is kept as NAME.damaged-N.

        bool operator==(const Change&) const = default;
    };
    using Changes = QMap<QString, Change>;

    /// When a visit reports edits. OnceSettled waits until no file has changed since the visit before.
    enum class Look { Never, OnceSettled, AtOnce };

    struct Outcome {
        Files edited;
        Changes done;
        QMap<QString, QString> setAside; ///< The new path, by name.
        QMap<QString, QString> failures;
        QString unfinished; ///< Why staged work that was cut short cannot be finished.
    };

    /// Finishes any staged work that was cut short, and reads all files. If it cannot finish that, it reads them as
    /// they will be.
    FolderOnDisk(QString path, Layout layout);

    /// Looks for other people's edits, and then makes the changes to files that nobody has edited. While staged work is
    /// half done, it does neither.
    Outcome visit(Look look, const Changes& changes);
    /// Returns the reason for a failure, or nothing.
    [[nodiscard]] QString finishStagedWork() const;
    /// Removes the temporary files that a kill in the middle of a write has left behind.
    void removeStrays() const;

    [[nodiscard]] const Files& files() const { return m_known; }

private:
    [[nodiscard]] QStringList find(const QString& pattern) const;
    [[nodiscard]] FileContents read(const QString& name) const;
    Files findEdits(Look look);
    bool isAsKnown(const QString& name);
    QString setAside(const QString& name);
    void rememberIfMade(const QString& name, const Change& change);
    bool make(const QString& name, const Change& change, Outcome& outcome);

    QString m_path;
    Layout m_layout;
    Files m_known;
    QMap<QString, QString> m_stampsSeen;
    QMap<QString, QString> m_stampsRead;
};

} // namespace gravwall
