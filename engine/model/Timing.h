#pragma once

#include <glm/vec2.hpp>

#include <cstdint>

namespace gravwall {

/// Seconds that an engine spent.
struct PassTimes {
    double step = 0; ///< Includes the splat.
    double effects = 0;
    double compose = 0;

    [[nodiscard]] double pixels() const { return effects + compose; }
    [[nodiscard]] double total() const { return step + pixels(); }
};

/// What a frame was asked to do.
struct Workload {
    std::uint32_t particles = 1;
    glm::ivec2 size{1, 1};
    int steps = 1;

    bool operator==(const Workload&) const = default;
};

/// The cost of a particle in a frame of that many steps, where one step costs 1. Fetching and drawing it are paid once.
/// The share that repeats is taken as a half: it is less where memory sets the pace, and more under a crowd.
constexpr double costOfSteps(int steps) {
    return 0.5 + 0.5 * steps;
}

/// A measurement, with the work that it is of. It may arrive some frames later, when the work has changed.
struct Timing {
    Workload work;
    PassTimes times;
    double showing = 0;    ///< The seconds that the same processor took to show a recent frame.
    bool byDriver = false; ///< Whether a driver's timers measured it. They may read anything.

    /// In a frame of one step.
    [[nodiscard]] double secondsPerParticle() const { return times.step / (work.particles * costOfSteps(work.steps)); }
};

} // namespace gravwall
