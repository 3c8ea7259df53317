#pragma once

#include "engine/cpu/CpuAurora.h"
#include "engine/cpu/CpuGlow.h"
#include "engine/cpu/Workers.h"

namespace gravwall::cpu {

/// All soft light, worked out once per block of pixels: haze, glow, aurora and halos.
class Ambient {
public:
    Ambient(Workers& workers, const Kernels& kernels);

    void beginFrame(GridShape shape);
    /// Averages the cells of a complete band.
    void gather(const Grid& grid, int band, int worker);
    /// Call when all bands are gathered.
    void run(const FramePlan& plan, const Tones& tones, const Grid& grid);

    [[nodiscard]] const SoftLight& softLight() const { return m_soft; }

private:
    void fitDepths(const std::shared_ptr<const Solid>& solid);

    Workers& m_workers;
    const Kernels& m_kernels;
    GridShape m_shape;
    Glow m_glow;
    Aurora m_aurora;
    Plane<float> m_density;
    Plane<float> m_flux;
    Plane<float> m_halos;
    Plane<float> m_haloHues;
    std::shared_ptr<const Solid> m_solid;
    Plane<float> m_depths; ///< Its distance at each block.
    SoftLight m_soft;
    std::vector<Plane<float>> m_scratch;
};

} // namespace gravwall::cpu
