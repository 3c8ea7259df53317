#pragma once

#include "engine/model/Quality.h"
#include "engine/model/Timing.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace gravwall {

/// What the controller has to reach, and what it may change to get there.
struct QualityGoal {
    double frameSeconds = 1.0 / 60;
    /// If set, the rate falls in whole fractions, as far as the one nearest to this, before the field gets sparse or
    /// the picture coarse.
    std::optional<double> slowestFrameSeconds;
    std::optional<std::uint32_t> fixedParticles;
    std::optional<float> fixedScale;
    std::uint32_t maxParticles = 1U << 30U;
    glm::ivec2 pixels{1, 1}; ///< At full scale.

    bool operator==(const QualityGoal&) const = default;
};

/// Finds the finest picture, and then the most particles, whose frames are on time. It has no model of what a frame
/// costs: it tries a quality, and reads the clock. See docs/quality.md.
class AutoQuality {
public:
    AutoQuality() { setGoal({}); }

    /// A new goal starts a new search.
    void setGoal(const QualityGoal& goal);
    /// Searches from the present quality, because something that sets the cost of a frame has changed.
    void searchAgain();
    /// Takes the time since the frame before, and any timing that has arrived with it.
    void addFrame(double interval, const std::optional<Timing>& timing);

    [[nodiscard]] Quality quality() const;
    /// The interval at which frames should be started.
    [[nodiscard]] double frameSeconds() const { return m_levels[m_level].frameSeconds; }
    /// The interval that counts as on time. It is longer than frameSeconds() where no level can keep that.
    [[nodiscard]] double deadline() const { return std::max(frameSeconds(), m_relaxedDeadline); }
    [[nodiscard]] bool searching() const { return m_run.has_value(); }

private:
    /// A rate and a picture.
    struct Level {
        double frameSeconds;
        float scale;
        bool effects;
        double particles;    ///< A search gives the level up if it cannot draw so many.
        double lateInterval; ///< With which it failed on the way down; infinite if it has not.
    };
    /// The frames since the quality last changed.
    struct Trial {
        bool afterJump = false; ///< Whether that was a large rise.
        int frames = 0;
        double seconds = 0;
        double lost = 0;          ///< Frames that were missed and not made up, less the share that is tolerated.
        int losingFrames = 0;     ///< Since `lost` was last zero.
        double losingSeconds = 0; ///< Likewise.
        /// Running means of the timers, each with the cost of showing a frame.
        double engineSeconds = 0, pixelSeconds = 0;
        bool byDriver = true;
    };
    /// Where the wall was when the better levels last failed.
    struct Fallback {
        std::size_t rank = 0;
        double limit = 0; ///< 0 until a search there has ended.
    };

    /// 0 is the best. Every level with a relaxed deadline comes after every level without.
    [[nodiscard]] std::size_t rank() const { return m_level + (m_relaxedDeadline > 0 ? m_levels.size() : 0); }
    /// The nearest count that the goal allows.
    [[nodiscard]] double allowed(double particles) const;
    /// The factor on the count, up or down, that takes the engine's time towards the deadline.
    [[nodiscard]] double stepToFill() const;

    void record(double interval, const std::optional<Timing>& timing);
    void endTrialIfDue();
    void fall();
    void descend();
    void settle();
    void awaitRetry(double interval);
    void answerLoss();
    void restartFromTop();
    void forgetIntervals();
    void draw(double particles, std::optional<int> run);

    QualityGoal m_goal;
    std::vector<Level> m_levels; ///< The best first.
    std::size_t m_level = 0;
    double m_particles = 0;
    /// During a search, the trials in a row that were on time; -1 once one has been late.
    std::optional<int> m_run;
    Trial m_trial;
    Fallback m_fallback;
    bool m_mayAscend = false;   ///< Whether the search may end by trying the better levels again.
    bool m_leftStutter = false; ///< Whether a level has been given up for a few late frames.
    bool m_overloaded = false;  ///< Whether quality has fallen since the last try for more.
    double m_relaxedDeadline = 0;
    double m_limit = 0;          ///< The most particles that the last search found on time.
    double m_secondsAtLimit = 0; ///< What the timers read there.
    double m_patience = 0;       ///< Seconds to wait before trying for more.
    double m_waited = 0;
};

} // namespace gravwall
