#include "engine/model/AutoQuality.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gravwall {
namespace {

struct Level {
    float scale;
    bool effects;

    /// The cost of the pixel passes, relative to the first level.
    [[nodiscard]] double cost() const { return (0.08 + 0.92 * scale * scale) * (effects ? 1 : 0.7); }
};
constexpr std::array<Level, 8> kLevels{{{1, true},
                                        {0.8F, true},
                                        {2.0F / 3, true},
                                        {0.5F, true},
                                        {0.4F, true},
                                        {1.0F / 3, true},
                                        {0.25F, true},
                                        {0.25F, false}}};

/// The rest of a frame is for Qt, the compositor, and a crowd larger than the ten hands that every step pays for.
constexpr double kBudgetShare = 0.75;
constexpr double kPixelShare = 0.65;
constexpr double kLeastShare = 0.45;
constexpr double kSuspiciousStep = 0.03;
constexpr double kWindowSeconds = 0.2;
constexpr double kSearchSeconds = 8;
constexpr double kOverloadSeconds = 1.5;
constexpr double kFirstPatience = 20;
constexpr double kLongestPatience = 1800;
constexpr double kLeastParticles = 65536;
/// A frame that took this long without the GPU being busy was a stall or a dark screen, and says nothing of cost.
constexpr double kStallSeconds = 0.4;

double median(std::vector<double>& values) {
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace

void AutoQuality::setGoal(const QualityGoal& goal) {
    if (goal != m_goal || m_patience == 0) {
        m_goal = goal;
        searchAgain();
    }
}

void AutoQuality::searchAgain() {
    m_searchLeft = kSearchSeconds;
    m_patience = kFirstPatience;
    m_share = m_distrust = 1;
    m_window = {};
    m_framesToSkip = 2;
}

Quality AutoQuality::quality() const {
    const Level level = m_goal.fixedScale ? Level{*m_goal.fixedScale, true} : kLevels.at(m_level);
    return {m_goal.fixedParticles.value_or(std::min(m_particles, m_goal.maxParticles)), level.scale, level.effects};
}

void AutoQuality::addFrame(double interval, const std::optional<PassTimes>& times) {
    if (m_framesToSkip > 0) {
        --m_framesToSkip;
        return;
    }
    if (interval > kStallSeconds && (!times || times->total() < interval / 4)) {
        return;
    }
    m_window.seconds += interval;
    m_window.intervals.push_back(interval);
    if (times) {
        m_window.steps.push_back(times->step);
        m_window.pixels.push_back(times->pixels());
    }
    if (m_window.seconds >= kWindowSeconds && m_window.steps.size() >= 3) {
        const Quality before = quality();
        judge(median(m_window.intervals), m_distrust * median(m_window.steps), median(m_window.pixels));
        m_window = {};
        m_framesToSkip = quality() == before ? 0 : 2; // Timers lag, and the first frames pay for allocation.
    }
}

void AutoQuality::judge(double interval, double step, double pixels) {
    const double seconds = m_window.seconds;
    const double fullBudget = kBudgetShare * m_goal.frameSeconds;
    const double work = step + pixels;
    const double load = work / (m_share * fullBudget);
    const bool late = interval > 1.04 * m_goal.frameSeconds;
    const bool searching = m_searchLeft > 0;
    m_searchLeft = std::max(m_searchLeft - seconds, 0.0);
    m_overloadedFor = late || work > 0.93 * m_goal.frameSeconds ? m_overloadedFor + seconds : 0;
    m_underloadedFor = !late && load < 0.65 ? m_underloadedFor + seconds : 0;
    m_smoothFor = late ? 0 : m_smoothFor + seconds;

    if (m_overloadedFor >= (searching ? 2 * kWindowSeconds : kOverloadSeconds)) {
        if (late && m_share == kLeastShare && step < kSuspiciousStep * m_goal.frameSeconds) {
            // No overhead explains this: the driver's timers leave out part of the step.
            m_distrust *= (interval - pixels) / std::max(step, 1e-7);
            step = interval - pixels;
            m_share = 1;
        } else if (late && load < 1.15) {
            // Late although the engine kept to its budget: the rest of the frame takes more than was left for it.
            const double left = 0.94 * m_goal.frameSeconds - (interval - work);
            m_share = std::max(std::clamp(left / fullBudget, 0.75 * m_share, 0.95 * m_share), kLeastShare);
        }
        refit(step, pixels, false);
        m_overloadedFor = 0;
        m_patience = searching ? m_patience : std::min(2 * m_patience, kLongestPatience);
    } else if (searching) {
        refit(step, pixels, !late);
    } else if (m_underloadedFor >= m_patience) {
        m_searchLeft = kSearchSeconds / 2;
    } else if (m_smoothFor >= kLongestPatience) {
        // Whatever took the time may have gone, so ask for a little of it back, and be quicker to use it.
        m_share = std::min(1.1 * m_share, 1.0);
        m_patience = std::max(m_patience / 2, kFirstPatience);
        m_smoothFor = 0;
    }
}

std::size_t AutoQuality::levelFor(double pixels, double allowance, bool mayRise) const {
    const double fullCost = pixels / kLevels.at(m_level).cost();
    std::size_t level = mayRise && m_level > 0 ? m_level - 1 : m_level;
    // Rising needs room to spare, and the effects are the last thing to be given up.
    const auto margin = [&] { return (level < m_level ? 1.15 : 1.0) * (level + 2 == kLevels.size() ? 0.7 : 1.0); };
    while (level + 1 < kLevels.size() && margin() * fullCost * kLevels.at(level).cost() > allowance) {
        ++level;
    }
    return level;
}

void AutoQuality::refit(double step, double pixels, bool mayRise) {
    const double budget = m_share * kBudgetShare * m_goal.frameSeconds;
    if (!m_goal.fixedScale) {
        // Where a fixed count alone overruns the frame, pixels are not the cost and a coarse picture would not help.
        const double allowance = m_goal.fixedParticles ? std::max(budget - step, 0.5 * step) : kPixelShare * budget;
        const std::size_t level = levelFor(pixels, allowance, mayRise);
        pixels *= kLevels.at(level).cost() / kLevels.at(m_level).cost();
        m_level = level;
    }
    if (!m_goal.fixedParticles) {
        const double room = std::max(budget - pixels, 0.25 * budget);
        const double factor = std::clamp(room / std::max(step, 1e-7), 0.3, mayRise ? 1.6 : 1.0);
        if (std::abs(factor - 1) > 0.08) {
            const double wanted = std::max(factor * quality().particles, kLeastParticles);
            m_particles = static_cast<std::uint32_t>(std::min<double>(wanted, m_goal.maxParticles));
        }
    }
}

} // namespace gravwall
