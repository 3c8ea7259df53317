#include "engine/model/AutoQuality.h"

#include "engine/model/Physics.h"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace gravwall {
namespace {

constexpr std::array kScales{1.0F, 0.8F, 2.0F / 3, 0.5F, 0.4F, 1.0F / 3, 0.25F};
/// A rate above the slowest is worth keeping only for a field as dense as this.
constexpr double kDenseField = 500'000;

// Factors on the count. A rise goes on in coarse steps after kLongRise trials in a row that were on time.
constexpr double kFineStep = 1.11;
constexpr double kCoarseStep = 1.6;
constexpr int kLongRise = 2;
constexpr int kFalling = -1;

// Shares of the limit. Stutter takes the count down only as far as the least: beyond that, it has another cause.
constexpr double kFirstShare = 0.93;
constexpr double kLeastShare = 0.5;

// Frames.
constexpr int kFramesToSkip = 3; ///< After a change, they pay for allocation or were queued before it.
constexpr int kShortestTrial = 10;
constexpr double kLostInTrial = 2.5;
constexpr double kLostWhenSettled = 5;

// Shares of the frames that are lost.
constexpr double kToleratedInTrial = 0.02;
constexpr double kToleratedWhenSettled = 0.005;
constexpr double kOverload = 0.25;

// Seconds.
constexpr double kFineTrial = 1;
constexpr double kClockLag = 0.2; ///< A GPU's clock takes this long to catch up with a jump in its load.
constexpr double kFirstPatience = 20;
constexpr double kLongestPatience = 300;
/// With no sign that the machine has more to give, the wait for another try is this many times as long.
constexpr double kBlindWait = 6;

constexpr double kNever = std::numeric_limits<double>::infinity();

} // namespace

void AutoQuality::setGoal(const QualityGoal& goal) {
    if (goal == m_goal && !m_levels.empty()) {
        return;
    }
    m_goal = goal;
    m_levels.clear();
    int refreshes = 1;
    const auto add = [&](float scale, bool effects, double particles) {
        m_levels.push_back(
            {refreshes * goal.frameSeconds, goal.fixedScale.value_or(scale), effects, particles, kNever});
    };
    constexpr double kTiesGoToTheFaster = 0.51;
    for (; refreshes + kTiesGoToTheFaster < goal.slowestFrameSeconds.value_or(0) / goal.frameSeconds; ++refreshes) {
        add(1, true, kDenseField);
    }
    for (std::size_t index = 0; !goal.fixedScale && index < kScales.size(); ++index) {
        add(kScales.at(index), true, (index + 1 < kScales.size() ? 2 : 1) * kLeastParticles);
    }
    add(kScales.back(), goal.fixedScale.has_value(), kLeastParticles);
    m_fallback = {};
    searchAgain();
    restartFromTop();
}

void AutoQuality::searchAgain() {
    m_patience = kFirstPatience;
    m_mayAscend = true;
    draw(m_particles, m_run.value_or(0));
}

Quality AutoQuality::quality() const {
    return {static_cast<std::uint32_t>(m_particles), m_levels[m_level].scale, m_levels[m_level].effects};
}

double AutoQuality::allowed(double particles) const {
    // A wall that is this slow with few particles has no time to spend on more.
    const double wanted = m_relaxedDeadline > kMaxLiveFrameSeconds ? 0 : particles;
    return m_goal.fixedParticles.value_or(
        static_cast<std::uint32_t>(std::min<double>(std::max<double>(wanted, kLeastParticles), m_goal.maxParticles)));
}

void AutoQuality::addFrame(double interval, const std::optional<Timing>& timing) {
    // A frame this slow is timed by the clock. If the engine was idle for most of it, the screen is dark.
    const bool dark = interval > 1.1 * kMaxLiveFrameSeconds && (!timing || timing->times.total() < interval / 4);
    if (dark || ++m_trial.frames <= kFramesToSkip) {
        return;
    }
    record(interval, timing);
    if (!m_run) {
        m_trial.lost > kLostWhenSettled ? answerLoss() : awaitRetry(interval);
    } else if (m_trial.lost > kLostInTrial) {
        if (!m_trial.afterJump) {
            fall();
        } else if (m_trial.seconds > kClockLag) {
            m_trial = {};
        }
    } else if (m_trial.frames >= kShortestTrial) {
        endTrialIfDue();
    }
}

void AutoQuality::endTrialIfDue() {
    // A slight overload takes a while to fill the driver's queue, so only the trials of a coarse rise are short.
    const int run = m_run.value_or(0);
    const bool ends = run == kFalling || m_particles >= allowed(kNever);
    const double usualLength = run > kLongRise && !ends ? 0 : kFineTrial;
    if (m_trial.seconds < usualLength + (m_trial.lost > kLostInTrial / 2 ? kFineTrial : 0)) {
        return;
    }
    const bool early = m_trial.seconds < 0.8 * m_relaxedDeadline * (m_trial.frames - kFramesToSkip);
    if (early && std::exchange(m_mayAscend, false)) {
        restartFromTop(); // Whatever made every level late has passed.
    } else if (ends) {
        settle();
    } else {
        draw(m_particles * (run < kLongRise ? kFineStep : m_trial.byDriver ? kCoarseStep : stepToFill()), run + 1);
    }
}

void AutoQuality::record(double interval, const std::optional<Timing>& timing) {
    // A long stall counts as one frame. An early frame makes up for a late one, as when a compositor has held it.
    const double tolerated = m_run ? kToleratedInTrial : kToleratedWhenSettled;
    m_trial.lost = std::max(m_trial.lost + std::min((interval - deadline()) / frameSeconds(), 1.0) - tolerated, 0.0);
    m_trial.losingFrames = m_trial.lost > 0 ? m_trial.losingFrames + 1 : 0;
    m_trial.losingSeconds = m_trial.lost > 0 ? m_trial.losingSeconds + interval : 0;
    m_trial.seconds += interval;
    if (timing) {
        const double weight = m_trial.engineSeconds > 0 ? 0.2 : 1;
        m_trial.engineSeconds = std::lerp(m_trial.engineSeconds, timing->times.total() + timing->showing, weight);
        m_trial.pixelSeconds = std::lerp(m_trial.pixelSeconds, timing->times.pixels() + timing->showing, weight);
        m_trial.byDriver = timing->byDriver;
    }
}

void AutoQuality::fall() {
    if (const double least = allowed(m_levels[m_level].particles); m_particles > least) {
        draw(std::max(m_particles / (m_trial.byDriver ? kFineStep : stepToFill()), least), kFalling);
    } else {
        descend();
    }
}

double AutoQuality::stepToFill() const {
    // It is half of the way, since the engine's time is noisy, and includes the extra steps of late frames.
    const double ratio = m_trial.engineSeconds / deadline();
    return std::clamp(std::sqrt(std::max(ratio, 1 / ratio)), kFineStep, kCoarseStep);
}

void AutoQuality::descend() {
    const double interval = m_trial.losingSeconds / m_trial.losingFrames;
    const bool onlyPixelsCanGo = frameSeconds() == m_levels.back().frameSeconds;
    m_levels[m_level].lateInterval = onlyPixelsCanGo ? interval : kNever;
    const bool pixelsAreCheap = !m_trial.byDriver && m_trial.pixelSeconds < 0.2 * m_trial.engineSeconds;
    if (m_level + 1 == m_levels.size() || (onlyPixelsCanGo && pixelsAreCheap)) {
        // No level is on time. So take the best one that was about as fast as any.
        const double fastest =
            std::max(std::ranges::min(m_levels, {}, &Level::lateInterval).lateInterval, 1.1 * deadline());
        const double refreshes = std::round(fastest / m_goal.frameSeconds) * m_goal.frameSeconds;
        const double margin = m_goal.fixedParticles ? 1.2 : 1.04; // An automatic count would use up a wider one.
        m_relaxedDeadline = std::abs(fastest - refreshes) < 0.04 * fastest ? refreshes : margin * fastest;
        for (m_level = 0; m_levels[m_level].lateInterval > margin * fastest;) {
            ++m_level;
        }
        forgetIntervals();
    } else {
        ++m_level;
    }
    if (rank() == m_fallback.rank && m_fallback.limit > 0) {
        draw(m_fallback.limit, kFalling);
    } else {
        draw(interval < deadline() ? m_particles : m_levels[m_level].particles, kLongRise);
    }
}

void AutoQuality::settle() {
    m_limit = m_particles;
    m_fallback.limit = m_fallback.limit > 0 ? m_fallback.limit : m_limit;
    // A level that holds many more particles than it did shows that the machine has become faster.
    const bool promising = rank() != m_fallback.rank || m_limit > 1.5 * m_fallback.limit;
    if (std::exchange(m_mayAscend, false) && rank() > 0 && promising) {
        m_fallback = {rank(), m_limit};
        restartFromTop();
        return;
    }
    // At the limit a frame is nearly full. If the system's clock says otherwise, the machine has just become faster;
    // if a driver does, it is wrong.
    const bool full = std::abs(m_trial.engineSeconds / deadline() - 0.9) < 0.3 || m_limit >= allowed(kNever);
    m_secondsAtLimit = full ? m_trial.engineSeconds : m_trial.byDriver ? 0 : deadline();
    forgetIntervals();
    m_waited = 0;
    draw(m_limit < allowed(kNever) ? kFirstShare * m_limit : m_limit, std::nullopt);
}

void AutoQuality::awaitRetry(double interval) {
    const bool slack = m_trial.engineSeconds < 0.75 * m_secondsAtLimit;
    m_waited += slack || m_overloaded ? interval : interval / kBlindWait;
    if (m_waited > m_patience) {
        if (m_limit >= allowed(kNever) || m_patience == kLongestPatience) {
            m_fallback = {}; // The better levels are tried with no sign from the count.
        }
        m_patience = std::min(2 * m_patience, kLongestPatience);
        m_mayAscend = true;
        m_overloaded = false;
        draw(m_limit * kFineStep, 1);
    }
}

void AutoQuality::answerLoss() {
    const double loss = m_trial.lost / m_trial.losingFrames;
    const double least = allowed(kLeastShare * m_limit);
    // Late frames have another cause if the engine is known to be idle, and no coarser picture helps a dense field.
    const bool mayBeBusy = m_trial.byDriver || m_trial.engineSeconds > 0.75 * deadline();
    const bool pixelsMatter = !m_trial.byDriver || m_particles < 0.5 * m_goal.pixels.x * m_goal.pixels.y;
    if (loss > kOverload) {
        m_patience = m_trial.seconds > kLongestPatience ? kFirstPatience : m_patience;
        m_overloaded = true;
        m_fallback = rank() == m_fallback.rank ? m_fallback : Fallback{};
        fall();
    } else if (mayBeBusy && m_particles > least) {
        m_secondsAtLimit = std::min(m_secondsAtLimit, m_trial.engineSeconds);
        draw(std::max(m_particles / (1.06 + 2 * loss), least), std::nullopt);
    } else if (mayBeBusy && pixelsMatter && m_level + 1 < m_levels.size() && !std::exchange(m_leftStutter, true)) {
        m_fallback = {rank() + 1};
        descend();
    } else {
        m_trial = {};
    }
}

void AutoQuality::restartFromTop() {
    m_level = 0;
    m_relaxedDeadline = 0;
    forgetIntervals();
    m_leftStutter = false;
    draw(m_levels.front().particles, kLongRise);
    m_trial.afterJump = true;
}

void AutoQuality::forgetIntervals() {
    std::ranges::for_each(m_levels, [](Level& level) { level.lateInterval = kNever; });
}

void AutoQuality::draw(double particles, std::optional<int> run) {
    m_trial = {.afterJump = run && particles > 1.5 * m_particles};
    m_particles = allowed(particles);
    m_run = run;
}

} // namespace gravwall
