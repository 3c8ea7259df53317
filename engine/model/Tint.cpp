#include "engine/model/Tint.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace gravwall {
namespace {

/// At most. On a wall of 1080 lines, a texel is then exactly a pixel.
constexpr float kTexelsPerShortSide = 1080;

/// Colours times their weights, and those weights.
using ColourSums = Raster<glm::vec4>;

glm::vec3 colourBetween(const ColourSums& means, glm::vec2 texel) {
    const glm::ivec2 first(glm::floor(texel));
    const glm::vec2 share = texel - glm::vec2(first);
    const auto across = [&](int y) {
        return glm::mix(means.clamped({first.x, y}), means.clamped({first.x + 1, y}), share.x);
    };
    return glm::mix(across(first.y), across(first.y + 1), share.y);
}

/// Turns the sums into means. Where there is none, it takes the colour from a raster of half the size.
void spreadColours(ColourSums& sums) {
    ColourSums coarse((sums.size + 1) / 2);
    if (coarse.size == sums.size) {
        coarse.values[0] = glm::vec4(1);
    } else {
        forEachCell(sums.size, [&](glm::ivec2 at) { coarse[at / 2] += sums[at]; });
        spreadColours(coarse);
    }
    forEachCell(sums.size, [&](glm::ivec2 at) {
        if (sums[at].w > 0) {
            sums[at] /= sums[at].w;
        } else {
            const glm::vec3 nearby = colourBetween(coarse, (glm::vec2(at) - 0.5F) / 2.0F);
            sums[at] = {nearby / std::max({nearby.r, nearby.g, nearby.b}), 1};
        }
    });
}

} // namespace

Tint Tint::of(const Picture& picture, const glm::mat3x2& placement, glm::vec2 worldSize) {
    const float perShortSide = std::min(kTexelsPerShortSide, 1 / glm::length(placement[0]));
    const auto texelOf = [&](glm::vec2 pixel) { return perShortSide * (placement * glm::vec3(pixel, 1)); };
    const glm::vec2 start = texelOf({0, 0});
    const glm::vec2 end = texelOf(picture.inks.size);
    const glm::vec2 first = glm::floor(glm::min(start, end));
    ColourSums sums(glm::ivec2(glm::max(start, end) - first) + 1);
    forEachCell(picture.inks.size, [&](glm::ivec2 at) {
        const Picture::Ink ink = picture.inks[at];
        const glm::ivec2 texel(texelOf(glm::vec2(at) + 0.5F) - first);
        const auto light = static_cast<float>(ink.opacity * ink.tone);
        sums[glm::clamp(texel, glm::ivec2(0), sums.size - 1)] += light * glm::vec4(glm::vec3(ink.colour) / 255.0F, 1);
    });
    spreadColours(sums);

    Tint tint{.colours = Raster<glm::u8vec4>(sums.size),
              .corner = first / (perShortSide * worldSize),
              .size = glm::vec2(sums.size) / (perShortSide * worldSize)};
    std::ranges::transform(sums.values, tint.colours.values.begin(),
                           [](glm::vec4 colour) { return glm::u8vec4(255.0F * colour + 0.5F); });
    return tint;
}

} // namespace gravwall
