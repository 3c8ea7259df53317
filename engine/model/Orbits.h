#pragma once

#include "engine/model/Layout.h"
#include "engine/model/Physics.h"

namespace gravwall {

/// The suns, and the one mass that stands for them all when a particle is put into orbit.
layout::Orbits orbitsOf(const Physics& physics, glm::vec2 worldSize);

} // namespace gravwall
