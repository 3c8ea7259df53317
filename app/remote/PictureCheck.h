#pragma once

#include "app/control/Control.h"
#include "app/remote/Api.h"
#include "app/wall/scenery/SceneryOrder.h"

namespace gravwall {

/// The settings that a request would change. It may throw BadInput.
using ValuesOfRequest = std::function<Values(const Request&)>;

/// Refuses a request that chooses a picture or an obstacle of which nothing could be shown, and hands any other to
/// `next`. The files are read on a thread of their own, so only that request waits.
Api::Handler checkingPictures(const Control& control, const ValuesOfRequest& valuesOf, const Api::Handler& next);

/// A curator knows a picture by its name, and not by where the wall keeps it.
QString withoutFolders(QString message, const Placed& placed);

} // namespace gravwall
