#pragma once

#include "app/supervisor/KioskPoll.h"
#include "app/supervisor/Policy.h"
#include "app/supervisor/Supervision.h"

#include <QLocalSocket>
#include <QTimer>

namespace gravwall {

/// Runs the kiosk as its direct child, and starts it again after a crash or a hang. It ends the event loop when the
/// operator quits, when it is told to stop, or when its Wayland compositor goes away.
class Supervisor : public QObject {
public:
    Supervisor(QString stateFolder, QStringList kioskArguments);

private:
    void launch();
    void forwardOutput();
    void check();
    void childEnded(int code, QProcess::ExitStatus status);
    void restartAfter(double seconds, const QString& reason);
    void watchCompositor();
    void stop(int code);

    KioskPoll m_poll;
    QStringList m_arguments;
    Supervision m_supervision;
    RestartPolicy m_policy;
    std::optional<Watchdog> m_watchdog;
    std::optional<Hang> m_hang;
    bool m_leavingSafeMode = false;
    bool m_waitingForDisplay = false;
    std::optional<int> m_exitCode;
    QLocalSocket m_compositor;
    QTimer m_checkTimer;
    QTimer m_launchTimer;
    QProcess m_child;
};

} // namespace gravwall
