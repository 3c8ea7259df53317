#pragma once

#include "engine/model/Raster.h"

#include <cstdint>

namespace gravwall {

/// All obstacles, as a signed distance that is negative inside them. Its nodes reach from corner to corner of the
/// picture, and beyond an edge it goes on as it is at that edge. Places are in fractions, and lengths in short sides.
class Solid {
public:
    /// Nodes along the side of one square of clearances().
    static constexpr int kSquareNodes = 8;

    static glm::ivec2 nodesFor(glm::vec2 worldSize);

    /// `cover` says how much of the square around each node is solid, from 0 to 255.
    Solid(const Raster<std::uint8_t>& cover, glm::vec2 worldSize);

    [[nodiscard]] float distanceAt(glm::vec2 place) const;
    /// The place itself if it is free, or else a free one that is about the nearest. There must be room.
    [[nodiscard]] glm::vec2 nearestFree(glm::vec2 place) const;

    [[nodiscard]] const Raster<float>& distances() const { return m_distances; }
    /// The least distance within each square of nodes. It is small enough to stay in a core's cache.
    [[nodiscard]] const Raster<float>& clearances() const { return m_clearances; }
    [[nodiscard]] glm::vec2 worldSize() const { return m_worldSize; }
    /// The share of the picture that is clear enough for a home.
    [[nodiscard]] float room() const { return m_room; }

private:
    glm::vec2 m_worldSize;
    Raster<float> m_distances;
    Raster<float> m_clearances;
    float m_room = 0;
    glm::ivec2 m_clearest{};
};

} // namespace gravwall
