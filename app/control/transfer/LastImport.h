#pragma once

#include "app/control/transfer/Fingerprint.h"
#include "app/control/transfer/Import.h"

#include <QDateTime>

namespace gravwall {

class StagedWork;
struct ImportPlan;
struct Uses;

/// Plans the moves of an import and of its undo. What an import replaces waits in before-import/N/, so that the latest
/// imports can be undone in turn, also after a restart. A picture or a preset that can no longer go back from there
/// moves to kept/, where the wall deletes nothing. Whatever stages work returns messages for the operator, and throws
/// Failure.
class LastImport {
public:
    static constexpr int kMostUndoable = 5;
    static constexpr const char* kKept = "kept";

    struct Record {
        Choices before;
        Choices after;
        /// By name: each file that the import has brought; or dropped, with an empty fingerprint.
        QMap<QString, Fingerprint> files{};
        /// The names of the Uses that the wall met before the import, and so can meet without it.
        QStringList usesBefore{};
        QDateTime time{};
        QString pinDigest{};  ///< Identifies the PINs that the import has brought, if any.
        bool byToken = false; ///< It was a restore over the network, which the token may take back.
    };

    explicit LastImport(const QString& stateFolder) : m_state(stateFolder) {}

    /// None if there is none to undo.
    [[nodiscard]] std::optional<Record> record() const;

    /// Brings the plan's files, and drops the wall's namesakes of its presets. The settings are only recorded, and
    /// are left to the caller.
    QStringList stageImport(StagedWork& work, const UnpackedArchive& unpacked, const ImportPlan& plan,
                            const Uses& now) const;
    /// A file stays if it has been changed since, or if it has been put to use and no original takes its place.
    /// `afterwards` has the settings that the undo leads to. The messages go into a receipt.
    void stageUndo(StagedWork& work, const Record& record, const Uses& afterwards) const;
    /// No import can be undone after this, and no PIN or token is left of any.
    QStringList stageForgetting(StagedWork& work) const;

    /// An undo has been carried out, but nobody has been told yet, as when it was cut short.
    [[nodiscard]] bool hasReceipt() const;
    /// Returns that undo's messages, and removes the receipt.
    [[nodiscard]] QStringList takeReceipt() const;

private:
    /// The numbers of the imports' folders, in order.
    [[nodiscard]] QList<int> numbers() const;
    /// The numbers of the folders that have a record.
    [[nodiscard]] QList<int> recorded() const;
    [[nodiscard]] std::optional<Record> recordOf(int number) const;
    /// Removes that import's folder, and keeps the originals in it that the wall would otherwise lose.
    QStringList stageExpiry(StagedWork& work, int number) const;

    QDir m_state;
};

} // namespace gravwall
