#include "engine/model/DarkInk.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace gravwall {
namespace {

// Of 255.
constexpr int kDark = 128;
constexpr int kPale = 180;
/// Pale ink whose channels differ by this much is a colour, and does not stand for the paper.
constexpr int kFaintestTint = 20;
/// The least that a logo's brightest ink is shown with.
constexpr int kBright = 215;
/// Black that has to stay dark is shown with this, so that its shape can be told from the wall.
constexpr int kCharcoal = 44;

constexpr std::array<glm::ivec2, 4> kNeighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

using Pixels = Raster<glm::u8vec4>;

int strongestOf(glm::ivec3 colour) {
    return std::max({colour.r, colour.g, colour.b});
}

int weakestOf(glm::ivec3 colour) {
    return std::min({colour.r, colour.g, colour.b});
}

/// Blue looks darker than it is strong.
int lightnessOf(glm::ivec3 colour) {
    return strongestOf({colour.r, colour.g, colour.b * 2 / 3});
}

float lumaOf(glm::vec3 colour) {
    return glm::dot(colour, {0.3F, 0.59F, 0.11F});
}

enum class Shade { Ground, Dark, Colour, Pale };

Shade shadeOf(glm::u8vec4 pixel) {
    if (pixel.a > 0 && lightnessOf(pixel) < kDark) {
        return Shade::Dark;
    }
    const bool isPaper = weakestOf(pixel) > kPale && strongestOf(pixel) - weakestOf(pixel) < kFaintestTint;
    return pixel.a < 128 ? Shade::Ground : isPaper ? Shade::Pale : Shade::Colour;
}

/// Black and grey become white. A colour keeps its hue, and is made strong and then pale until it reads on black.
glm::vec3 turnedLight(glm::ivec3 ink) {
    constexpr float kLeastLuma = 125;
    const glm::vec3 full = 255.0F * (glm::vec3(ink) + 0.1F) / (static_cast<float>(strongestOf(ink)) + 0.1F);
    const float excess = lumaOf(full) / kLeastLuma;
    const glm::vec3 colour = excess > 1
                                 ? full * std::max(1 / excess, kBright / 255.0F)
                                 : glm::mix(full, glm::vec3(255), (kLeastLuma - lumaOf(full)) / (255 - lumaOf(full)));
    return glm::mix(glm::vec3(255), colour, glm::smoothstep<float>(12, 48, strongestOf(ink) - weakestOf(ink)));
}

/// Ink of one shade that hangs together, and what lies along its outline. Lengths run along rows and columns.
struct Patch {
    Shade shade = Shade::Ground;
    std::vector<glm::ivec2> cells{};
    glm::ivec2 least{};
    glm::ivec2 most{};
    int outline = 0;
    int onGround = 0;
    int onDark = 0;
    int blending = 0;               ///< Where it passes into other ink with no edge.
    std::map<int, int> onPatches{}; ///< By their numbers.

    [[nodiscard]] double area() const { return static_cast<double>(cells.size()); }
    [[nodiscard]] bool isEnclosed() const { return onDark > 0.6 * outline; }
};

/// Finds the patches from the top down, so that each comes before those that it encloses.
class PatchFinder {
public:
    explicit PatchFinder(const Pixels& pixels) : m_pixels(pixels), m_numbers(pixels.size, -1) {}

    std::vector<Patch> patches() && {
        forEachCell(m_pixels.size, [&](glm::ivec2 at) {
            if (m_numbers[at] < 0 && shadeOf(m_pixels[at]) != Shade::Ground) {
                grow(at);
            }
        });
        for (Patch& patch : m_patches) {
            survey(patch);
        }
        return std::move(m_patches);
    }

private:
    [[nodiscard]] glm::u8vec4 pixelAt(glm::ivec2 at) const {
        return at == glm::clamp(at, {0, 0}, m_pixels.size - 1) ? m_pixels[at] : glm::u8vec4(0);
    }

    void grow(glm::ivec2 first) {
        const auto number = static_cast<int>(m_patches.size());
        Patch& patch = m_patches.emplace_back(
            Patch{.shade = shadeOf(m_pixels[first]), .cells = {first}, .least = first, .most = first});
        m_numbers[first] = number;
        for (std::size_t next = 0; next < patch.cells.size(); ++next) {
            for (const glm::ivec2 step : kNeighbours) {
                const glm::ivec2 beside = patch.cells[next] + step;
                if (shadeOf(pixelAt(beside)) == patch.shade && std::exchange(m_numbers[beside], number) < 0) {
                    patch.cells.push_back(beside);
                    patch.least = glm::min(patch.least, beside);
                    patch.most = glm::max(patch.most, beside);
                }
            }
        }
    }

    void survey(Patch& patch) const {
        constexpr int kBeyondTheBlend = 3;
        constexpr int kSlightestEdge = 16;
        for (const glm::ivec2 cell : patch.cells) {
            for (const glm::ivec2 step : kNeighbours) {
                if (shadeOf(pixelAt(cell + step)) == patch.shade) {
                    continue;
                }
                const glm::ivec2 beyond = cell + (1 + kBeyondTheBlend) * step;
                const glm::u8vec4 other = pixelAt(beyond);
                ++patch.outline;
                if (std::min(pixelAt(cell + step).a, other.a) < 128) {
                    ++patch.onGround;
                } else if (shadeOf(other) != patch.shade) {
                    const glm::ivec3 change = glm::abs(glm::ivec3(other) - glm::ivec3(pixelAt(cell - step)));
                    patch.blending += strongestOf(change) < kSlightestEdge ? 1 : 0;
                    patch.onDark += shadeOf(other) == Shade::Dark ? 1 : 0;
                    ++patch.onPatches[m_numbers[beyond]];
                }
            }
        }
    }

    const Pixels& m_pixels;
    Raster<int> m_numbers;
    std::vector<Patch> m_patches;
};

/// What a dark patch has round it and in it, as lengths of its outline.
struct Surroundings {
    Surroundings(const Patch& patch, const std::vector<Patch>& patches) : ground(patch.onGround) {
        for (const auto& [number, length] : patch.onPatches) {
            const Patch& other = patches[number];
            if (other.shade == Shade::Ground) {
                ground += length;
            } else if (!other.isEnclosed()) {
                paleBeside += other.shade == Shade::Pale ? length : 0;
            } else if (other.shade == Shade::Colour) {
                colourWithin += length;
            } else {
                paleWithin += length;
                paleArea += other.area() * length / other.outline;
            }
        }
    }

    int ground;
    int paleBeside = 0;
    int colourWithin = 0;
    int paleWithin = 0;
    double paleArea = 0;
};

/// A plate has no bays in its outline, and what is written on it is coloured, or much finer than the plate. A letter's
/// counters are white, and about as wide as its strokes.
bool isPlate(const Patch& patch, const Surroundings& around) {
    const glm::ivec2 box = patch.most - patch.least + 1;
    const bool hasBays = around.ground > 1.04 * 2 * (box.x + box.y);
    const bool isFine = around.paleArea < 0.35 * around.paleWithin * patch.area() / patch.outline;
    return !hasBays && (isFine || around.colourWithin > 0.03 * patch.outline);
}

bool standsOnGround(const Patch& patch, const Surroundings& around) {
    return around.ground >= std::max<double>(0.55 * (patch.outline - around.paleWithin), around.paleWithin);
}

glm::vec3 meanOf(const Patch& patch, const Pixels& pixels) {
    glm::dvec3 sum(0);
    for (const glm::ivec2 cell : patch.cells) {
        sum += glm::dvec3(pixels[cell]);
    }
    return sum / patch.area();
}

/// `strength` is the share of the light that it gets. Its rarer shades are dimmer, so that they stay apart.
void turnLight(const Patch& patch, float strength, const Pixels& before, Pixels& pixels) {
    std::array<int, kDark> counts{};
    for (const glm::ivec2 cell : patch.cells) {
        ++counts[lightnessOf(before[cell])];
    }
    const auto usual = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    for (const glm::ivec2 cell : patch.cells) {
        const auto apart = static_cast<float>(std::abs(lightnessOf(before[cell]) - usual));
        pixels[cell] = {strength * (1 - apart / 255) * turnedLight(before[cell]) + 0.5F, before[cell].a};
    }
}

/// What a patch that has turned light encloses becomes ground, if it is white or would be lost in that light.
void cutOutDetails(const Patch& patch, std::vector<Patch>& patches, Pixels& pixels) {
    constexpr float kLeastContrast = 40;
    const float luma = lumaOf(meanOf(patch, pixels));
    for (const auto& [number, length] : patch.onPatches) {
        Patch& detail = patches[number];
        if (detail.isEnclosed() && 4 * length > detail.outline &&
            (detail.shade == Shade::Pale || std::abs(lumaOf(meanOf(detail, pixels)) - luma) < kLeastContrast)) {
            detail.shade = Shade::Ground;
            for (const glm::ivec2 cell : detail.cells) {
                pixels[cell].a = 0;
            }
        }
    }
}

/// Black becomes that grey. The lightest dark ink stays as it is, so a shading gets no seam.
void raiseBlack(const Patch& patch, int grey, Pixels& pixels) {
    for (const glm::ivec2 cell : patch.cells) {
        const int lacking = std::max(kDark - strongestOf(pixels[cell]), 0);
        pixels[cell] += glm::u8vec4(glm::ivec3(grey * lacking / kDark), 0);
    }
}

/// The tone that a twentieth of the ink that is not dark reaches.
int brightestTone(const Pixels& pixels) {
    std::array<int, 256> counts{};
    int all = 0;
    for (const glm::u8vec4 pixel : pixels.values) {
        const int counted = pixel.a > 127 && shadeOf(pixel) != Shade::Dark ? 1 : 0;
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

void lightenForWall(Pixels& pixels) {
    const Pixels before = pixels;
    const int brightest = std::min(brightestTone(before), kBright);
    for (glm::u8vec4& pixel : pixels.values) {
        pixel = {glm::min(glm::ivec3(pixel) * kBright / brightest, 255), pixel.a};
    }
    std::vector<Patch> patches = PatchFinder(before).patches();
    for (const Patch& patch : patches) {
        if (patch.shade != Shade::Dark) {
            continue;
        }
        const Surroundings around(patch, patches);
        const bool isFigure = standsOnGround(patch, around) && !isPlate(patch, around);
        if (isFigure && patch.blending <= 0.03 * patch.outline) {
            // White beside it must still be the lighter.
            turnLight(patch, around.paleBeside > 0.03 * patch.outline ? 0.65F : 1, before, pixels);
            cutOutDetails(patch, patches, pixels);
        } else if (around.ground > 0.1 * patch.outline) {
            // The dark end of shaded lettering is raised further than a photograph's, which is broad.
            const bool isStroke = patch.area() / patch.outline < 0.03 * std::max(pixels.size.x, pixels.size.y);
            raiseBlack(patch, isFigure && isStroke ? kDark - 1 : kCharcoal, pixels);
        }
    }
}

} // namespace gravwall
