#include "app/remote/RemoteServers.h"

#include "app/remote/ControlRoutes.h"

#include <QFuture>

namespace gravwall {
namespace {

void addUsageRoute(Api& api, UsageBook& usage) {
    api.add("GET", "/api/usage", [&](const Request& request, const Reply& reply) {
        usage.read(Days::parse(request.query.value("from"), request.query.value("to")))
            .then([reply](const UsageReading& reading) noexcept {
                reply({.type = "text/csv", .body = csvOf(reading.usage), .remarks = reading.faults});
            });
    });
}

} // namespace

RemoteServers::RemoteServers(const Parts& parts)
    : m_socket(parts.operation.control().sources().stateFolder, std::bind_front(&RemoteServers::serveLine, this)),
      m_usage(parts.meter, parts.operation.control().sources().stateFolder), m_backup(m_api, parts.operation.control()),
      m_screenshots(m_api, parts.camera), m_showControl(parts.operation), m_web(parts.operation.control(), m_api) {
    addControlRoutes(m_api, parts.operation.control());
    addActionRoutes(m_api, parts.operation);
    addUsageRoute(m_api, m_usage);
    addPictureRoutes(m_api, parts.operation, m_picturePools);
}

void RemoteServers::serveLine(const QByteArray& line, const KioskSocket::Answer& answer) const {
    // The supervisor's heartbeat is this one word, and gets the bare status. A supervisor outlives an upgrade, so
    // neither may change.
    const bool isHeartbeat = line == "status";
    m_api.serve(isHeartbeat ? Request{.method = "GET", .path = "/api/status"} : Request::fromLine(line, Role::Console),
                [answer, isHeartbeat](const Response& response) {
                    answer(isHeartbeat ? response.object() : response.toJson());
                });
}

void RemoteServers::addFaultsTo(Faults& faults) const {
    faults.add(FaultKind::Network, m_web.faults() + QStringList{m_showControl.fault()});
    faults.add(FaultKind::Monitoring,
               m_socket.isListening() ? "" : "the socket for `gravwall status` cannot be opened");
    faults.add(FaultKind::Monitoring, m_usage.faults());
}

} // namespace gravwall
