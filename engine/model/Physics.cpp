#include "engine/model/Physics.h"

#include <algorithm>
#include <cmath>

namespace gravwall {

Steps stepsFor(double elapsedSeconds) {
    // The slack keeps a jittery 60 Hz display at one step.
    constexpr double kSlack = 0.15;
    const int count = std::max(1, static_cast<int>(std::ceil(60 * elapsedSeconds - kSlack)));
    return {count, elapsedSeconds / count};
}

double effectiveSoftening(const Physics& physics) {
    double strongest = std::abs(physics.strength);
    for (const Sun& sun : physics.suns) {
        strongest = std::max(strongest, sun.strength);
    }
    return std::max(physics.softening, std::pow(strongest / 3600, 1 / (physics.falloff + 1)));
}

glm::vec2 worldSizeOf(glm::vec2 picture) {
    const glm::vec2 size{std::max(picture.x, 1.0F), std::max(picture.y, 1.0F)};
    return size / std::min(size.x, size.y);
}

} // namespace gravwall
