#pragma once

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

    /// Throws BadInput with the form that is wanted.
    static Cue parse(const OscMessage& message);
};

} // namespace gravwall
