#pragma once

#include "app/remote/Api.h"
#include "app/wall/usage/UsageBook.h"

namespace gravwall {

/// The status, the metrics and the usage.
void addReportRoutes(Api& api, const std::function<QJsonObject()>& status, UsageBook& usage);

} // namespace gravwall
