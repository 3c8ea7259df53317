#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace gravwall::layout {

using glm::ivec2;
using glm::vec2;
using glm::vec4;
using uint = std::uint32_t;

#include "shaders/layout.h"

static_assert((sizeof(Ripple) | sizeof(Grip) | sizeof(Halo) | sizeof(Orbits) | sizeof(Motion) | sizeof(Drawing)) % 16 ==
                  0,
              "std140 rounds a struct up to 16 bytes");

template <typename Integer> constexpr Integer roundUp(Integer value, Integer multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

} // namespace gravwall::layout
