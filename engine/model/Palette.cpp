#include "engine/model/Palette.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace gravwall {
namespace {

// The matrices that define Oklab (Björn Ottosson, 2020), written by rows and so applied from the right.
const glm::mat3 kConesFromLinear{0.4122214708F, 0.5363325363F, 0.0514459929F, 0.2119034982F, 0.6806995451F,
                                 0.1073969566F, 0.0883024619F, 0.2817188376F, 0.6299787005F};
const glm::mat3 kOklabFromCones{0.2104542553F, 0.7936177850F, -0.0040720468F, 1.9779984951F, -2.4285922050F,
                                0.4505937099F, 0.0259040371F, 0.7827717662F,  -0.8086757660F};

glm::vec3 encodedOf(std::uint32_t colour) {
    return glm::vec3((colour >> 16U) & 255U, (colour >> 8U) & 255U, colour & 255U) / 255.0F;
}

glm::vec3 oklabOf(glm::vec3 encoded) {
    const glm::vec3 cones = glm::convertSRGBToLinear(encoded) * kConesFromLinear;
    return glm::pow(cones, glm::vec3(1.0F / 3)) * kOklabFromCones;
}

glm::vec3 srgbOf(glm::vec3 oklab) {
    const glm::vec3 roots = oklab * glm::inverse(kOklabFromCones);
    return glm::convertLinearToSRGB(glm::clamp(roots * roots * roots * glm::inverse(kConesFromLinear), 0.0F, 1.0F));
}

/// Around the circle of hues, since the straight line between two colours passes nearer to grey than either.
glm::vec3 blend(glm::vec3 first, glm::vec3 second, float share) {
    const glm::vec3 from = oklabOf(first);
    const glm::vec3 to = oklabOf(second);
    const glm::vec2 chromas(std::hypot(from.y, from.z), std::hypot(to.y, to.z));
    const float arc = std::atan2(from.y * to.z - from.z * to.y, from.y * to.y + from.z * to.z);
    const float colourful = glm::smoothstep(0.0F, 0.06F, std::min(chromas.x, chromas.y));
    // Between hues that lie far apart are others that nobody chose, so it crosses those quickly.
    share =
        glm::mix(share, glm::smoothstep(0.38F, 0.62F, share), colourful * glm::smoothstep(1.2F, 2.0F, std::abs(arc)));
    const float chroma = glm::mix(chromas.x, chromas.y, share);
    // The paler a colour, the less its hue counts.
    const float hue = std::atan2(from.z, from.y) + arc * share * chromas.y / std::max(chroma, 1e-6F);
    const glm::vec3 colour = srgbOf({glm::mix(from.x, to.x, share), chroma * std::cos(hue), chroma * std::sin(hue)});

    // A yellow that is only as light as its neighbours is olive, so a hue on the way gets their strongest channel, and
    // their saturation.
    const auto peak = [](glm::vec3 of) { return std::max({of.r, of.g, of.b, 1e-6F}); };
    const auto saturation = [&](glm::vec3 of) { return std::max(1 - std::min({of.r, of.g, of.b}) / peak(of), 1e-6F); };
    const auto gainIn = [&](const auto& measure) {
        return 1 + colourful * std::max(glm::mix(measure(first), measure(second), share) / measure(colour) - 1, 0.0F);
    };
    return glm::max(glm::mix(glm::vec3(peak(colour)), colour, gainIn(saturation)), 0.0F) * gainIn(peak);
}

/// WCAG counts even a faint flicker as a flash if red is 80% or more of its light, so no colour is let get that far.
glm::vec3 shortOfSaturatedRed(glm::vec3 colour) {
    constexpr float kLeastOthers = 0.3F; // Green and blue together, relative to red.
    const glm::vec3 light = glm::convertSRGBToLinear(colour);
    const float missing = std::max(kLeastOthers * light.r - light.g - light.b, 0.0F);
    // Along the way that the colour already leans, towards orange or towards crimson, so that it stays vivid.
    const glm::vec2 lean = glm::vec2(light.g, light.b) + 1e-4F;
    return glm::convertLinearToSRGB(light + missing * glm::vec3(0, lean) / (lean.x + lean.y));
}

// The tone curve is 1 − exp(−kToe·stops − kShoulder·stops²).
constexpr float kToe = 0.24F;
constexpr float kShoulder = 0.11F;

/// The curve never reaches 1, so this much of it counts as a colour's full strength.
constexpr float kWhite = 0.92F;

float lightAt(float stops) {
    return 1 - std::exp(-kToe * stops - kShoulder * stops * stops);
}

/// Nearly linear around the resting density, so that grain averages to the same brightness as mist. Above that each
/// doubling of density adds light: first as colour, then, as on film, by bleaching towards white.
glm::vec3 exposed(glm::vec3 colour, float stops) {
    const float light = lightAt(stops);
    const float bleach = 1 - std::exp(-0.024F * std::pow(std::max(stops - 2.0F, 0.0F), 2.0F));
    // Dim colours are made deeper, or they would turn grey.
    const glm::vec3 deep = glm::pow(colour, glm::vec3(1.7F - 0.7F * light));
    const glm::vec3 hot = 1.0F - glm::pow(1.0F - deep, glm::vec3(1 + 2.5F * bleach));
    const glm::vec3 seen = shortOfSaturatedRed(light * glm::mix(hot, glm::vec3(1), bleach * bleach));
    // Next to black, rounding would leave red alone.
    return {seen.r, seen.g, std::max(seen.b, std::min(seen.r, 3.0F / 255))};
}

/// Appends a row of a tone table. `texelAt` takes a density in stops.
template <typename TexelAt> void addRow(std::vector<std::uint8_t>& bytes, int width, float stops, TexelAt texelAt) {
    for (int x = 0; x < width; ++x) {
        const glm::vec4 texel = texelAt(stops * static_cast<float>(x) / static_cast<float>(width));
        for (int channel = 0; channel < 4; ++channel) {
            bytes.push_back(static_cast<std::uint8_t>(std::lround(255 * texel[channel])));
        }
    }
}

} // namespace

const std::vector<NamedPalette>& builtInPalettes() {
    static const std::vector<NamedPalette> palettes{
        {"nebula", {0x2458ff, 0x00c4ff, 0x3a62ff, 0xb838ff, 0xff3a8c, 0xff8a24, 0xffd84a}},
        {"aurora", {0x2f6bff, 0x00c8d8, 0x14ff8c, 0xa8ff3d, 0xff4fc3, 0xc58cff}},
        {"ember", {0x6a2be0, 0xa428e0, 0xe028a0, 0xff4a5a, 0xff8a14, 0xffc83a, 0xfff0b0}},
        {"ocean", {0x2440ff, 0x0068ff, 0x00a0ff, 0x00d8e8, 0x20ffb0, 0xb0ff60, 0xffe060}},
        {"orchid", {0x4a38ff, 0x7a30ff, 0xc030ff, 0xff2fb4, 0xff6aa0, 0xb070ff, 0x40e0ff}},
        {"prism", {0x7040ff, 0x1f78ff, 0x00e0d0, 0x58ff3c, 0xffd91f, 0xff5a1f, 0xff2080}},
        {"gold", {0x2a48d8, 0x3088ff, 0xf4f4f4, 0xffc860, 0xffa01a, 0xffd257, 0xfff2c4}},
        {"glacier", {0x5a48ff, 0x2f6cff, 0x20a8ff, 0x50e8ff, 0x7aa0ff, 0xb070ff, 0xff70d0}},
        {"forest", {0x0080e0, 0x00b8b0, 0x00d070, 0x40e030, 0xc8f020, 0xffd21f, 0xff7a3a}},
        {"neon", {0xe01fb0, 0x8a2bff, 0x1f7aff, 0x00f0ff, 0x7dff5a, 0xfff75a}},
    };
    return palettes;
}

glm::vec3 paletteColour(const Palette& palette, float along) {
    const float place = std::clamp(along, 0.0F, 1.0F) * static_cast<float>(palette.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    const std::size_t after = std::min(before + 1, palette.size() - 1);
    return blend(encodedOf(palette[before]), encodedOf(palette[after]), place - std::floor(place));
}

float colourDifference(glm::vec3 first, glm::vec3 second) {
    return glm::distance(oklabOf(first), oklabOf(second));
}

Palette withoutStripes(Palette palette) {
    constexpr float kSwing = 0.1F; // In relative luminance, as WCAG counts a change.
    constexpr int kMostSwings = 4;
    const auto luminanceOf = [](std::uint32_t colour) {
        return glm::dot(glm::convertSRGBToLinear(encodedOf(colour)), glm::vec3(0.2126F, 0.7152F, 0.0722F));
    };
    int swings = 0;
    bool rising = false;
    float darkest = 1;
    float lightest = 0; // Both since the last swing.
    for (const std::uint32_t colour : palette) {
        const float luminance = luminanceOf(colour);
        const bool rose = (swings == 0 || !rising) && luminance >= darkest + kSwing;
        const bool swung = rose || ((swings == 0 || rising) && luminance <= lightest - kSwing);
        darkest = swung ? luminance : std::min(darkest, luminance);
        lightest = swung ? luminance : std::max(lightest, luminance);
        rising = swung ? rose : rising;
        swings += static_cast<int>(swung);
    }
    if (swings > kMostSwings) {
        std::ranges::stable_sort(palette, {}, luminanceOf);
    }
    return palette;
}

float densityFor(float tone) {
    const float depth = -std::log(1 - kWhite * tone);
    return std::exp2((std::sqrt(kToe * kToe + 4 * kShoulder * depth) - kToe) / (2 * kShoulder)) - 1;
}

std::vector<std::uint8_t> toneTable(const Palette& palette, int width, int height, float stops, Toning toning) {
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < height; ++y) {
        const glm::vec3 colour = paletteColour(palette, static_cast<float>(y) / static_cast<float>(height - 1));
        addRow(bytes, width, stops, [&](float level) {
            return glm::vec4(toning == Toning::Film ? exposed(colour, level) : colour * lightAt(level), 1);
        });
    }
    return bytes;
}

std::vector<std::uint8_t> toneTableAfterInk(const Palette& palette, int width, int height, float stops, int inkRows,
                                            float white) {
    const glm::vec3 first = paletteColour(palette, 0);
    const float exposure = densityFor(1) / white;
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < inkRows; ++y) {
        // Ink pales before it takes the palette's colour, since the straight way from orange to blue is through mud.
        const float along = static_cast<float>(y) / static_cast<float>(inkRows);
        const bool alt = getenv("ALT");
        const float plain = alt ? glm::smoothstep(0.1F, 1.0F, along) : glm::smoothstep(0.1F, 0.8F, along);
        const float ofPalette = alt ? plain : glm::smoothstep(0.4F, 1.0F, along);
        addRow(bytes, width, stops, [&](float level) {
            const float light = std::min(lightAt(std::log2(1 + exposure * (std::exp2(level) - 1))) / kWhite, 1.0F);
            // Black needs no tint, which saves the CPU engine from looking one up.
            return glm::vec4(glm::mix(glm::vec3(light), exposed(first, level), ofPalette), level > 0 ? plain : 1);
        });
    }
    const std::vector<std::uint8_t> rest = toneTable(palette, width, height - inkRows, stops);
    bytes.insert(bytes.end(), rest.begin(), rest.end());
    return bytes;
}

} // namespace gravwall
