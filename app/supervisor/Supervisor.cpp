#include "app/supervisor/Supervisor.h"

#include "app/core/base/Clock.h"
#include "app/core/platform/Platform.h"

#include <QCoreApplication>

#include <cstdio>

namespace gravwall {
namespace {

using namespace std::chrono_literals;

constexpr auto kDisplayRetry = 1s;
constexpr auto kStopGrace = 3s;

} // namespace

Supervisor::Supervisor(QString stateFolder, QStringList kioskArguments)
    : m_poll(std::move(stateFolder)), m_arguments(std::move(kioskArguments)) {
    // The path is kept, so that a restart after an upgrade runs the new program.
    m_child.setProgram(QCoreApplication::applicationFilePath());
    m_child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    connect(&m_child, &QProcess::readyReadStandardOutput, this, &Supervisor::forwardOutput);
    connect(&m_child, &QProcess::finished, this, &Supervisor::childEnded);
    connect(&m_child, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            restartAfter(m_policy.afterFailure(0), "it could not be started: " + m_child.errorString());
        }
    });
    connect(&m_checkTimer, &QTimer::timeout, this, &Supervisor::check);
    m_checkTimer.start(500ms);
    m_launchTimer.setSingleShot(true);
    connect(&m_launchTimer, &QTimer::timeout, this, &Supervisor::launch);
    m_launchTimer.start(0);

    // The compositor started this process, and nothing here can start it again. The service manager must restart both.
    connect(&m_compositor, &QLocalSocket::disconnected, this, [this] {
        qWarning("the Wayland compositor has gone; exiting, so that the service can start both again");
        stop(Failed);
    });
    platform::onStopRequest(this, [this] { stop(Fine); });
}

void Supervisor::watchCompositor() {
    const QString path = platform::compositorSocket();
    if (!path.isEmpty() && m_compositor.state() == QLocalSocket::UnconnectedState) {
        m_compositor.connectToServer(path, QIODevice::ReadOnly);
    }
}

void Supervisor::launch() {
    watchCompositor();
    m_supervision.safeMode = m_policy.safeMode();
    m_child.setProcessEnvironment(m_supervision.toEnvironment());
    m_child.setArguments(m_arguments);
    m_watchdog.emplace(steadySeconds(), m_policy.startSeconds());
    m_hang.reset();
    m_poll.reset();
    platform::startBoundChild(m_child);
}

void Supervisor::forwardOutput() {
    m_child.setTextModeEnabled(true); // On Windows, the kiosk ends its lines with a carriage return too.
    QByteArray output = m_child.readAllStandardOutput();
    if (m_watchdog && output.contains(Supervision::kStillProbing)) {
        m_watchdog->extendStart();
    }
    output.replace(Supervision::kStillProbing, "");
    std::fwrite(output.constData(), 1, output.size(), stdout);
    std::fflush(stdout);
}

void Supervisor::check() {
    if (!m_watchdog || m_exitCode) {
        return;
    }
    const std::optional<KioskStatus> status = m_poll.next();
    const double now = steadySeconds();
    if (status) {
        watchCompositor();
        m_waitingForDisplay = false;
        m_arguments.removeAll("--calibrate"); // A restart does not calibrate again.
    }
    if (const std::optional<Hang> hang = m_watchdog->check(now, status)) {
        m_hang = hang;
        m_child.kill();
    } else if (status && !m_watchdog->attended() &&
               m_policy.wantsAnotherTry(m_watchdog->secondsSinceFirstFrame(now), status->idleSeconds)) {
        m_leavingSafeMode = true;
        m_child.kill();
    }
}

void Supervisor::childEnded(int code, QProcess::ExitStatus status) {
    const double secondsRun = m_watchdog ? m_watchdog->secondsSinceFirstFrame(steadySeconds()) : 0;
    m_watchdog.reset();
    const bool exited = status == QProcess::NormalExit;
    if (m_exitCode) {
        stop(*m_exitCode);
    } else if (exited && code == Quit) {
        qInfo("the kiosk was quit");
        stop(Fine);
    } else if (exited && code == Restart) {
        m_policy = {}; // Whoever asks may have mended what led to safe mode.
        restartAfter(0, "it was asked to restart");
    } else if (exited && code == Occupied && m_supervision.restarts == 0) {
        stop(Failed);
    } else if (exited && code == NoDisplay) {
        if (!m_waitingForDisplay) {
            qInfo("waiting for a display");
        }
        m_waitingForDisplay = true;
        m_launchTimer.start(kDisplayRetry);
    } else if (m_leavingSafeMode) {
        m_leavingSafeMode = false;
        restartAfter(0, "it has run well in safe mode, so the full settings get another try");
    } else {
        const QString ending = !exited             ? QString("it crashed or was killed (signal or code %1)").arg(code)
                               : code == Signalled ? QString("it was told to stop by another program")
                                                   : QString("it exited with code %1").arg(code);
        restartAfter(m_policy.afterFailure(secondsRun, m_hang), m_hang ? m_hang->reason : ending);
    }
}

void Supervisor::restartAfter(double seconds, const QString& reason) {
    m_watchdog.reset();
    ++m_supervision.restarts;
    m_supervision.lastRestart = QDateTime::currentDateTime().toString(Qt::ISODate) + ": " + reason;
    qWarning().noquote()
        << QString("restarting the kiosk%1: %2").arg(m_policy.safeMode() ? " in safe mode" : "", reason);
    m_launchTimer.start(static_cast<int>(1000 * seconds));
}

void Supervisor::stop(int code) {
    m_exitCode = m_exitCode.value_or(code);
    m_launchTimer.stop();
    if (m_child.state() == QProcess::NotRunning) {
        m_compositor.disconnect(this);
        QCoreApplication::exit(*m_exitCode);
    } else {
        platform::askToStop(m_child);
        QTimer::singleShot(kStopGrace, &m_child, &QProcess::kill);
    }
}

} // namespace gravwall
