#pragma once

#include "engine/model/Raster.h"

#include <glm/ext/vector_uint4_sized.hpp>

namespace gravwall {

/// Makes a logo that was drawn for white paper fit a black wall. Dark ink that stands on the ground is brought to full
/// strength, and black to white. What stands on other ink stays as much darker than that as it was.
void lightenForWall(Raster<glm::u8vec4>& pixels);

} // namespace gravwall
