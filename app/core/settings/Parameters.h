#pragma once

#include "app/core/calendar/OpeningHours.h"
#include "app/core/settings/Settings.h"
#include "engine/model/Gestures.h"

namespace gravwall {

/// A frame with the physics, the look and the seed of these settings.
FrameInput frameInputFrom(const Settings& settings);

Gestures::Rules gestureRulesFrom(const Settings& settings);

/// `name` is one of the choices of look.palette.
Palette paletteFrom(const Settings& settings, const QString& name);
/// Evenly spaced colours of that palette, each like "#ff8800".
QStringList coloursOf(const Settings& settings, const QString& palette, int count);

OpeningHours openingHoursFrom(const Settings& settings);

} // namespace gravwall
