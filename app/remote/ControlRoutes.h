#pragma once

#include "app/control/Control.h"
#include "app/remote/Api.h"

namespace gravwall {

/// Settings, presets and actions; and, for commands alone, tokens and imports.
void addControlRoutes(Api& api, Control& control);

} // namespace gravwall
