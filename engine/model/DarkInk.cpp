#include "engine/model/DarkInk.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>

namespace gravwall {
namespace {

// Of 255.
constexpr int kBlack = 51;
constexpr int kDark = 128;
constexpr int kPale = 180;

int strongestOf(glm::u8vec4 pixel) {
    return std::max({pixel.r, pixel.g, pixel.b});
}

bool isDarkInk(glm::u8vec4 pixel) {
    return pixel.a > 0 && strongestOf(pixel) < kDark;
}

glm::u8vec4 brightened(glm::u8vec4 pixel, int white) {
    return {glm::min(glm::ivec3(pixel) * 255 / white, 255), pixel.a};
}

/// Dark ink that hangs together, and what lies along its outline.
struct Patch {
    std::vector<glm::ivec2> cells;
    int outline = 0;
    int onGround = 0;
    int onPale = 0;

    /// White that is cut out of it would be lost.
    [[nodiscard]] bool standsOnGround() const { return onGround >= 0.55 * outline && onPale <= 0.03 * outline; }
};

Patch patchFrom(glm::ivec2 first, const Raster<glm::u8vec4>& pixels, Raster<std::uint8_t>& seen) {
    constexpr int kBeyondTheBlend = 3;
    const auto pixelAt = [&](glm::ivec2 at) {
        return at == glm::clamp(at, {0, 0}, pixels.size - 1) ? pixels[at] : glm::u8vec4(0);
    };
    Patch patch{.cells = {first}};
    seen[first] = 1;
    for (std::size_t next = 0; next < patch.cells.size(); ++next) {
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 beside = patch.cells[next] + step;
            if (!isDarkInk(pixelAt(beside))) {
                const glm::u8vec4 beyond = pixelAt(beside + kBeyondTheBlend * step);
                const bool isGround = std::min(pixelAt(beside).a, beyond.a) < 128;
                ++patch.outline;
                patch.onGround += isGround ? 1 : 0;
                patch.onPale += !isGround && std::min({beyond.r, beyond.g, beyond.b}) > kPale ? 1 : 0;
            } else if (seen[beside] == 0) {
                seen[beside] = 1;
                patch.cells.push_back(beside);
            }
        }
    }
    return patch;
}

/// The tone that a twentieth of the ink that is not dark reaches.
int brightestTone(const Raster<glm::u8vec4>& pixels) {
    std::array<int, 256> counts{};
    int all = 0;
    for (const glm::u8vec4 pixel : pixels.values) {
        const int counted = pixel.a > 127 && !isDarkInk(pixel) ? 1 : 0;
        counts[strongestOf(pixel)] += counted;
        all += counted;
    }
    int tone = 255;
    for (int passed = counts[tone]; 20 * passed < all; passed += counts[tone]) {
        --tone;
    }
    return tone;
}

} // namespace

void lightenForWall(Raster<glm::u8vec4>& pixels) {
    const Raster<glm::u8vec4> before = pixels;
    const int white = brightestTone(before);
    std::ranges::transform(before.values, pixels.values.begin(),
                           [=](glm::u8vec4 pixel) { return brightened(pixel, white); });
    Raster<std::uint8_t> seen(pixels.size);
    forEachCell(pixels.size, [&](glm::ivec2 first) {
        if (seen[first] != 0 || !isDarkInk(before[first])) {
            return;
        }
        if (const Patch patch = patchFrom(first, before, seen); patch.standsOnGround()) {
            for (const glm::ivec2 cell : patch.cells) {
                const int tone = strongestOf(before[cell]);
                pixels[cell] =
                    tone < kBlack ? glm::u8vec4(255, 255, 255, before[cell].a) : brightened(before[cell], tone);
            }
        }
    });
}

} // namespace gravwall
