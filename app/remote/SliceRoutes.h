#pragma once

#include "app/control/Control.h"
#include "app/control/SliceEditor.h"
#include "app/remote/Api.h"

namespace gravwall {

/// The routes for the slices' recipes and the test pattern.
void addSliceRoutes(Api& api, Control& control, SliceEditor& slices);

} // namespace gravwall
