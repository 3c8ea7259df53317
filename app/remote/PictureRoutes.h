#pragma once

#include "app/control/Control.h"
#include "app/remote/Api.h"
#include "app/remote/Errands.h"

namespace gravwall {

/// Lists, shows, takes and deletes the wall's own pictures. All that waits for the disk is an errand.
void addPictureRoutes(Api& api, const Control& control, Errands& errands);

} // namespace gravwall
