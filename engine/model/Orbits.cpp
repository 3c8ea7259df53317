#include "engine/model/Orbits.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <span>

namespace gravwall {
namespace {

/// In short sides. It goes with the volume, within limits.
float discRadiusOf(double strength) {
    return static_cast<float>(std::clamp(0.11 * std::cbrt(strength), 0.014, 0.05));
}

} // namespace

layout::Orbits orbitsOf(const Physics& physics, glm::vec2 worldSize) {
    layout::Orbits orbits{};
    for (const Sun& sun : std::span(physics.suns).first(std::min(physics.suns.size(), kMaxSuns))) {
        orbits.suns[orbits.sunCount++] = {sun.position * worldSize, sun.strength, discRadiusOf(sun.strength)};
        orbits.strength += static_cast<float>(sun.strength);
    }
    const std::span suns(orbits.suns, orbits.sunCount);
    for (const glm::vec4& sun : suns) {
        orbits.centre += glm::vec2(sun) * (sun.z / orbits.strength);
    }
    orbits.softeningSquared = static_cast<float>(std::pow(effectiveSoftening(physics), 2));
    for (const glm::vec4& sun : suns) {
        const glm::vec2 aside = glm::vec2(sun) - orbits.centre;
        orbits.softeningSquared += glm::dot(aside, aside) * (sun.z / orbits.strength);
    }
    return orbits;
}

} // namespace gravwall
