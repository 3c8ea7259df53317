#include "app/remote/RemoteServers.h"

#include "app/remote/ControlRoutes.h"
#include "app/remote/PictureRoutes.h"
#include "app/remote/ReportRoutes.h"

namespace gravwall {

RemoteServers::RemoteServers(const Parts& parts)
    : m_socket(parts.operation.control().sources().stateFolder,
               [this, answerWord = parts.answerWord](const QByteArray& line, const KioskSocket::Answer& answer) {
                   if (line.startsWith('{')) {
                       m_api.serve(Request::fromLine(line, Role::Console),
                                   [answer](const Response& response) { answer(response.toJson()); });
                   } else {
                       answer(answerWord(line));
                   }
               }),
      m_usage(parts.meter, parts.operation.control().sources().stateFolder), m_screenshots(m_api, parts.camera),
      m_showControl(parts.operation), m_web(parts.operation.control(), m_api) {
    addControlRoutes(m_api, parts.operation.control());
    addActionRoutes(m_api, parts.operation);
    addReportRoutes(m_api, parts.status, m_usage);
    addPictureRoutes(m_api, parts.operation.control(), m_errands);
}

QStringList RemoteServers::faults() const {
    return {m_socket.isListening() ? "" : "the socket for `gravwall status` cannot be opened", m_web.fault(),
            m_showControl.fault(), m_usage.fault()};
}

} // namespace gravwall
