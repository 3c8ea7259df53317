#pragma once

#include "engine/cpu/Kernels.h"

namespace gravwall::cpu {

/// The wide glow and the flash guard. The twin of regions.comp and blur.comp.
class Glow {
public:
    Glow(int threads, const Kernels& kernels);

    /// Call before each frame's rows are surveyed.
    void fit(const FramePlan& plan);
    [[nodiscard]] int rows() const { return m_regions[0].size().y; }
    /// Takes the light of the blocks, for one row of regions.
    void survey(const FramePlan& plan, const Tones& tones, const Plane<float>& density, const Plane<float>& flux,
                int row, int worker);
    /// Call for each row once all are surveyed.
    void blur(const FramePlan& plan, int row, int worker);

    /// See AmbientJob::regions.
    [[nodiscard]] const std::array<Plane<float>, 4>& regions() const { return m_stretched; }

private:
    static constexpr int kReach = 13;
    using Weights = std::array<float, 2 * kReach + 1>;
    /// Each region is sampled in two columns and two rows. So the first three are a pair of rows each.
    enum ScratchRow : int { DensityTaps = 0, FluxTaps = 2, LuminanceTaps = 4, Between = 6, ScratchRows };

    void sampleRow(const FramePlan& plan, const Plane<float>& blocks, float down, Plane<float>& scratch,
                   float* taps) const;

    const Kernels& m_kernels;
    Weights m_glowWeights;
    Weights m_calmWeights;
    std::vector<layout::RegionMemory> m_memory;
    std::array<Plane<float>, 4> m_regions;
    std::array<Plane<float>, 4> m_stretched;
    std::vector<Plane<float>> m_scratch;
};

} // namespace gravwall::cpu
