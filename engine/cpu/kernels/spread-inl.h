// Spreads the blocks of the soft light over the pixels of a tile.

/// A row of blocks of the soft light, spread over the width of a tile as a GPU would sample it.
struct alignas(64) SoftRow {
    std::array<float, kTileWidth> hazeDensity, hazeFlux, exposure, trailGain, trailKeep;
    std::array<std::uint32_t, kTileWidth> clearRedBlue, clearGreen;
};

/// A share from 0 to just under 1, for both halves of a word.
constexpr std::uint32_t halvesShare(float share) {
    return static_cast<std::uint32_t>(share * 65536) * 0x10001U;
}

/// Reads a row of blocks at the pixels of one vector.
template <int BlockSize> class BlockReader {
public:
    /// The vector starts `phase` pixels into a block.
    explicit BlockReader(int phase) {
        const Words fromMiddle = counting(phase + BlockSize / 2);
        m_blocks = hn::ShiftRight<std::countr_zero(unsigned{BlockSize})>(fromMiddle) - word(firstAt(phase));
        m_share = (toFloats(fromMiddle & word(BlockSize - 1)) + all(0.5F)) * all(1.0F / BlockSize);
        m_halvesShare = truncated(m_share * all(65536)) * word(0x10001);
    }

    /// The block whose middle is left of a pixel, where the one before the row is 0.
    static constexpr int firstAt(int x) { return (x + BlockSize / 2) / BlockSize; }

    /// For each pixel, the block on its left, or with a `Step` of 1 on its right. `first` is that of the first pixel.
    template <int Step, typename T> [[nodiscard]] HWY_INLINE auto beside(const T* first) const {
        const hn::ScalableTag<T> tag;
        if constexpr (kLanes == 8) {
            return amongFour(first, m_blocks + word(Step));
        } else {
            return hn::TableLookupLanes(load(first + Step), hn::IndicesFromVec(tag, hn::BitCast(kInts, m_blocks)));
        }
    }

    [[nodiscard]] HWY_INLINE Floats blended(const float* first) const {
        return mix(beside<0>(first), beside<1>(first), m_share);
    }

    [[nodiscard]] HWY_INLINE Words blended(const std::uint32_t* first) const {
        return scaleHalves(beside<0>(first), hn::Not(m_halvesShare)) + scaleHalves(beside<1>(first), m_halvesShare);
    }

private:
    Words m_blocks, m_halvesShare;
    Floats m_share;
};

template <int BlockSize>
HWY_NOINLINE void spread(const ComposeJob& job, int row, int left, int width, SoftRow& HWY_RESTRICT to) {
    constexpr int kPeriod = std::max(kLanes, BlockSize);
    const Look& look = job.plan.input.look;
    const SoftLight& soft = job.soft;
    for (int phase = 0; phase < kPeriod; phase += kLanes) {
        const BlockReader<BlockSize> reader(phase);
        const auto fill = [&](const auto& plane, auto& values, auto read) HWY_ATTR {
            const auto* first = plane.clamped(row) + left / BlockSize - 1 + reader.firstAt(phase);
            prefetch(first + kTileWidth / BlockSize, kTileWidth / BlockSize);
            for (int x = phase; x < width; x += kPeriod, first += kPeriod / BlockSize) {
                store(read(first), &values[x]);
            }
        };
        const auto blended = [&](const auto* first) HWY_ATTR { return reader.blended(first); };
        const auto repeated = [&](const float* first) HWY_ATTR { return reader.template beside<0>(first); };
        if (look.smooth > 0) {
            fill(soft.hazeDensity, to.hazeDensity, blended);
            fill(soft.hazeFlux, to.hazeFlux, blended);
        }
        if (look.glow > 0) {
            fill(soft.exposure, to.exposure, blended);
        }
        if (look.flashGuard) {
            fill(soft.trailGain, to.trailGain, repeated);
            fill(soft.trailKeep, to.trailKeep, repeated);
        }
        if (look.addsLight()) {
            fill(soft.clearRedBlue, to.clearRedBlue, blended);
            fill(soft.clearGreen, to.clearGreen, blended);
        }
    }
}
