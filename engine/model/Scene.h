#pragma once

#include "engine/model/Physics.h"

#include <vector>

namespace gravwall {

struct Waypoint {
    double seconds = 0;
    glm::vec2 position{};
};

/// A hand is down from its first waypoint to its last. Never empty, and in order of time.
using HandPath = std::vector<Waypoint>;

/// Scripted hands, and optionally the particles that they act on.
struct Scene {
    std::vector<HandPath> paths;
    std::vector<Particle> particles;

    [[nodiscard]] std::vector<Hand> handsAt(double seconds) const;
    /// When the last hand lifts.
    [[nodiscard]] double duration() const;
};

} // namespace gravwall
