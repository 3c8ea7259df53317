#pragma once

#include "app/control/Limits.h"
#include "app/control/Scheduler.h"
#include "app/control/transfer/LastImport.h"

namespace gravwall {

/// The verbs that replace what the wall has stored: an import, its undo, and the factory reset. Each stages all of its
/// files, saved.toml among them, as one piece of work, and waits for the disk. The running wall follows only once that
/// work has been carried out. They throw Failure.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(SettingsStore& store, EditRecorder& recorder, const Presets& presets, Scheduler& scheduler, Limits limits,
             const Clock& clock);

    /// What an import by that role would do now. The network's asks for no parts, and stays within its rights.
    [[nodiscard]] ImportPlan plan(Role role, const UnpackedArchive& unpacked, const QStringList& with = {});
    /// Carries out a plan that has just been made. Returns messages about files that were kept aside, and the faults
    /// of the new schedule. The caller discards what is left of the archive.
    QStringList carryOut(Role role, const UnpackedArchive& unpacked, const ImportPlan& plan);
    /// Does both for a command, and discards the archive. Returns the plan's account and the messages.
    QStringList import(Role role, const UnpackedArchive& unpacked, const QStringList& with = {});
    /// Takes back the latest import, also when it is not the last step. Returns a message for each file that stays or
    /// is kept aside. If an undo was cut short, it only reports that one's end.
    QStringList undoImport(Role role);
    /// Forgets the saved settings, the PINs, the tokens, the wall's own certificate and the calibration. Only the
    /// settings come back with undo.
    void factoryReset(Role role);

signals:
    /// Tells the other parts to forget what they hold in memory, in case it could never be saved.
    void wasReset();
    /// Gives the messages about files that stay or were kept aside.
    void filesKept(const QStringList& messages);

private:
    [[nodiscard]] const Settings& settings() const { return m_store.settings(); }
    [[nodiscard]] const SettingsSources& sources() const { return m_store.sources(); }
    [[nodiscard]] History::Step importStep(bool byToken);
    [[nodiscard]] QString whyTokenCannotSave(const Setting& setting, const QVariant& value) const;
    QStringList takeBackImport(Role role);
    QStringList announced(const QStringList& messages);

    SettingsStore& m_store;
    EditRecorder& m_recorder;
    const Presets& m_presets;
    Scheduler& m_scheduler;
    Limits m_limits;
    LastImport m_lastImport;
};

} // namespace gravwall
