#pragma once

#include "engine/model/Palette.h"
#include "engine/model/Raster.h"

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

namespace gravwall {

/// A picture as particles can show it. A particle has an amount of light and one number for its hue, so for particles
/// that carry the picture's colours with them, those are strung on a palette of its own.
struct Picture {
    /// Each is from 0 to 255.
    struct Ink {
        std::uint8_t opacity = 0;
        std::uint8_t tone = 0; ///< Its strongest channel.
        std::uint8_t hue = 0;  ///< Its place in `colours`.
        glm::u8vec3 colour{};  ///< At full strength.
    };

    /// `pixels` are sRGB with alpha, not premultiplied. Some must be more than half opaque.
    static Picture from(Raster<glm::u8vec4> pixels);

    Raster<Ink> inks;
    Palette colours;     ///< One for each row of the tone table, at full strength. Text has none.
    bool isLogo = false; ///< It stands on a ground, or has a few even colours.
};

/// Whether a few colours make up nearly all that is opaque.
bool hasFlatColours(const Raster<glm::u8vec4>& pixels);

} // namespace gravwall
