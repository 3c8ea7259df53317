#include "engine/model/Picture.h"

#include "engine/model/DarkInk.h"
#include "engine/model/Layout.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>

namespace gravwall {
namespace {

/// More would follow a photograph more closely, but the mean of two neighbouring hues would more often be a third.
constexpr std::size_t kMostStops = 10;
/// Colours are counted in a cube with this many steps along each channel.
constexpr int kCubeSide = 32;
/// Below this, a colour's hue is mostly noise.
constexpr float kDarkTone = 0.2F;

struct Swatch {
    glm::vec3 colour{};
    float weight = 0;
};

float toneOf(glm::vec3 colour) {
    return std::max({colour.r, colour.g, colour.b});
}

/// The colour at full strength. Black gives white.
glm::vec3 strengthened(glm::vec3 colour) {
    constexpr float kGrain = 0.03F;
    const glm::vec3 lifted = colour + kGrain * (1 - glm::smoothstep(0.0F, 2 * kDarkTone, toneOf(colour)));
    return lifted / toneOf(lifted);
}

std::size_t cubeIndexOf(glm::u8vec4 pixel, int side) {
    const glm::ivec3 step = glm::ivec3(pixel) * side / 256;
    return (step.r * side + step.g) * side + step.b;
}

/// The mean colour of each cell of a cube, and its share of all that is mostly opaque.
std::vector<Swatch> census(const Raster<glm::u8vec4>& pixels, int side) {
    std::vector<glm::dvec4> sums(static_cast<std::size_t>(side) * side * side);
    double total = 0;
    for (const glm::u8vec4 pixel : pixels.values) {
        // What is faint counts for little, but its cell must get a colour too.
        const double weight = pixel.a > 127 ? 1 : 1e-6 * pixel.a;
        sums[cubeIndexOf(pixel, side)] += weight * glm::dvec4(glm::dvec3(pixel) / 255.0, 1);
        total += weight;
    }
    std::vector<Swatch> swatches(sums.size());
    std::ranges::transform(sums, swatches.begin(), [&](glm::dvec4 sum) {
        return sum.w > 0 ? Swatch{glm::dvec3(sum) / sum.w, static_cast<float>(sum.w / total)} : Swatch{};
    });
    return swatches;
}

std::size_t nearestOf(const std::vector<glm::vec3>& colours, glm::vec3 colour) {
    std::size_t nearest = 0;
    float least = std::numeric_limits<float>::infinity();
    for (std::size_t i = 0; i < colours.size(); ++i) {
        if (const float gap = glm::dot(colours[i] - colour, colours[i] - colour); gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

/// By k-means. Each new one starts where the most is still wrong.
std::vector<glm::vec3> mainColours(const std::vector<Swatch>& swatches) {
    constexpr int kRounds = 4;
    constexpr float kUnseenError = 2e-5F;
    std::vector<glm::vec3> stops{std::ranges::max(swatches, {}, &Swatch::weight).colour};
    const auto errorOf = [&](const Swatch& swatch) {
        return swatch.weight * std::pow(glm::distance(stops[nearestOf(stops, swatch.colour)], swatch.colour), 2.0F);
    };
    while (stops.size() < kMostStops) {
        const Swatch worst = std::ranges::max(swatches, {}, errorOf);
        if (errorOf(worst) < kUnseenError) {
            break;
        }
        stops.push_back(worst.colour);
        for (int round = 0; round < kRounds; ++round) {
            std::vector<glm::vec4> sums(stops.size());
            for (const Swatch& swatch : swatches) {
                sums[nearestOf(stops, swatch.colour)] += swatch.weight * glm::vec4(swatch.colour, 1);
            }
            for (std::size_t i = 0; i < stops.size(); ++i) {
                stops[i] = sums[i].w > 0 ? glm::vec3(sums[i]) / sums[i].w : stops[i];
            }
        }
    }
    return stops;
}

float lengthOf(const std::vector<glm::vec3>& path) {
    float length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        length += glm::distance(path[i - 1], path[i]);
    }
    return length;
}

/// Reverses stretches of the path for as long as that shortens it.
void untangle(std::vector<glm::vec3>& path) {
    for (float before = lengthOf(path) + 1; lengthOf(path) < before;) {
        before = lengthOf(path);
        for (auto first = 0; first < std::ssize(path); ++first) {
            for (auto end = first + 2; end <= std::ssize(path); ++end) {
                std::vector<glm::vec3> tried = path;
                std::reverse(tried.begin() + first, tried.begin() + end);
                path = lengthOf(tried) < lengthOf(path) ? tried : path;
            }
        }
    }
}

/// A colour for each row of the tone table, evenly along the path.
std::vector<glm::vec3> rowsAlong(const std::vector<glm::vec3>& path) {
    std::vector<glm::vec3> rows(TONE_SPEEDS, path.back());
    const float rowsPerLength = (TONE_SPEEDS - 1) / (lengthOf(path) + 1e-6F);
    float length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const long first = std::lround(length * rowsPerLength);
        length += glm::distance(path[i - 1], path[i]);
        const long end = std::lround(length * rowsPerLength);
        for (long row = first; row < end; ++row) {
            rows[row] =
                glm::mix(path[i - 1], path[i], static_cast<float>(row - first) / static_cast<float>(end - first));
        }
    }
    return rows;
}

/// Finds a colour's place among the rows, once for each cell of a fine cube.
class HueFinder {
public:
    explicit HueFinder(std::vector<glm::vec3> rows)
        : m_rows(std::move(rows)), m_hues(std::size_t{kSide} * kSide * kSide) {}

    std::uint8_t hueOf(glm::u8vec4 pixel) {
        std::optional<std::uint8_t>& hue = m_hues[cubeIndexOf(pixel, kSide)];
        if (!hue) {
            hue = nearestOf(m_rows, strengthened(glm::vec3(pixel) / 255.0F)) * 255 / (TONE_SPEEDS - 1);
        }
        return *hue;
    }

private:
    static constexpr int kSide = 128;

    std::vector<glm::vec3> m_rows;
    std::vector<std::optional<std::uint8_t>> m_hues;
};

} // namespace

bool hasFlatColours(const Raster<glm::u8vec4>& pixels) {
    constexpr int kFewColours = 8;
    constexpr float kNearlyAll = 0.9F;
    std::vector<Swatch> swatches = census(pixels, kCubeSide / 2);
    std::ranges::sort(swatches, std::greater(), &Swatch::weight);
    return std::accumulate(swatches.begin(), swatches.begin() + kFewColours, 0.0F,
                           [](float sum, const Swatch& swatch) { return sum + swatch.weight; }) > kNearlyAll;
}

Picture Picture::from(Raster<glm::u8vec4> pixels) {
    constexpr double kFilled = 0.98; // A photograph may have round corners.
    const auto opaque = std::ranges::count_if(pixels.values, [](glm::u8vec4 pixel) { return pixel.a > 127; });
    const bool hasGround = static_cast<double>(opaque) < kFilled * static_cast<double>(pixels.values.size());
    Picture picture{.inks = Raster<Ink>(pixels.size), .colours = {}, .isLogo = hasGround || hasFlatColours(pixels)};
    if (picture.isLogo) {
        lightenForWall(pixels);
    }
    std::vector<Swatch> used;
    for (const auto& [colour, weight] : census(pixels, kCubeSide)) {
        if (weight > 0) {
            used.push_back({strengthened(colour), weight * (toneOf(colour) + 0.01F)});
        }
    }
    std::vector<glm::vec3> path = mainColours(used);
    untangle(path);
    const std::vector<glm::vec3> rows = rowsAlong(path);
    for (const glm::vec3& row : rows) {
        const glm::uvec3 bytes = glm::round(255.0F * row / toneOf(row));
        picture.colours.push_back(bytes.r << 16U | bytes.g << 8U | bytes.b);
    }

    HueFinder hues(rows);
    std::ranges::transform(pixels.values, picture.inks.values.begin(), [&](glm::u8vec4 pixel) {
        return Ink{pixel.a, std::max({pixel.r, pixel.g, pixel.b}), hues.hueOf(pixel),
                   glm::u8vec3(255.0F * strengthened(glm::vec3(pixel) / 255.0F) + 0.5F)};
    });
    return picture;
}

} // namespace gravwall
