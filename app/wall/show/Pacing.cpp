#include "app/wall/show/Pacing.h"

#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/DisplayKeys.h"

#include <algorithm>

namespace gravwall {
namespace {

constexpr Quality kSafeQuality{.particles = 65536, .renderScale = 0.5F, .effects = false};
constexpr double kSoftwareHertz = 30;
/// The share of a frame's time that the engine may take. The rest is for showing the frame.
constexpr double kEngineShare = 0.85;
/// Taken for a display that names a rate outside the believable ones.
constexpr double kUsualHertz = 60;
constexpr double kLowestHertz = 23;
constexpr double kHighestHertz = 500;

/// What sets the cost of a frame, apart from the quality.
auto costOf(const FrameInput& frame) {
    const Look& look = frame.look;
    return std::tuple(frame.physics.falloff == 2, look.trails > 0, look.glow > 0, look.smooth > 0, look.aurora > 0,
                      look.halo > 0, look.flashGuard);
}

} // namespace

Pacing::Pacing(const Machine& machine) : m_machine(machine), m_governor(machine.particleMemory) {
    setRefreshRate(kUsualHertz);
}

void Pacing::configure(const Settings& settings) {
    const FrameInput before = std::exchange(m_configured, frameInputFrom(settings));
    if (costOf(before) != costOf(m_configured)) {
        m_governor.searchAgain();
    }
    m_goal.fixedParticles = m_machine.safeMode ? kSafeQuality.particles : settings[keys::kParticleCount];
    m_goal.fixedScale = m_machine.safeMode ? kSafeQuality.renderScale : settings[keys::kRenderScale];
    m_governor.setGoal(m_goal);
}

void Pacing::setRefreshRate(double hertz) {
    const bool believable = hertz >= kLowestHertz && hertz <= kHighestHertz;
    m_goal.frameSeconds = 1 / (believable ? hertz : kUsualHertz);
    if (m_machine.cpuEngine) {
        m_goal.slowestFrameSeconds = 1 / kSoftwareHertz;
    } else if (m_machine.software) {
        m_goal.frameSeconds = 1 / kSoftwareHertz;
    }
    m_governor.setGoal(m_goal);
}

Quality Pacing::quality() const {
    return m_machine.safeMode ? kSafeQuality : m_governor.quality();
}

void Pacing::fit(FrameInput& frame, double now, glm::ivec2 pixels) {
    m_interval = m_lastFrameAt ? now - *m_lastFrameAt : 1 / kUsualHertz;
    m_lastFrameAt = now;
    m_goal.pixels = pixels;
    m_governor.setGoal(m_goal);
    const Quality chosen = quality();
    frame.elapsed = m_governor.secondsToSimulate(m_interval);
    frame.resolution = scaledResolution(pixels, chosen.renderScale);
    frame.particleCount = chosen.particles;
    if (m_machine.safeMode) {
        frame.look.dropEffects();
    } else if (!chosen.effects) {
        // The others stay: without trails, aurora and halo the wall would seem dead.
        frame.look.glow = frame.look.smooth = 0;
    }
}

void Pacing::noteCostOf(const Scenery& scenery) {
    const std::pair parts(scenery.homes != nullptr, scenery.solid != nullptr);
    if (std::exchange(m_sceneryParts, parts) != parts) {
        m_governor.searchAgain();
    }
}

void Pacing::frameDrawn(double now, FrameReport report, bool attended) {
    m_stats.add(now, m_interval);
    // The settings panel takes time from the cores that draw, but visitors will not have it, and the operator must see
    // what they will see. So there the engine's own time stands for the frame's.
    double interval = m_interval;
    if (attended && report.timing && !report.timing->byDriver) {
        interval = std::min(interval, std::max(report.timing->times.total() / kEngineShare, m_governor.frameSeconds()));
    }
    m_governor.addFrame(interval, report, !attended);
    m_lastReport = std::move(report);
}

} // namespace gravwall
