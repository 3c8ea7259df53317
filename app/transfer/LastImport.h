#pragma once

#include "app/transfer/Import.h"

#include <QDateTime>

namespace gravwall {

/// Moves an import's files into the state folder, and keeps what they replace in before-import/, so that the latest
/// import can be undone, also after a restart. It only renames, and writes one small record. It throws Failure.
class LastImport {
public:
    struct Record {
        Choices before;
        Choices after;
        QStringList added;    ///< Files that were not there before.
        QStringList replaced; ///< Files that have been kept.
        QDateTime time;
    };

    explicit LastImport(const QString& stateFolder) : m_state(stateFolder), m_kept(stateFolder + "/before-import") {}

    /// None if there is none to undo.
    [[nodiscard]] std::optional<Record> record() const;

    /// `dropped` are files of the wall that go with no successor. On a failure all is as it was.
    void make(const Unpacked& unpacked, const QStringList& dropped, const Choices& before, const Choices& after) const;
    /// Brings back the files, and leaves the settings to the caller.
    void undo(const Record& record) const;

private:
    void write(const Record& record) const;

    QDir m_state;
    QDir m_kept;
};

} // namespace gravwall
