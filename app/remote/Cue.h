#pragma once

#include "app/core/settings/Presets.h"
#include "app/wall/input/Osc.h"

namespace gravwall {

/// What an OSC message asks of the wall.
struct Cue {
    enum class Verb {
        Set,
        Preset,
        Do,
        Release, ///< The 0 that follows a button's 1. It asks for nothing.
    };

    Verb verb = Verb::Release;
    QString name{}; ///< Names the setting, the preset or the action, which may not exist.
    QVariant value{};
    bool byFader = false; ///< The value is a place on the setting's slider, from 0 to 1.

    /// Throws BadInput with the form that is wanted. The presets tell whether a last number is part of a name.
    static Cue parse(const OscMessage& message, const Presets* presets = nullptr);

    /// The value to give the setting, with a number brought into its range. Throws BadInput.
    [[nodiscard]] QVariant valueFor(const Setting& setting) const;
};

/// As Presets::require, for a name from a show controller: it may have quotes round it, and _ for a space. A preset
/// whose own name has those comes first.
const Preset& presetMeantBy(const QString& name, const Presets& presets);

} // namespace gravwall
