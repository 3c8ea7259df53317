#include "engine/model/Palette.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>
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

std::uint32_t packed(glm::vec3 encoded) {
    const glm::uvec3 bytes(255.0F * glm::clamp(encoded, 0.0F, 1.0F) + 0.5F);
    return bytes.r << 16U | bytes.g << 8U | bytes.b;
}

glm::vec3 oklabOf(glm::vec3 encoded) {
    const glm::vec3 cones = glm::convertSRGBToLinear(encoded) * kConesFromLinear;
    return glm::pow(cones, glm::vec3(1.0F / 3)) * kOklabFromCones;
}

glm::vec3 srgbOf(glm::vec3 oklab) {
    const glm::vec3 roots = oklab * glm::inverse(kOklabFromCones);
    return glm::convertLinearToSRGB(glm::clamp(roots * roots * roots * glm::inverse(kConesFromLinear), 0.0F, 1.0F));
}

float peakOf(glm::vec3 colour) {
    return std::max({colour.r, colour.g, colour.b, 1e-6F});
}

float leastOf(glm::vec3 colour) {
    return std::min({colour.r, colour.g, colour.b});
}

float saturationOf(glm::vec3 colour) {
    return std::max(1 - leastOf(colour) / peakOf(colour), 1e-6F);
}

/// The colour at full strength and saturation.
glm::vec3 pureHueOf(glm::vec3 colour) {
    return (colour - leastOf(colour)) / std::max(peakOf(colour) - leastOf(colour), 1e-6F);
}

/// From 0 for two colours whose hues are near, or of which one is grey, to 1 for those that lie far apart.
float oppositionOf(glm::vec3 first, glm::vec3 second) {
    const glm::vec3 from = oklabOf(first);
    const glm::vec3 to = oklabOf(second);
    const float arc = std::atan2(from.y * to.z - from.z * to.y, from.y * to.y + from.z * to.z);
    const float chroma = std::min(std::hypot(from.y, from.z), std::hypot(to.y, to.z));
    return glm::smoothstep(0.0F, 0.06F, chroma) * glm::smoothstep(1.2F, 2.0F, std::abs(arc));
}

/// Around the circle of hues, since the straight line between two colours passes nearer to grey than either.
glm::vec3 blend(glm::vec3 first, glm::vec3 second, float share) {
    const glm::vec3 from = oklabOf(first);
    const glm::vec3 to = oklabOf(second);
    const glm::vec2 chromas(std::hypot(from.y, from.z), std::hypot(to.y, to.z));
    const float arc = std::atan2(from.y * to.z - from.z * to.y, from.y * to.y + from.z * to.z);
    const float colourful = glm::smoothstep(0.0F, 0.06F, std::min(chromas.x, chromas.y));
    // Between hues that lie far apart are others that nobody chose, so it crosses those quickly.
    share = glm::mix(share, glm::smoothstep(0.38F, 0.62F, share), oppositionOf(first, second));
    const float chroma = glm::mix(chromas.x, chromas.y, share);
    // The paler a colour, the less its hue counts.
    const float hue = std::atan2(from.z, from.y) + arc * share * chromas.y / std::max(chroma, 1e-6F);
    const glm::vec3 colour = srgbOf({glm::mix(from.x, to.x, share), chroma * std::cos(hue), chroma * std::sin(hue)});

    // A yellow that is only as light as its neighbours is olive, so a hue on the way gets their strongest channel, and
    // their saturation.
    const auto gainIn = [&](const auto& measure) {
        return 1 + colourful * std::max(glm::mix(measure(first), measure(second), share) / measure(colour) - 1, 0.0F);
    };
    return glm::max(glm::mix(glm::vec3(peakOf(colour)), colour, gainIn(saturationOf)), 0.0F) * gainIn(peakOf);
}

/// `shown`, turned as far as it takes to lie within 6 degrees of the hue of `chosen`.
glm::vec3 nearHueOf(glm::vec3 chosen, glm::vec3 shown) {
    constexpr float kLeeway = 6.0F / 60;
    const glm::vec3 shape = pureHueOf(chosen);
    const float range = peakOf(shown) - leastOf(shown);
    return glm::clamp(shown, leastOf(shown) + range * (shape - kLeeway), leastOf(shown) + range * (shape + kLeeway));
}

/// WCAG counts even a faint flicker as a flash if red is 80% or more of its light, so no colour is let get that far.
/// It leans towards orange or crimson as far as its hue may, and pales for the rest.
glm::vec3 shortOfSaturatedRed(glm::vec3 chosen, glm::vec3 colour) {
    constexpr float kLeastOthers = 0.28F; // Green and blue together, relative to red.
    const auto missingIn = [](glm::vec3 light) { return std::max(kLeastOthers * light.r - light.g - light.b, 0.0F); };
    const auto toppedUp = [&](glm::vec3 of, bool leans) {
        const glm::vec3 light = glm::convertSRGBToLinear(of);
        const glm::vec2 way = leans ? glm::vec2(light.g + 0.1F * light.r, light.b) + 1e-6F : glm::vec2(1);
        return glm::convertLinearToSRGB(light + missingIn(light) * glm::vec3(0, way) / (way.x + way.y));
    };
    if (std::max(colour.g, colour.b) > 0.6F * colour.r) {
        return nearHueOf(chosen, colour);
    }
    return nearHueOf(chosen, toppedUp(nearHueOf(chosen, toppedUp(colour, true)), false));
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
    const float squared = std::pow(std::max(stops - 2.6F, 0.0F), 2.0F);
    const float excess = squared * (0.12F + 0.0006F * squared);
    const float bleach = excess / (1 + excess);
    // Dim colours are made deeper, or they would turn grey.
    const glm::vec3 deep = glm::pow(colour, glm::vec3(1.7F - 0.7F * light));
    const glm::vec3 hot = 1.0F - glm::pow(1.0F - deep, glm::vec3(1 + 2.5F * bleach));
    const glm::vec3 seen = shortOfSaturatedRed(colour, light * glm::mix(hot, glm::vec3(1), bleach * bleach));
    // Next to black, rounding would leave red alone.
    return {seen.r, seen.g, std::max(seen.b, std::min(seen.r, 3.0F / 255))};
}

/// For each of a row of colours, the place in it of the darker ones nearby. No pale colour may lie on the way there.
std::vector<float> shadowsIn(const std::vector<glm::vec3>& colours) {
    constexpr float kReach = 0.45F;    // In lengths of the row.
    constexpr float kDarkness = 0.05F; // A colour that is less light by this counts e times as much.
    const auto count = static_cast<int>(colours.size());
    std::vector<float> weights(count);
    std::ranges::transform(colours, weights.begin(),
                           [&](glm::vec3 of) { return std::exp(-oklabOf(of).x / kDarkness); });
    std::vector<float> shadows;
    for (int from = 0; from < count; ++from) {
        glm::vec2 sum = weights[from] * glm::vec2(from, 1);
        for (const int way : {-1, 1}) {
            float open = 1;
            for (int to = from + way; to >= 0 && to < count; to += way) {
                open = std::min(open, glm::smoothstep(0.4F, 0.65F, saturationOf(colours[to])));
                const float gap = static_cast<float>(to - from) / (kReach * static_cast<float>(count));
                sum += open * weights[to] * std::exp(-2 * gap * gap) * glm::vec2(to, 1);
            }
        }
        // Within one hue it would gain nothing, and hands that differ in lightness would look alike.
        const float turn = glm::distance(pureHueOf(colours[from]), pureHueOf(colours[std::lround(sum.x / sum.y)]));
        shadows.push_back(glm::mix(static_cast<float>(from), sum.x / sum.y, glm::smoothstep(0.03F, 0.15F, turn)));
    }
    return shadows;
}

/// Opposite colours then meet softly, as lights do, and not at a hard rim of hues that nobody chose.
Palette withWhiteBetweenOpposites(const Palette& palette) {
    constexpr std::array kWhiteness{0.0F, 0.0F, 0.0F, 0.3F, 1.0F, 0.3F, 0.0F, 0.0F};
    constexpr int kSteps = std::ssize(kWhiteness);
    Palette finer;
    bool anyOpposite = false;
    for (std::size_t at = 0; at + 1 < palette.size(); ++at) {
        const glm::vec3 first = encodedOf(palette[at]);
        const glm::vec3 second = encodedOf(palette[at + 1]);
        const bool opposite = oppositionOf(first, second) > 0.7F;
        anyOpposite = anyOpposite || opposite;
        for (int step = 0; step < kSteps; ++step) {
            finer.push_back(packed(opposite
                                       ? glm::mix(2 * step < kSteps ? first : second, glm::vec3(1), kWhiteness.at(step))
                                       : blend(first, second, static_cast<float>(step) / kSteps)));
        }
    }
    finer.push_back(palette.back());
    return anyOpposite ? finer : palette;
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
        {"aurora", {0x8a3cff, 0x2f6bff, 0x00c8d8, 0x14ff8c, 0x50ff50, 0xb8ff4a}},
        {"ember", {0x6a2be0, 0xa428e0, 0xe028a0, 0xff4a5a, 0xff8a14, 0xffc83a, 0xfff0b0}},
        {"fire", {0xff7400, 0xff8000, 0xff8c00, 0xff9c08, 0xffb420, 0xffe890}},
        {"ocean", {0x2440ff, 0x0068ff, 0x00a0ff, 0x00d8e8, 0x20ffb0, 0xb0ff60, 0xffe060}},
        {"orchid", {0x4a38ff, 0x7a30ff, 0xc030ff, 0xff2fb4, 0xff6aa0, 0xb070ff, 0x40e0ff}},
        {"prism", {0x7040ff, 0x1f78ff, 0x00e0d0, 0x58ff3c, 0xffd91f, 0xff8414, 0xff2080}},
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
    constexpr float kLongestWay = 2.2F; // Up and down together, where black to white is 1.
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
    float way = 0;
    for (std::size_t i = 1; i < palette.size(); ++i) {
        way += std::abs(luminanceOf(palette[i]) - luminanceOf(palette[i - 1]));
    }
    if (swings > kMostSwings || way > kLongestWay) {
        std::ranges::stable_sort(palette, {}, luminanceOf);
    }
    return palette;
}

Palette withRoomForHands(const Palette& palette) {
    float widest = 0;
    for (const std::uint32_t colour : palette) {
        for (const std::uint32_t other : {palette.front(), palette[palette.size() / 2], palette.back()}) {
            widest = std::max(widest, colourDifference(encodedOf(colour), encodedOf(other)));
        }
    }
    const float narrowness = 1 - glm::smoothstep(0.12F, 0.28F, widest);
    if (narrowness == 0) {
        return withWhiteBetweenOpposites(palette);
    }
    const bool rises = oklabOf(encodedOf(palette.front())).x <= oklabOf(encodedOf(palette.back())).x;
    constexpr int kSteps = 12;
    Palette wider;
    for (int step = 0; step <= kSteps; ++step) {
        const float along = static_cast<float>(step) / kSteps;
        const glm::vec3 colour = paletteColour(palette, rises ? along : 1 - along);
        // The colour itself stands where its own lightness puts it.
        const float lift = narrowness * (along - glm::mix(0.3F, 1.0F, glm::smoothstep(0.6F, 1.05F, oklabOf(colour).x)));
        wider.push_back(packed(glm::mix(colour, glm::vec3(lift > 0 ? 1 : 0), (lift > 0 ? 1.0F : -0.7F) * lift)));
    }
    return wider;
}

float densityFor(float tone) {
    const float depth = -std::log(1 - kWhite * tone);
    return std::exp2((std::sqrt(kToe * kToe + 4 * kShoulder * depth) - kToe) / (2 * kShoulder)) - 1;
}

std::vector<std::uint8_t> toneTable(const Palette& palette, int width, int height, float stops, Toning toning) {
    std::vector<glm::vec3> colours(height);
    for (int y = 0; y < height; ++y) {
        colours[y] = paletteColour(palette, static_cast<float>(y) / static_cast<float>(height - 1));
    }
    const std::vector<float> shadows = shadowsIn(colours);
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < height; ++y) {
        addRow(bytes, width, stops, [&](float level) {
            const float shade = toning == Toning::Embers ? 0.9F * std::pow(1 - lightAt(level), 1.8F) : 0;
            const float row = glm::mix(static_cast<float>(y), shadows[y], shade);
            const auto before = static_cast<int>(row);
            const glm::vec3 colour =
                glm::mix(colours[before], colours[std::min(before + 1, height - 1)], glm::fract(row));
            return glm::vec4(toning == Toning::True ? colour * lightAt(level) : exposed(colour, level), 1);
        });
    }
    return bytes;
}

std::vector<std::uint8_t> toneTableAfterInk(const Palette& palette, int width, int height, float stops, int inkRows,
                                            float white, Toning toning) {
    const glm::vec3 first = paletteColour(palette, 0);
    const float exposure = densityFor(1) / white;
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < inkRows; ++y) {
        // Ink pales before it takes the palette's colour, since the straight way from orange to blue is through mud.
        const float along = static_cast<float>(y) / static_cast<float>(inkRows);
        const float plain = glm::smoothstep(0.1F, 0.8F, along);
        const float ofPalette = glm::smoothstep(0.4F, 1.0F, along);
        addRow(bytes, width, stops, [&](float level) {
            const float light = std::min(lightAt(std::log2(1 + exposure * (std::exp2(level) - 1))) / kWhite, 1.0F);
            // Black needs no tint, which saves the CPU engine from looking one up.
            return glm::vec4(glm::mix(glm::vec3(light), exposed(first, level), ofPalette), level > 0 ? plain : 1);
        });
    }
    const std::vector<std::uint8_t> rest = toneTable(palette, width, height - inkRows, stops, toning);
    bytes.insert(bytes.end(), rest.begin(), rest.end());
    return bytes;
}

} // namespace gravwall
