#pragma once

#include "app/control/Operation.h"
#include "app/remote/Api.h"

namespace gravwall {

/// Settings, presets and actions; and, for commands alone, tokens and imports.
void addControlRoutes(Api& api, Control& control);

/// The actions of `gravwall do`, which need a running wall.
void addActionRoutes(Api& api, Operation& operation);

} // namespace gravwall
