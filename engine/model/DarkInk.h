#pragma once

#include "engine/model/Raster.h"

#include <glm/ext/vector_uint4_sized.hpp>

namespace gravwall {

/// Makes a logo that was drawn for white paper fit a black wall. Dark ink that stands on the ground changes places
/// with the paper: it turns light, and the white that it encloses becomes ground. Other dark ink stays dark, as does a
/// plate that has white written on it.
void lightenForWall(Raster<glm::u8vec4>& pixels);

} // namespace gravwall
