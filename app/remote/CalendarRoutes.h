#pragma once

#include "app/control/Control.h"
#include "app/remote/Api.h"

namespace gravwall {

/// Adds the routes that show the calendar, and change its week or one of its rules.
void addCalendarRoutes(Api& api, Control& control);

} // namespace gravwall
