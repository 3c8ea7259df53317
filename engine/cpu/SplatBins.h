#pragma once

#include "engine/cpu/Formats.h"

#include <atomic>
#include <memory>
#include <span>
#include <vector>

namespace gravwall::cpu {

/// Splats, sorted by band in one pass. Each thread has its own bins, which grow by blocks out of one store.
class SplatBins {
public:
    using Run = std::span<const std::uint32_t>;

    explicit SplatBins(int threads) : m_threads(threads) {}

    /// Makes room for that many splats in that many bands. Every bin is then empty.
    void reset(std::size_t splats, int bands);
    /// Puts each splat of a group into the bin that goes with it.
    void add(int thread, const std::uint32_t* splats, const std::uint32_t* bins, int count);

    /// No fewer than the splats in the band, and about as many.
    [[nodiscard]] std::size_t sizeOf(int band) const;
    /// Puts into `runs` one of `parts` equal parts of the band's splats.
    void collect(int band, int part, int parts, std::vector<Run>& runs) const;

private:
    static constexpr std::size_t kBlockSplats = 256;

    /// Aligned to its size, so that the address of the next splat tells when it is full.
    struct alignas(kBlockSplats * sizeof(std::uint32_t)) Block {
        std::array<std::uint32_t, kBlockSplats> splats;
    };
    struct alignas(64) ThreadBins {
        std::vector<std::uint32_t*> ends; ///< Of each bin's last block. It is empty until the thread has a splat.
        std::vector<std::vector<const std::uint32_t*>> starts; ///< Of each block of each bin.
        std::span<Block> spare;
    };

    void open(ThreadBins& own);
    std::uint32_t* startBlock(ThreadBins& own, std::size_t bin, std::size_t skipped);

    std::vector<ThreadBins> m_threads;
    std::unique_ptr<Block[]> m_blocks;
    std::size_t m_room = 0;
    std::size_t m_bins = 0;
    std::atomic<std::size_t> m_taken{0};
};

} // namespace gravwall::cpu
