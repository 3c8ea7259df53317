#include "app/remote/StatusRoutes.h"

#include "app/remote/Metrics.h"

namespace gravwall {

void addStatusRoutes(Api& api, const std::function<QJsonObject()>& status) {
    api.addQuick("GET", "/api/status", [status](const Request&) { return Response::json(status()); });
    api.addQuick("GET", "/metrics", [status](const Request&) {
        return Response{.type = "text/plain; version=0.0.4; charset=utf-8", .body = metricsOf(status())};
    });
}

} // namespace gravwall
