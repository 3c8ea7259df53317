#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>

namespace gravwall {

/// A long wall is a row of equal bays, each about the shape of a 16:9 screen, and each gets what such a screen gets.
/// Any wall up to 21:9 is one bay. Lengths are in short sides.
class Bays {
public:
    explicit Bays(glm::vec2 worldSize)
        : m_world(worldSize), m_axis(worldSize.x >= worldSize.y ? 0 : 1),
          m_count(std::clamp(static_cast<int>(std::lround(worldSize[m_axis] / kUsualLength)), 1, kMost)) {}

    [[nodiscard]] int count() const { return m_count; }
    /// The one along which the row runs.
    [[nodiscard]] int axis() const { return m_axis; }

    [[nodiscard]] glm::vec2 size() const {
        glm::vec2 one = m_world;
        one[m_axis] /= static_cast<float>(m_count);
        return one;
    }

    [[nodiscard]] glm::vec2 cornerOf(int bay) const {
        glm::vec2 corner(0);
        corner[m_axis] = static_cast<float>(bay) * size()[m_axis];
        return corner;
    }

private:
    static constexpr float kUsualLength = 16.0F / 9;
    static constexpr int kMost = 16;

    glm::vec2 m_world;
    int m_axis;
    int m_count;
};

} // namespace gravwall
