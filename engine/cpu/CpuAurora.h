#pragma once

#include "engine/cpu/CpuGrid.h"

namespace gravwall::cpu {

/// Finds the piles along the walls, and shapes the curtains of light that stand for them. The twin of piles.comp and
/// curtains.comp.
class Aurora {
public:
    static constexpr int kWalls = 4;

    explicit Aurora(const Kernels& kernels) : m_kernels(kernels) {}

    /// Call before each frame's walls are surveyed.
    void fit(GridShape shape);
    /// Each wall may be on a thread of its own.
    void survey(const FramePlan& plan, const Grid& grid, int wall);

    /// See AmbientJob::curtains.
    [[nodiscard]] const std::array<Plane<float>, 3>& curtains() const { return m_curtains; }

private:
    void measurePiles(const FramePlan& plan, const Grid& grid, int wall);
    void shapeCurtain(const FramePlan& plan, int wall);

    const Kernels& m_kernels;
    std::array<std::array<glm::vec2, WALL_BINS>, kWalls> m_piles{}; ///< Amount, and amount times hue.
    std::array<Plane<float>, 3> m_curtains;
};

} // namespace gravwall::cpu
