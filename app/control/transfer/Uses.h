#pragma once

#include "app/core/settings/OperatorFile.h"
#include "app/core/settings/Presets.h"

#include <QSet>

namespace gravwall {

/// Finds the presets and pictures that a wall uses. A use is a name that is asked for, such as "preset Foyer" or
/// "picture logo.png", with the file or folder that answers to it, relative to the state folder.
struct Uses {
    const Settings& settings;
    const Presets& presets;
    const SettingsSources& sources;

    /// The presets that the operator or staff have chosen, or that any layer schedules.
    [[nodiscard]] QMultiMap<QString, QString> ofPresets() const;
    /// The pictures that any layer or any preset names, but for the presets in these files.
    [[nodiscard]] QMultiMap<QString, QString> ofPictures(const QSet<QString>& ignoredPresets = {}) const;
};

} // namespace gravwall
