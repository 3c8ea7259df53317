#include "engine/cpu/SplatBins.h"

#include <hwy/base.h>

namespace gravwall::cpu {
namespace {

/// A thread takes this many blocks from the store at once, so that threads seldom meet there.
constexpr std::size_t kBlocksAtOnce = 32;

/// A plain prefetch would only share a line with the core that read it last, and the write would still have to wait.
void prefetchToWrite([[maybe_unused]] const std::uint32_t* line) {
#if HWY_ARCH_X86 && defined(__GNUC__)
    asm("prefetchw %0" : : "m"(*line)); // Compilers emit it only for processors that they know to be recent.
#elif defined(__GNUC__)
    __builtin_prefetch(line, 1);
#endif
}

} // namespace

void SplatBins::reset(std::size_t splats, int bands) {
    m_bins = static_cast<std::size_t>(bands) << kBinShift;
    // The first and the last block of each bin may be all but empty.
    const std::size_t needed = splats / kBlockSplats + m_threads.size() * (2 * m_bins + kBlocksAtOnce);
    if (needed > m_room || needed < m_room / 2) {
        m_blocks = std::make_unique_for_overwrite<Block[]>(needed);
        m_room = needed;
    }
    m_taken = 0;
    for (ThreadBins& bins : m_threads) {
        bins.ends.clear();
    }
}

void SplatBins::open(ThreadBins& own) {
    own.spare = {};
    own.starts.resize(m_bins);
    for (std::size_t bin = 0; bin < m_bins; ++bin) {
        own.starts[bin].clear();
        // An even field fills all bins at one pace. If they started level, they would contend for a few sets of the
        // cache.
        own.ends.push_back(startBlock(own, bin, bin / 4 * kLineSplats % kBlockSplats));
    }
}

HWY_NOINLINE std::uint32_t* SplatBins::startBlock(ThreadBins& own, std::size_t bin, std::size_t skipped) {
    if (own.spare.empty()) {
        own.spare = {&m_blocks[m_taken.fetch_add(kBlocksAtOnce)], kBlocksAtOnce};
    }
    std::uint32_t* start = &own.spare.front().splats[skipped];
    own.spare = own.spare.subspan(1);
    own.starts[bin].push_back(start);
    for (std::size_t at = 0; at < kBlockSplats - skipped; at += kLineSplats) {
        prefetchToWrite(start + at);
    }
    return start;
}

void SplatBins::add(int thread, const std::uint32_t* splats, const std::uint32_t* bins, int count) {
    ThreadBins& own = m_threads[thread];
    if (own.ends.empty()) {
        open(own);
    }
    std::uint32_t** ends = own.ends.data();
#pragma GCC unroll 4
    for (int i = 0; i < count; ++i) {
        const std::uint32_t bin = bins[i];
        std::uint32_t* end = ends[bin];
        *end++ = splats[i];
        if (HWY_UNLIKELY(reinterpret_cast<std::uintptr_t>(end) % sizeof(Block) == 0)) {
            end = startBlock(own, bin, 0);
        }
        ends[bin] = end;
    }
}

std::size_t SplatBins::sizeOf(int band) const {
    std::size_t blocks = 0;
    for (const ThreadBins& bins : m_threads) {
        for (int bin = band << kBinShift; bin < (band + 1) << kBinShift && !bins.ends.empty(); ++bin) {
            blocks += bins.starts[bin].size();
        }
    }
    return blocks * kBlockSplats;
}

void SplatBins::collect(int band, int part, int parts, std::vector<Run>& runs) const {
    runs.clear();
    for (const ThreadBins& bins : m_threads) {
        for (int bin = band << kBinShift; bin < (band + 1) << kBinShift && !bins.ends.empty(); ++bin) {
            const std::vector<const std::uint32_t*>& starts = bins.starts[bin];
            for (std::size_t at = starts.size() * part / parts; at < starts.size() * (part + 1) / parts; ++at) {
                const std::size_t skipped = reinterpret_cast<std::uintptr_t>(starts[at]) % sizeof(Block) / 4;
                runs.emplace_back(starts[at],
                                  at + 1 == starts.size() ? bins.ends[bin] - starts[at] : kBlockSplats - skipped);
            }
        }
    }
}

} // namespace gravwall::cpu
