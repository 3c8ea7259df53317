#pragma once

#include "engine/model/Layout.h"
#include "engine/model/Random.h"

#include <glm/glm.hpp>

namespace gravwall::layout {

using glm::abs, glm::clamp, glm::dot, glm::length, glm::max, glm::min, glm::mix, glm::smoothstep, glm::vec3;
using std::exp, std::exp2, std::floor, std::log2, std::pow, std::sin, std::sqrt;

#include "shaders/formulas.h"

} // namespace gravwall::layout
