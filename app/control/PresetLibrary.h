#pragma once

#include "app/control/Scheduler.h"

#include <QCoreApplication>

namespace gravwall {

/// The verbs that choose and keep presets. Each throws BadInput, with a message for the operator, before it changes
/// anything.
class PresetLibrary {
    Q_DECLARE_TR_FUNCTIONS(PresetLibrary)

public:
    PresetLibrary(SettingsStore& store, EditRecorder& recorder, Presets& presets, Scheduler& scheduler)
        : m_store(store), m_recorder(recorder), m_presets(presets), m_scheduler(scheduler) {}

    // What staff do with these two lasts for today, and leaves the saved settings alone.
    void choose(Role role, const Preset& preset);
    void leave(Role role);

    void save(Role role, const QString& name, bool withIdle);
    /// Saves the settings in force into one of the operator's own presets, also one that the schedule uses.
    void update(Role role, const Preset& preset, bool withIdle);
    void rename(Role role, const Preset& preset, const QString& name);
    void remove(Role role, const Preset& preset);

private:
    void switchPreset(Role role, const QString& what, const edits::ChoosePreset& preset);
    void requireChangeable(const Preset& preset) const;

    SettingsStore& m_store;
    EditRecorder& m_recorder;
    Presets& m_presets;
    Scheduler& m_scheduler;
};

} // namespace gravwall
