#include "app/wall/input/OneEuroFilter.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gravwall {
namespace {

constexpr double kRestingHertz = 0.5;
/// Added to the cut-off at a speed of one short side a second.
constexpr double kBriskHertz = 20;
constexpr double kVelocityHertz = 1;
/// A tracker may send nothing for a hand that has stopped. After this long, the last position is taken again.
constexpr double kRepeatSeconds = 0.07;
/// Packets that have waited arrive together, but were not sent together.
constexpr double kShortestStep = 0.004;

double weightOf(double hertz, double seconds) {
    return 1 - std::exp(-2 * std::numbers::pi * hertz * seconds);
}

} // namespace

glm::vec2 OneEuroFilter::follow(double now, glm::vec2 raw) {
    if (m_steps == 0) {
        m_position = raw;
    } else if (raw == m_raw && now - m_lastStep < kRepeatSeconds) {
        return m_position;
    }
    const double seconds = std::max(now - m_lastStep, kShortestStep);
    const glm::vec2 gap = raw - m_position;
    m_velocity +=
        static_cast<float>(weightOf(kVelocityHertz, seconds)) * (gap / static_cast<float>(seconds) - m_velocity);
    const double hertz = kRestingHertz + kBriskHertz * glm::dot(m_velocity, m_velocity);
    // The first few positions are averaged, since the very first is no better than the others.
    m_position += static_cast<float>(std::max(weightOf(hertz, seconds), 1 / ++m_steps)) * gap;
    m_raw = raw;
    m_lastStep = now;
    return m_position;
}

} // namespace gravwall
