#pragma once

#include "app/control/Control.h"
#include "app/remote/Api.h"

namespace gravwall {

/// Adds the routes that read and change settings.
void addSettingsRoutes(Api& api, Control& control);

} // namespace gravwall
