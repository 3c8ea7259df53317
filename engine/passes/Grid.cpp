#include "engine/passes/Grid.h"

#include "engine/passes/Layout.h"

#include <glm/common.hpp>

#include <algorithm>

namespace gravwall {
namespace {

/// The pixels of one work group of compose.comp across, and the largest block down.
glm::ivec2 padded(glm::ivec2 size) {
    return {layout::roundUp(size.x, 128), layout::roundUp(size.y, 8)};
}

std::size_t cellsIn(glm::ivec2 size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

} // namespace

Grid::Grid(glm::ivec2 size)
    : m_size(size), m_cells(Buffer::zeroed(paddedCells() * sizeof(std::uint32_t))),
      m_carries(Buffer::zeroed(paddedCells() * sizeof(std::uint32_t))) {}

glm::ivec2 Grid::fit(glm::ivec2 resolution, const Device& device) {
    glm::ivec2 size = glm::max(resolution, 1);
    while (std::max(size.x, size.y) > device.maxTextureSize ||
           cellsIn(padded(size)) * sizeof(std::uint32_t) > device.maxStorageBytes) {
        size = glm::max(size * 15 / 16, 1);
    }
    return size;
}

void Grid::bind() const {
    m_cells.bindStorage(CELLS_BINDING);
    m_carries.bindStorage(CARRIES_BINDING);
}

glm::ivec2 Grid::paddedSize() const {
    return padded(m_size);
}

std::size_t Grid::paddedCells() const {
    return cellsIn(paddedSize());
}

int Grid::blockSize() const {
    return std::min(m_size.x, m_size.y) > 1500 ? 8 : 4;
}

} // namespace gravwall
