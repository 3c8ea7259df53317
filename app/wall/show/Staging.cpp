#include "app/wall/show/Staging.h"

namespace gravwall {
namespace {

/// A particle from the far corner is then within a pixel of its home.
constexpr double kFlightSeconds = 8;
constexpr double kLongestDarkSeconds = 10;
constexpr float kRevealingFill = 0.6F;

} // namespace

void Staging::setScenery(const Scenery& scenery, bool homesMoved) {
    m_scenery = scenery;
    if (std::exchange(m_awaitsFirst, false)) {
        ++m_scatters;
    } else if (homesMoved) {
        m_flightLeft = kFlightSeconds;
    }
}

void Staging::play(FrameInput& frame) {
    m_seconds += frame.elapsed;
    m_awaitsFirst = m_awaitsFirst && m_seconds < kLongestDarkSeconds;
    frame.scenery = m_scenery;
    frame.scatterSerial += m_scatters;
    frame.look.brightness = m_awaitsFirst ? 0 : frame.look.brightness;
    frame.look.solidFill = std::max(frame.look.solidFill, m_revealing ? kRevealingFill : 0);

    m_refills += frame.refill && m_stirred ? 1 : 0;
    m_stirred = !frame.refill && (m_stirred || !frame.hands.empty());
    if (m_flightLeft > 0 && frame.hands.empty()) {
        m_flightLeft -= frame.elapsed;
        frame.refill = true;
    }
}

} // namespace gravwall
