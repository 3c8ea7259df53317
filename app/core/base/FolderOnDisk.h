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

    /// By name within the folder.
    using Files = QMap<QString, FileContents>;

    /// Paths within the folder, whose last parts may have wildcards.
    struct Layout {
        QStringList patterns;
        QStringList secrets{};      ///< For their owner alone.
        QStringList housekeeping{}; ///< It is no fault if these cannot be written.
        QStringList strays{};       ///< Those whose temporary files are cleared away.
    };

    struct Change {
        std::optional<QByteArray> bytes; ///< None removes the file.
        bool setsAside = false;          ///< What the file holds now is kept as NAME.damaged-N.

        bool operator==(const Change&) const = default;
    };
    using Changes = QMap<QString, Change>;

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

    /// Looks for edits, and then makes the changes that none stands in the way of. While staged work is half done, it
    /// does neither.
    Outcome visit(Look look, const Changes& changes);
    /// Returns why that has failed, or nothing.
    [[nodiscard]] QString finishStagedWork() const;
    /// A kill in the middle of a write leaves its temporary file behind.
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
