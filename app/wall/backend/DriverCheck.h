#pragma once

#include "app/wall/backend/Probe.h"

namespace gravwall {

/// Plays the trial scenes on both engines, and compares them. If they agree and `races` is set, it then races the two.
/// The device's context must be current. Throws GraphicsError.
Probe checkDriver(const Device& device, bool races, const Probe::Progress& progress);

} // namespace gravwall
