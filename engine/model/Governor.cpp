#include "engine/model/Governor.h"

#include <algorithm>

namespace gravwall {
namespace {

/// So many late frames in a row let their lost time go: as many as automatic quality needs to fail a trial.
constexpr int kFramesToLetGo = 8;
/// No GPU has the memory bandwidth to move a particle in less, so a timer that says so has missed the work.
constexpr double kLeastSecondsPerParticle = 5e-12;

} // namespace

Governor::Governor(std::uint64_t particleMemory) : m_memoryParticles(particleMemory / sizeof(Particle)) {
    // Automatic quality takes half at most, since nobody has asked for it.
    m_goal.maxParticles =
        static_cast<std::uint32_t>(std::clamp<std::uint64_t>(m_memoryParticles / 2, 1, m_goal.maxParticles));
    m_auto.setGoal(m_goal);
}

void Governor::setGoal(const QualityGoal& goal) {
    if (goal.fixedParticles != m_goal.fixedParticles) {
        m_shortage.reset();
    }
    const std::uint32_t maxParticles = m_goal.maxParticles;
    m_goal = goal;
    m_goal.maxParticles = maxParticles;
    m_auto.setGoal(m_goal);
}

double Governor::secondsToSimulate(double interval) {
    // The extra steps of a late frame can make the next one late, and so on for ever. So the first late frames let
    // the lost time go. If more follow, the wall is simply slow, and keeps time again.
    const bool late = stepsFor(interval).count > stepsFor(m_auto.deadline()).count;
    m_lateFrames = late ? std::min(m_lateFrames + 1, kFramesToLetGo + 1) : 0;
    const bool letGo = late && m_lateFrames <= kFramesToLetGo && interval < 1.1 * kMaxLiveFrameSeconds;
    return std::min(letGo ? m_auto.deadline() : interval, kMaxLiveFrameSeconds);
}

Quality Governor::wanted() const {
    Quality quality = m_auto.quality();
    quality.particles = m_shortage ? m_shortage->drawn : quality.particles;
    return quality;
}

Quality Governor::quality() const {
    // The engine refuses a count beyond memory at no cost, and says why.
    return wanted().particles > m_memoryParticles ? wanted()
                                                  : m_limit.applyTo(wanted(), m_goal.fixedParticles.has_value());
}

void Governor::addFrame(double interval, const FrameReport& report, bool typical) {
    // Reports lag, so a shortage may be that of a count which has since been given up.
    if (!report.shortage.empty() && report.requestedCount == quality().particles) {
        if (m_goal.fixedParticles) {
            m_shortage = {report.particleCount, report.shortage};
        } else {
            m_goal.maxParticles = report.particleCount;
            m_auto.setGoal(m_goal);
        }
    }
    std::optional<Timing> timing = report.timing;
    // A driver's timers are believed only while frames are on time, and if they read what such a frame can take.
    // Otherwise all that is known is that the particles took no longer than the frame.
    if (timing && timing->byDriver &&
        (std::max(interval, timing->times.total()) > 1.3 * frameSeconds() ||
         timing->secondsPerParticle() < kLeastSecondsPerParticle)) {
        m_limit.addTiming({timing->work, {std::max(interval, frameSeconds())}}, wanted(), m_goal.pixels);
        timing.reset();
    } else if (timing) {
        m_limit.addTiming(*timing, wanted(), m_goal.pixels);
    }
    if (typical || m_auto.searching()) {
        const Quality before = m_auto.quality();
        m_auto.addFrame(interval, timing);
        m_lateFrames = m_auto.quality() == before ? m_lateFrames : 0;
    }
}

std::vector<std::string> Governor::faults() const {
    std::vector<std::string> faults;
    if (m_shortage) {
        faults.push_back(m_shortage->cause + "; drawing " + std::to_string(m_shortage->drawn) + " instead");
    }
    if (m_limit.holding()) {
        faults.emplace_back("the wall would be too slow to operate, so it draws fewer particles or pixels for now; set "
                            "particles.count and display.render_scale lower, or to \"auto\"");
    }
    return faults;
}

} // namespace gravwall
