#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <vector>

namespace gravwall {

/// The size to make a sky for. A window that is being dragged to a new size stretches the sky that it has.
glm::vec2 skySizeFor(glm::vec2 worldSize);

/// What a particle's home does to its light, as SKY_SIZE rows of SKY_SIZE RGBA texels over the whole picture.
/// Red is its gain in the nebula, where SKY_GAINS is 1 and the mean. Green is the nebula's hue, and blue the hue that
/// it has when coloured by home.
std::vector<std::uint8_t> skyTable(glm::vec2 worldSize, std::uint32_t seed);

} // namespace gravwall
