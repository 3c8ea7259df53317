#pragma once

#include "app/remote/EventOutput.h"
#include "app/remote/RemoteServers.h"
#include "app/supervisor/KioskStatus.h"
#include "app/supervisor/Supervision.h"
#include "app/wall/display/DisplayPower.h"
#include "app/wall/display/HoursPrograms.h"
#include "app/wall/display/WindowKeeper.h"
#include "app/wall/input/Calibrator.h"
#include "app/wall/input/TuioReceiver.h"

namespace gravwall {

/// Gathers the status and the faults from the parts of a running wall, and serves /api/status and /metrics.
class StatusReport {
public:
    struct Sources {
        const Operation& operation;
        const Director& director;
        const Calibrator& calibrator;
        const QWindow& window;
        const WindowKeeper& keeper;
        const DisplayPower& power;
        const HoursPrograms& programs;
        const Backend& backend;
        const Supervision& supervision;
        const TuioReceiver& tuio;
        RemoteServers& servers;
        const EventOutput& events;
    };

    /// Construct this before rememberGpu() is called, since it compares the GPU with that of the previous start.
    explicit StatusReport(const Sources& sources);

    [[nodiscard]] KioskStatus status() const;
    /// Logs each fault, overridden edit and remark that was not there at the last call.
    void logNews();

private:
    [[nodiscard]] Faults faults() const;

    Sources m_sources;
    QString m_gpuFault;
    double m_startedAt = steadySeconds();
    QStringList m_logged;
};

} // namespace gravwall
