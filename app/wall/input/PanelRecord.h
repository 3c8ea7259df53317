#pragma once

#include "app/core/settings/Settings.h"
#include "app/wall/input/Calibrations.h"

namespace gravwall {

/// Notes in the state folder that this wall has had these touch panels, if there are any.
void rememberPanels(StateFolder& folder, const QStringList& panels);

/// What to say while no panel is plugged in; empty if this wall needs none.
QString missingPanelFault(const StateFolder& folder, const Calibrations& calibrations, const Settings& settings);

} // namespace gravwall
