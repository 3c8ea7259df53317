#pragma once

#include "app/control/Operation.h"
#include "app/core/base/NamedPool.h"
#include "app/remote/Api.h"

namespace gravwall {

/// Adds the routes that list, show, take and delete the wall's own pictures, and make folders of them. They work on the
/// pool, at a low priority.
void addPictureRoutes(Api& api, Operation& operation, NamedPool& pool);

} // namespace gravwall
