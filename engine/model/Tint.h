#pragma once

#include "engine/model/Picture.h"

#include <glm/mat3x2.hpp>

namespace gravwall {

/// A picture's own colours, fixed to its place on the wall like a sheet of stained glass.
///
/// A cell holds one mean hue. If the picture's colours and the palette shared that scale, each mix of the two would
/// show all the colours in between. So the scale holds the palette alone, after a few rows that lead to it from white.
/// A particle of the picture has the hue 0 while it is at home, and climbs to the palette as it strays. A pixel whose
/// mean hue lies in those rows therefore holds ink, and its white is multiplied by the tint.
struct Tint {
    /// `placement` leads from the picture's pixels to short sides, and turns by whole quarters.
    static Tint of(const Picture& picture, const glm::mat3x2& placement, glm::vec2 worldSize);

    /// sRGB at full strength, since the particles give the light. Where there is no ink, it has that of the ink nearby.
    Raster<glm::u8vec4> colours;
    glm::vec2 corner{}; ///< In fractions of the wall,
    glm::vec2 size{};   ///< as this is. Beyond it, the colours of its rim go on.
    float white = 1;    ///< The density that shows a colour at full strength.
};

} // namespace gravwall
