#include "engine/model/OperableLimit.h"

#include "engine/model/Physics.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace gravwall {
namespace {

// The engine's seconds in a frame.
constexpr double kTooSlow = 0.2;
constexpr double kFastEnough = 0.14;
constexpr double kWhileHeld = 0.1;
constexpr double kPixelsWhileHeld = 0.06;

/// So many timings in a row must agree, so that one stall changes nothing.
constexpr std::size_t kTimings = 3;
/// A timing speaks for up to so many times its count. Beyond that, fixed costs or a full cache may mislead.
constexpr double kMostGrowth = 4;
/// A hold follows the load only in steps of this size, since each costs an allocation.
constexpr double kSmallestChange = 0.25;

} // namespace

void OperableLimit::addTiming(const Timing& timing, Quality wanted, glm::ivec2 pixels) {
    // A frame slow enough to matter here takes the most steps that there are.
    m_recent.push_back(
        {timing.work.particles,
         std::max(timing.secondsPerParticle(), 1e-15) * costOfSteps(stepsFor(kMaxLiveFrameSeconds).count),
         timing.times.pixels() / timing.work.size.x / timing.work.size.y});
    if (m_recent.size() < kTimings) {
        return;
    }
    const double area = std::pow(wanted.renderScale, 2) * pixels.x * pixels.y;
    const auto [best, worst] =
        std::ranges::minmax(m_recent, {}, [&](const Cost& each) { return each.of(wanted.particles, area); });
    const double timed = m_recent.front().particles;
    m_recent.pop_front();
    m_reach = std::max(std::clamp(kTooSlow / worst.perParticle, timed, kMostGrowth * timed), kUntimedParticles);
    if (best.particles >= kLeastParticles) {
        m_maxOperable = std::max<double>((kFastEnough - best.of(0, area)) / best.perParticle, kLeastParticles);
    }

    if (worst.of(wanted.particles, area) < kFastEnough) {
        m_hold.reset();
    } else if (m_hold || best.of(std::min<double>(wanted.particles, kMostGrowth * best.particles), area) > kTooSlow) {
        const double forPixels = std::min(best.of(0, area), kPixelsWhileHeld);
        const glm::dvec2 held(std::max<double>((kWhileHeld - forPixels) / best.perParticle, kLeastParticles),
                              std::min(wanted.renderScale * std::sqrt(kPixelsWhileHeld / best.of(0, area)), 1.0));
        if (!m_hold || glm::distance(held / *m_hold, glm::dvec2(1)) > kSmallestChange) {
            m_hold = held;
        }
    }
}

Quality OperableLimit::applyTo(Quality wanted, bool inSteps) const {
    const glm::dvec2 all(wanted.particles, wanted.renderScale);
    const glm::dvec2 most = glm::min(all, m_hold.value_or(all));
    return {static_cast<std::uint32_t>(inSteps ? std::min(most.x, m_reach) : most.x), static_cast<float>(most.y),
            wanted.effects};
}

} // namespace gravwall
