#pragma once

#include "app/control/Operation.h"
#include "app/remote/Api.h"

namespace gravwall {

/// Adds the routes for settings and presets, and those for tokens and imports, which only commands can reach.
void addControlRoutes(Api& api, Control& control);

/// Adds the actions of `gravwall do`, which need a running wall.
void addActionRoutes(Api& api, Operation& operation);

} // namespace gravwall
