#include "app/wall/input/Calibrator.h"

#include <QLineF>

#include <cmath>

namespace gravwall {
namespace {

constexpr double kTargetSeconds = 30;
constexpr double kConfirmSeconds = 15;
constexpr double kInset = 0.15;
/// A touch this near the one before is the same finger bouncing.
constexpr double kSameTouch = 0.03;
/// A touch of another panel this soon is the same finger, reported twice.
constexpr double kEchoSeconds = 0.3;

} // namespace

Calibrator::Calibrator(Calibrations& calibrations, Clock clock, std::function<QList<QRectF>()> screenAreas)
    : m_calibrations(calibrations), m_clock(std::move(clock)), m_screenAreas(std::move(screenAreas)) {}

QPolygonF Calibrator::targets() const {
    const QPointF inset(kInset * area().width(), kInset * area().height());
    const QRectF inner(area().topLeft() + inset, area().bottomRight() - inset);
    return QPolygonF({inner.topLeft(), inner.topRight(), inner.bottomRight(), inner.bottomLeft()});
}

void Calibrator::beginWith(QList<QRectF> areas) {
    m_calibrations.dropTrial();
    m_areas = std::move(areas);
    m_reported.clear();
    m_touched = 0;
    m_retrying = false;
    restartClock();
}

void Calibrator::restartClock() {
    m_deadline = m_clock.seconds() + (confirming() ? kConfirmSeconds : kTargetSeconds);
    tick();
    emit changed();
}

void Calibrator::start() {
    beginWith(m_screenAreas());
}

void Calibrator::cancel() {
    beginWith({});
}

void Calibrator::keep() {
    m_calibrations.keepTrial();
    beginWith(m_areas.mid(1));
}

void Calibrator::takePress(const QString& panel, QPointF reported) {
    const QPolygonF known = m_reported.value(panel);
    // The first touch chooses the panel. The mouse has no name, and needs no calibration.
    const bool leads = known.size() == m_touched && !confirming();
    const bool echoes = known.size() == m_touched - 1 && m_clock.seconds() - m_touchedAt < kEchoSeconds;
    if (!active() || panel.isEmpty() || !(leads || echoes) ||
        (!known.isEmpty() && QLineF(reported, known.back()).length() < kSameTouch) ||
        (m_retrying && m_touched == 0 && m_clock.seconds() - m_touchedAt < kEchoSeconds)) {
        return;
    }
    m_reported[panel].append(reported);
    const bool complete = m_reported[panel].size() == 4;
    const std::optional<QTransform> map = complete ? Calibrations::fit(m_reported[panel], targets()) : std::nullopt;
    if (map) {
        m_calibrations.tryOut(panel, *map);
    }
    if (!leads) {
        return;
    }
    m_touchedAt = m_clock.seconds();
    ++m_touched;
    m_retrying = complete ? !map : m_retrying;
    if (complete && !map) {
        m_reported.clear();
        m_touched = 0;
    }
    restartClock();
}

void Calibrator::tick() {
    if (!active()) {
        return;
    }
    const auto seconds = static_cast<int>(std::ceil(m_deadline - m_clock.seconds()));
    if (seconds <= 0) {
        beginWith(m_areas.mid(1));
    } else if (seconds != m_secondsLeft) {
        m_secondsLeft = seconds;
        emit secondsLeftChanged();
    }
}

} // namespace gravwall
