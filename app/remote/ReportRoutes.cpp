#include "app/remote/ReportRoutes.h"

#include "app/remote/Metrics.h"

namespace gravwall {

void addReportRoutes(Api& api, const std::function<QJsonObject()>& status, UsageBook& usage) {
    api.addQuick("GET", "/api/status", [status](const Request&) { return Response::json(status()); });
    api.addQuick("GET", "/metrics", [status](const Request&) {
        return Response{.type = "text/plain; version=0.0.4; charset=utf-8", .body = metricsOf(status())};
    });
    api.add("GET", "/api/usage", [&](const Request& request, const Reply& reply) {
        usage.read(Days::parse(request.query.value("from"), request.query.value("to")),
                   [reply](const UsageReading& reading) {
                       reply({.type = "text/csv", .body = csvOf(reading.usage), .remarks = reading.faults});
                   });
    });
}

} // namespace gravwall
