#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <cstddef>
#include <vector>

namespace gravwall {

/// Rows of values, from the top left.
template <typename T> struct Raster {
    Raster() = default;
    explicit Raster(glm::ivec2 wanted, T fill = {})
        : size(wanted), values(static_cast<std::size_t>(wanted.x) * static_cast<std::size_t>(wanted.y), fill) {}

    T& operator[](glm::ivec2 at) { return values[static_cast<std::size_t>(at.y) * size.x + at.x]; }
    const T& operator[](glm::ivec2 at) const { return values[static_cast<std::size_t>(at.y) * size.x + at.x]; }
    /// The value there, or the nearest that there is.
    [[nodiscard]] const T& clamped(glm::ivec2 at) const { return (*this)[glm::clamp(at, glm::ivec2(0), size - 1)]; }

    glm::ivec2 size{};
    std::vector<T> values;
};

/// Calls `visit` with each place in a raster of that size, row by row.
template <typename Visit> void forEachCell(glm::ivec2 size, Visit visit) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            visit(glm::ivec2(x, y));
        }
    }
}

} // namespace gravwall
