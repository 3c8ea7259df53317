#pragma once

#include "app/control/Operation.h"
#include "app/core/base/NamedPool.h"
#include "app/remote/Api.h"

namespace gravwall {

/// One picture may take many seconds to decode, and the list must not wait for that.
struct PicturePools {
    NamedPool listing{"picture list"};
    NamedPool files{"picture routes"};
};

/// Adds the routes that list, show, take and delete the wall's own pictures, and make folders of them. They work on the
/// pools, at a low priority.
void addPictureRoutes(Api& api, Operation& operation, PicturePools& pools);

} // namespace gravwall
