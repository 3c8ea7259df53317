#include "app/wall/show/Staging.h"

namespace gravwall {
namespace {

/// A particle from the far corner is then within a pixel of its home.
constexpr double kFlightSeconds = 8;
constexpr double kLongestDarkSeconds = 10;
constexpr float kRevealingFill = 0.6F;
/// A visitor who has lifted their hands for less than this is still at play.
constexpr double kPauseSeconds = 5;

} // namespace

void Staging::setScenery(const Scenery& scenery, bool homesMoved) {
    m_scenery = scenery;
    if (std::exchange(m_awaitsFirst, false)) {
        ++m_scatters;
    } else if (homesMoved) {
        m_flightLeft = kFlightSeconds;
    }
}

void Staging::restartTurns() {
    m_turns = 0;
    m_turnedAt.reset();
}

void Staging::takeTurns(const FrameInput& frame, double now) {
    m_turnedAt = m_turnedAt.value_or(now);
    m_touchedAt = frame.hands.empty() ? m_touchedAt : now;
    const bool isLeftAlone = !m_touchedAt || now - *m_touchedAt >= kPauseSeconds;
    const bool isDue = m_turnSeconds > 0 && now - *m_turnedAt >= m_turnSeconds && isLeftAlone;
    m_skies += frame.refill && m_stirred ? 1 : 0;
    if (isDue || (frame.refill && m_stirred)) {
        ++m_turns;
        m_turnedAt = now;
    }
    m_stirred = !isDue && !frame.refill && (m_stirred || !frame.hands.empty());
}

void Staging::play(FrameInput& frame, double now) {
    m_seconds += frame.elapsed;
    m_awaitsFirst = m_awaitsFirst && m_seconds < kLongestDarkSeconds;
    frame.scenery = m_scenery;
    frame.scatterSerial += m_scatters;
    frame.look.brightness = m_awaitsFirst ? 0 : frame.look.brightness;
    frame.look.solidFill = std::max(frame.look.solidFill, m_revealing ? kRevealingFill : 0);

    takeTurns(frame, now);
    // Or a field at rest would fall straight into a new sun.
    if (std::exchange(m_suns, frame.physics.suns).value_or(frame.physics.suns) != frame.physics.suns) {
        m_flightLeft = kFlightSeconds;
    }
    if (m_flightLeft > 0 && frame.hands.empty()) {
        m_flightLeft -= frame.elapsed;
        frame.refill = true;
    }
}

} // namespace gravwall
