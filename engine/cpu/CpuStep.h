#pragma once

#include "engine/cpu/CpuField.h"
#include "engine/cpu/CpuGrid.h"

namespace gravwall::cpu {

/// Moves the particles and adds them to the grid.
///
/// Adding each straight to its cell would miss the cache every time, and would need atomics or a grid for each thread.
/// So the splats are first sorted by band, and then each band takes its own.
class Step {
public:
    Step(Workers& workers, const Kernels& kernels, const Homes& homes);

    /// Calls `useBand` for each band as soon as it is complete, while it is still in cache. Returns the seconds of the
    /// run that went to pixels, in `useBand` or in clearing, and not to particles.
    double run(const FramePlan& plan, Field& field, Grid& grid, const Workers::Task& useBand);

private:
    /// One of some equal parts of a band that has too many splats for one thread.
    struct Share {
        int band;
        int part;
        int parts;
    };
    /// What the sky gives a chunk's particles, and what that was worked out from.
    struct ChunkSkies {
        std::vector<std::uint32_t> words;
        std::tuple<int, std::uint32_t, float> source;
    };
    struct alignas(64) Scratch {
        std::vector<SplatBins::Run> runs;
        double particleSeconds = 0;
        double pixelSeconds = 0;
    };

    void stepChunk(const FramePlan& plan, Field& field, const Grid& grid, int chunk, int worker);
    [[nodiscard]] std::vector<Share> sharesOfCrowdedBands(std::size_t splats, const Grid& grid) const;
    double addBatch(std::size_t splats, Grid& grid, const Workers::Task& useBand);

    Workers& m_workers;
    const Kernels& m_kernels;
    const Homes& m_homes;
    SplatBins m_bins;
    std::vector<ChunkSkies> m_skies; ///< Of the first chunks.
    std::vector<Grid::Part> m_parts; ///< One for each share.
    std::vector<Scratch> m_scratch;
};

} // namespace gravwall::cpu
