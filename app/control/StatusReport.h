#pragma once

#include "app/control/Operation.h"
#include "app/supervisor/Supervision.h"
#include "app/wall/input/Calibrator.h"
#include "app/wall/input/TuioReceiver.h"

#include <QJsonObject>

class QWindow;

namespace gravwall {

/// How the wall is: for `gravwall status`, the Status page and the log.
class StatusReport {
public:
    struct Sources {
        const Operation& operation;
        const Director& director;
        const Calibrator& calibrator;
        const QWindow& window;
        const Backend& backend;
        const Supervision& supervision;
        const TuioReceiver& tuio;
        /// Those of the parts that the others here do not know.
        std::function<void(Faults&)> addOtherFaults;
    };

    explicit StatusReport(Sources sources) : m_sources(std::move(sources)) {}

    [[nodiscard]] QJsonObject toJson() const;
    /// Logs each fault, overridden edit and remark that was not there at the last call.
    void logNews();

private:
    [[nodiscard]] Faults faults() const;

    Sources m_sources;
    double m_startedAt = steadySeconds();
    QStringList m_logged;
};

} // namespace gravwall
