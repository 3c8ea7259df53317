#pragma once

#include "app/control/Control.h"
#include "app/remote/Api.h"

namespace gravwall {

/// Adds the routes that list, preview, choose and keep presets.
void addPresetRoutes(Api& api, Control& control);

} // namespace gravwall
