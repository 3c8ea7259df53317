#pragma once

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/vec2.hpp>

#include <array>
#include <cstdint>

namespace gravwall {

namespace layout {

using glm::fract, glm::inversesqrt, glm::uint, glm::uvec2, glm::vec2;

#include "shaders/random.h"

} // namespace layout

using layout::homeOf, layout::randomPoint, layout::scramble, layout::toUnit;

/// How many of a field's first particles serve as parents to new ones, whose index modulo this names theirs. It is a
/// Padovan number, since the homes of two particles that lie that far apart in order are close together.
constexpr std::uint32_t parentsAmong(std::uint32_t count) {
    std::array<std::uint64_t, 3> last{1, 1, 1};
    while (last[0] + last[1] <= count) {
        last = {last[1], last[2], last[0] + last[1]};
    }
    return count == 0 ? 0 : static_cast<std::uint32_t>(last[2]);
}

} // namespace gravwall
