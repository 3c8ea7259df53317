#include "engine/model/Solid.h"

#include "engine/model/Layout.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace gravwall {
namespace {

/// A stroke that no particle may pass, 0.01 wide, then has seven nodes across it.
constexpr float kNodesPerShortSide = 720;
constexpr float kMostNodesAlong = 8192;
/// The distance to an outline that there is not.
constexpr float kNowhere = 100;

/// A piece of the outline, in nodes.
struct Segment {
    glm::vec2 from;
    glm::vec2 along;
    float inverseSquaredLength;

    Segment(glm::vec2 first, glm::vec2 last)
        : from(first), along(last - first), inverseSquaredLength(1 / (glm::dot(along, along) + 1e-12F)) {}

    [[nodiscard]] float squaredDistanceTo(glm::vec2 point) const {
        const glm::vec2 offset = point - from;
        const glm::vec2 gap = offset - along * std::clamp(glm::dot(offset, along) * inverseSquaredLength, 0.0F, 1.0F);
        return glm::dot(gap, gap);
    }
};

/// Blurred by about one node, so that the steps of the pixels do not show in the normals.
Raster<float> smoothed(Raster<float> values) {
    const auto blur = [](const Raster<float>& from, glm::ivec2 at, glm::ivec2 step) {
        const auto pair = [&](int reach) { return from.clamped(at - reach * step) + from.clamped(at + reach * step); };
        return (3 * pair(0) + 4 * pair(1) + pair(2)) / 16;
    };
    Raster<float> across(values.size);
    forEachCell(values.size, [&](glm::ivec2 at) { across[at] = blur(values, at, {1, 0}); });
    forEachCell(values.size, [&](glm::ivec2 at) { values[at] = blur(across, at, {0, 1}); });
    return values;
}

/// Finds the piece of the outline that is nearest to each node, by handing pieces on from neighbour to neighbour.
class NearestOutline {
public:
    explicit NearestOutline(const Raster<float>& levels) : m_nearest(levels.size) {
        forEachCell(levels.size - 1, [&](glm::ivec2 cell) { trace(levels, cell); });
        sweep(1);
        sweep(-1);
    }

    /// In nodes.
    [[nodiscard]] float distanceAt(glm::ivec2 node) const { return std::sqrt(m_nearest[node].squared); }

private:
    struct Nearest {
        float squared = 1e30F;
        int segment = -1;
    };

    /// Marching squares.
    void trace(const Raster<float>& levels, glm::ivec2 cell) {
        const std::array<glm::ivec2, 5> corners{cell, cell + glm::ivec2(1, 0), cell + 1, cell + glm::ivec2(0, 1), cell};
        std::array<glm::vec2, 4> crossings{};
        std::size_t count = 0;
        for (std::size_t side = 0; side < 4; ++side) {
            const float first = levels[corners[side]];
            const float second = levels[corners[side + 1]];
            if ((first > 0) != (second > 0)) {
                // A blurred edge is an S, which this makes nearly straight.
                const glm::vec2 ends(std::atanh(0.9F * first), std::atanh(0.9F * second));
                crossings[count++] =
                    glm::mix(glm::vec2(corners[side]), glm::vec2(corners[side + 1]), ends.x / (ends.x - ends.y));
            }
        }
        for (std::size_t at = 0; at < count; at += 2) {
            m_segments.emplace_back(crossings[at], crossings[at + 1]);
            for (const glm::ivec2 corner : corners) {
                offer(corner, static_cast<int>(m_segments.size()) - 1);
            }
        }
    }

    void offer(glm::ivec2 node, int segment) {
        Nearest& nearest = m_nearest[node];
        if (segment >= 0 && segment != nearest.segment) {
            if (const float squared = m_segments[segment].squaredDistanceTo(node); squared < nearest.squared) {
                nearest = {squared, segment};
            }
        }
    }

    /// Down for 1 and up for −1.
    void sweep(int way) {
        const glm::ivec2 size = m_nearest.size;
        for (int y = way > 0 ? 0 : size.y - 1; y >= 0 && y < size.y; y += way) {
            for (int x = 0; x < size.x; ++x) {
                for (const glm::ivec2 from : {glm::ivec2(-1, 0), {-1, -way}, {0, -way}, {1, -way}}) {
                    offer({x, y}, m_nearest.clamped(glm::ivec2(x, y) + from).segment);
                }
            }
            for (int x = size.x - 2; x >= 0; --x) {
                offer({x, y}, m_nearest[{x + 1, y}].segment);
            }
        }
    }

    std::vector<Segment> m_segments;
    Raster<Nearest> m_nearest;
};

Raster<float> signedDistances(const Raster<std::uint8_t>& cover, float spacing) {
    Raster<float> levels(cover.size);
    std::ranges::transform(cover.values, levels.values.begin(), [](float covered) { return covered / 127.5F - 1; });
    levels = smoothed(std::move(levels));
    const NearestOutline outline(levels);
    Raster<float> distances(cover.size);
    forEachCell(cover.size, [&](glm::ivec2 node) {
        distances[node] = std::min(outline.distanceAt(node) * spacing, kNowhere) * (levels[node] > 0 ? -1.0F : 1.0F);
    });
    return smoothed(std::move(distances));
}

} // namespace

glm::ivec2 Solid::nodesFor(glm::vec2 worldSize) {
    const float scale = std::min(kNodesPerShortSide, (kMostNodesAlong - 1) / std::max(worldSize.x, worldSize.y));
    return glm::max(glm::ivec2(glm::round(worldSize * scale)), 1) + 1;
}

Solid::Solid(const Raster<std::uint8_t>& cover, glm::vec2 worldSize)
    : m_worldSize(worldSize), m_distances(signedDistances(cover, worldSize.y / static_cast<float>(cover.size.y - 1))),
      m_clearances((cover.size - 1) / kSquareNodes + 1, kNowhere) {
    std::size_t roomy = 0;
    forEachCell(cover.size, [&](glm::ivec2 node) {
        const float distance = m_distances[node];
        // A node on a square's first row or column is also a corner of the square before.
        const glm::ivec2 own = node / kSquareNodes;
        const glm::ivec2 before = glm::max(node - 1, 0) / kSquareNodes;
        for (const glm::ivec2 square : {own, before, {own.x, before.y}, {before.x, own.y}}) {
            m_clearances[square] = std::min(m_clearances[square], distance);
        }
        roomy += distance > SOLID_STRIDE ? 1 : 0;
        m_clearest = distance > m_distances[m_clearest] ? node : m_clearest;
    });
    m_room = static_cast<float>(roomy) / static_cast<float>(cover.values.size());
}

float Solid::distanceAt(glm::vec2 place) const {
    const glm::vec2 node = glm::clamp(place, 0.0F, 1.0F) * glm::vec2(m_distances.size - 1);
    const glm::ivec2 cell = glm::min(glm::ivec2(node), m_distances.size - 2);
    const glm::vec2 within = node - glm::vec2(cell);
    const auto across = [&](int y) {
        return glm::mix(m_distances[{cell.x, y}], m_distances[{cell.x + 1, y}], within.x);
    };
    return glm::mix(across(cell.y), across(cell.y + 1), within.y);
}

glm::vec2 Solid::nearestFree(glm::vec2 place) const {
    constexpr int kMostTries = 8;
    const glm::vec2 spacing = 1.0F / glm::vec2(m_distances.size - 1);
    for (int tries = 0; tries < kMostTries; ++tries) {
        const float distance = distanceAt(place);
        if (distance >= 0) {
            return place;
        }
        const glm::vec2 rise(distanceAt(place + glm::vec2(spacing.x, 0)), distanceAt(place + glm::vec2(0, spacing.y)));
        const glm::vec2 outward = glm::normalize(rise - distance + 1e-9F);
        place = glm::clamp(place + outward * (2 * SOLID_SKIN - distance) / m_worldSize, 0.0F, 1.0F);
    }
    return glm::vec2(m_clearest) * spacing;
}

} // namespace gravwall
