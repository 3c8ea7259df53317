#pragma once

#include "engine/gl/Device.h"
#include "engine/gl/Objects.h"

namespace gravwall {

/// The accumulator that particles are added to: a cell for each pixel. See shaders/lib/cells.glsl.
class Grid {
public:
    explicit Grid(glm::ivec2 size);

    /// The resolution asked for, or the largest of the same shape that the driver can hold.
    static glm::ivec2 fit(glm::ivec2 resolution, const Device& device);

    void bind() const;

    [[nodiscard]] glm::ivec2 size() const { return m_size; }
    /// With room for every invocation that overhangs the picture, which spares the shaders a branch.
    [[nodiscard]] glm::ivec2 paddedSize() const;
    [[nodiscard]] std::size_t paddedCells() const;
    /// Soft light is worked out in square blocks of cells, about 270 to the short side at most.
    [[nodiscard]] int blockSize() const;
    [[nodiscard]] glm::ivec2 blocks() const { return (m_size + blockSize() - 1) / blockSize(); }

private:
    glm::ivec2 m_size;
    Buffer m_cells;
    Buffer m_carries;
};

} // namespace gravwall
