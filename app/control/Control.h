#pragma once

#include "app/control/Credentials.h"
#include "app/control/Faults.h"
#include "app/control/Importer.h"
#include "app/control/PresetLibrary.h"
#include "app/control/SettingsEditor.h"
#include "app/control/Undo.h"
#include "app/wall/input/Calibrations.h"
#include "app/wall/show/Previews.h"

namespace gravwall {

/// The parts that change what a wall stores. They need no running wall, so a command can make them for itself.
/// Operation has the verbs of one that runs.
struct Control {
    Control(SettingsStore& settingsStore, Limits limits, const Clock& clock);

    [[nodiscard]] const Settings& settings() const { return store.settings(); }
    [[nodiscard]] const SettingsSources& sources() const { return store.sources(); }
    /// The faults of the stored files.
    [[nodiscard]] Faults faults() const;
    /// A remark for each setting that may not be what was meant.
    [[nodiscard]] Remarks remarksOnSettings() const;
    /// Those remarks as lines, and one more while show control has values in force.
    [[nodiscard]] QStringList remarks() const;

    SettingsStore& store;
    Presets presets;
    Calibrations calibrations;
    EditRecorder recorder;
    Scheduler scheduler;
    Previews previews{sources()};

    SettingsEditor editor;
    Undo undo;
    PresetLibrary library;
    Credentials credentials;
    Importer importer;
};

} // namespace gravwall
