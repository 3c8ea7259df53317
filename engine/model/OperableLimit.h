#pragma once

#include "engine/model/Quality.h"
#include "engine/model/Timing.h"

#include <deque>
#include <optional>

namespace gravwall {

/// Keeps the wall fast enough for the knock and the panel, whatever quality is asked of it. See docs/quality.md.
class OperableLimit {
public:
    /// `pixels` is the picture's size at full scale.
    void addTiming(const Timing& timing, Quality wanted, glm::ivec2 pixels);

    /// What may be drawn of `wanted`. With `inSteps`, a count far above the last that was timed is approached so.
    [[nodiscard]] Quality applyTo(Quality wanted, bool inSteps) const;
    /// Whether the wall draws less than it should, because it would be too slow.
    [[nodiscard]] bool holding() const { return m_hold.has_value(); }
    /// About the most that this machine draws without being held, as it is used now.
    [[nodiscard]] double maxOperableParticles() const { return m_maxOperable; }

private:
    /// Even a software renderer draws this many within a second.
    static constexpr double kUntimedParticles = 1U << 21U;

    /// In seconds, as a frame with that many particles was timed.
    struct Cost {
        std::uint32_t particles;
        double perParticle, perPixel;

        [[nodiscard]] double of(double count, double pixels) const { return count * perParticle + pixels * perPixel; }
    };

    std::deque<Cost> m_recent;
    std::optional<glm::dvec2> m_hold; ///< The most particles, and the highest scale.
    double m_reach = kUntimedParticles;
    double m_maxOperable = 1e6;
};

} // namespace gravwall
