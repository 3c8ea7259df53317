#pragma once

#include "app/remote/KioskSocket.h"
#include "app/remote/Screenshots.h"
#include "app/remote/ShowControl.h"
#include "app/remote/WebRemote.h"
#include "app/wall/usage/UsageBook.h"

namespace gravwall {

/// Every way into a running wall but the glass.
class RemoteServers {
public:
    struct Parts {
        Operation& operation;
        UsageMeter& meter;
        Screenshots::Camera camera;
    };

    explicit RemoteServers(const Parts& parts);

    /// For adding the routes of parts that this room does not know.
    [[nodiscard]] Api& api() { return m_api; }
    [[nodiscard]] KioskSocket& socket() { return m_socket; }
    [[nodiscard]] const WebRemote& web() const { return m_web; }
    [[nodiscard]] const ShowControl& showControl() const { return m_showControl; }
    [[nodiscard]] QStringList faults() const;

private:
    void serveLine(const QByteArray& line, const KioskSocket::Answer& answer) const;

    Api m_api;
    KioskSocket m_socket; ///< Before all whose threads answer through it.
    UsageBook m_usage;
    NamedPool m_picturePool{"picture routes"};
    Screenshots m_screenshots;
    ShowControl m_showControl;
    WebRemote m_web;
};

} // namespace gravwall
