#pragma once

#include "app/remote/BackupRoutes.h"
#include "app/remote/KioskSocket.h"
#include "app/remote/PictureRoutes.h"
#include "app/remote/Screenshots.h"
#include "app/remote/ShowControl.h"
#include "app/remote/WebRemote.h"
#include "app/wall/usage/UsageBook.h"

namespace gravwall {

/// The servers of a running wall: the local socket, HTTP and OSC.
class RemoteServers {
public:
    struct Parts {
        Operation& operation;
        UsageMeter& meter;
        Screenshots::Camera camera;
    };

    explicit RemoteServers(const Parts& parts);

    /// Lets the caller add routes for parts that this room does not know.
    [[nodiscard]] Api& api() { return m_api; }
    [[nodiscard]] KioskSocket& socket() { return m_socket; }
    [[nodiscard]] const WebRemote& web() const { return m_web; }
    [[nodiscard]] const ShowControl& showControl() const { return m_showControl; }
    void addFaultsTo(Faults& faults) const;

private:
    void serveLine(const QByteArray& line, const KioskSocket::Answer& answer) const;

    Api m_api;
    KioskSocket m_socket; ///< Declared before the parts whose threads answer through it, so that it outlives them.
    UsageBook m_usage;
    PicturePools m_picturePools;
    BackupRoutes m_backup;
    Screenshots m_screenshots;
    ShowControl m_showControl;
    WebRemote m_web;
};

} // namespace gravwall
