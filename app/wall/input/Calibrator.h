#pragma once

#include "app/core/base/Clock.h"
#include "app/wall/input/Calibrations.h"

#include <QObject>

namespace gravwall {

/// Walks the operator through four targets, and then tries the result until it is confirmed or time runs out.
/// On a wall that spans several screens it does so for each in turn.
class Calibrator : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(bool confirming READ confirming NOTIFY changed)
    /// The last four touches made no sense, so it has started again.
    Q_PROPERTY(bool retrying MEMBER m_retrying NOTIFY changed)
    Q_PROPERTY(int touched READ touched NOTIFY changed)
    /// These three are in fractions of the window, before any rotation.
    Q_PROPERTY(QRectF area READ area NOTIFY changed)
    Q_PROPERTY(QPointF target READ target NOTIFY changed)
    Q_PROPERTY(QList<QPointF> targets READ targets NOTIFY changed)
    Q_PROPERTY(int secondsLeft MEMBER m_secondsLeft NOTIFY secondsLeftChanged)

public:
    Calibrator(Calibrations& calibrations, Clock clock, std::function<QList<QRectF>()> screenAreas);

    void start();
    /// Starts again on the same screen.
    Q_INVOKABLE void retry() { beginWith(m_areas); }
    Q_INVOKABLE void keep();
    void cancel();
    void takePress(const QString& panel, QPointF reported);
    void tick();

    [[nodiscard]] bool active() const { return !m_areas.isEmpty(); }
    [[nodiscard]] bool confirming() const { return m_touched == 4; }
    [[nodiscard]] int touched() const { return m_touched; }
    [[nodiscard]] QRectF area() const { return m_areas.value(0); }
    [[nodiscard]] QPolygonF targets() const;
    [[nodiscard]] QPointF target() const { return targets().value(touched()); }

signals:
    void changed();
    void secondsLeftChanged();

private:
    void beginWith(QList<QRectF> areas);
    void restartClock();

    Calibrations& m_calibrations;
    Clock m_clock;
    std::function<QList<QRectF>()> m_screenAreas;
    QList<QRectF> m_areas;
    /// The reported points by panel. There are several panels if a frame reports each finger in more than one way.
    QMap<QString, QPolygonF> m_reported;
    int m_touched = 0;
    double m_touchedAt = 0;
    bool m_retrying = false;
    double m_deadline = 0;
    int m_secondsLeft = 0;
};

} // namespace gravwall
