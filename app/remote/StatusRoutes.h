#pragma once

#include "app/remote/Api.h"

namespace gravwall {

/// The status and the metrics.
void addStatusRoutes(Api& api, const std::function<QJsonObject()>& status);

} // namespace gravwall
