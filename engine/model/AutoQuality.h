#pragma once

#include "engine/model/Frame.h"

#include <vector>

namespace gravwall {

struct Quality {
    std::uint32_t particles = 131072;
    float renderScale = 1;
    bool effects = true; ///< Whether glow and smoothing can be afforded.

    bool operator==(const Quality&) const = default;
};

/// What the controller has to reach, and what it may change to get there.
struct QualityGoal {
    double frameSeconds = 1.0 / 60;
    std::optional<std::uint32_t> fixedParticles;
    std::optional<float> fixedScale;
    std::uint32_t maxParticles = 1U << 30U;

    bool operator==(const QualityGoal&) const = default;
};

/// Finds the most particles, and the finest picture, that hold the frame rate. See docs/performance.md.
class AutoQuality {
public:
    /// A new goal starts a new search, from the present quality.
    void setGoal(const QualityGoal& goal);
    /// Starts a new search, because something that sets the cost of a frame has changed.
    void searchAgain();
    /// Takes the time since the frame before, and the GPU's share of it if that was measured.
    void addFrame(double interval, const std::optional<PassTimes>& times);

    [[nodiscard]] Quality quality() const;

private:
    struct Window {
        double seconds = 0;
        std::vector<double> intervals, steps, pixels;
    };

    void judge(double interval, double step, double pixels);
    void refit(double step, double pixels, bool mayRise);
    [[nodiscard]] std::size_t levelFor(double pixels, double allowance, bool mayRise) const;

    QualityGoal m_goal;
    std::uint32_t m_particles = Quality{}.particles;
    std::size_t m_level = 0;
    double m_share = 1;    ///< How much of the usual budget has proved to be there.
    double m_distrust = 1; ///< How many times longer the GPU takes than its timers say.
    double m_searchLeft = 0;
    double m_overloadedFor = 0;
    double m_underloadedFor = 0;
    double m_smoothFor = 0;
    double m_patience = 0; ///< Seconds of slack before quality rises; doubles whenever quality has to fall.
    int m_framesToSkip = 0;
    Window m_window;
};

} // namespace gravwall
