#pragma once

#include "app/transfer/Import.h"

#include <QDateTime>

namespace gravwall {

/// Moves an import's files into the state folder, and keeps what they replace in before-import/N/, so that the latest
/// imports can be undone in turn, also after a restart. It only renames, and writes one small record. It throws
/// Failure.
class LastImport {
public:
    static constexpr int kMostKept = 5;

    struct Record {
        Choices before;
        Choices after;
        /// By name: each file that the import has brought, as a stamp; or dropped, as nothing.
        QMap<QString, QString> files;
        QDateTime time;
    };

    explicit LastImport(const QString& stateFolder) : m_state(stateFolder), m_all(stateFolder + "/before-import") {}

    /// None if there is none to undo.
    [[nodiscard]] std::optional<Record> record() const;

    /// `dropped` are files of the wall that go with no successor. On a failure all is as it was.
    void make(const Unpacked& unpacked, const QStringList& dropped, const Choices& before, const Choices& after) const;
    /// Brings back the files, and leaves the settings to the caller. Returns those that stay as they are: because they
    /// have been changed since, or have no predecessor and are `inUse`.
    [[nodiscard]] QStringList undo(const Record& record, const QStringList& inUse) const;
    void forgetAll() const { QDir(m_all).removeRecursively(); }

private:
    /// In order.
    [[nodiscard]] QList<int> numbers() const;
    [[nodiscard]] QDir folderOf(int number) const { return m_all.filePath(QString::number(number)); }
    [[nodiscard]] QDir latest() const { return folderOf(numbers().value(numbers().size() - 1)); }

    QDir m_state;
    QDir m_all;
};

} // namespace gravwall
