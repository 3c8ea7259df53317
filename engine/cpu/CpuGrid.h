#pragma once

#include "engine/cpu/Kernels.h"

#include <map>

namespace gravwall::cpu {

/// The accumulator: a cell for each pixel, in bands. One thread works on a band at a time, so there are no atomics,
/// and the sums are exact in any order. See Formats.h for what a cell holds.
class Grid {
public:
    /// What has been emptied out of full cells, by their place in the band.
    using Carries = std::map<std::uint32_t, glm::dvec2>;

    /// A band's worth of cells, into which a thread adds its share of a crowded band.
    struct Part {
        Plane<std::uint32_t> cells;
        Carries carries;
    };

    Grid(GridShape shape, const Kernels& kernels);

    /// Every band counts as empty from now on. Each is cleared when it is next opened, which also brings it into cache.
    void beginFrame(float unitDensity);
    /// Must come before a band is added to or read.
    void open(int band);
    void add(int band, std::span<const SplatBins::Run> runs);
    /// Makes the part hold these splats alone.
    void fill(Part& part, std::span<const SplatBins::Run> runs) const;
    void merge(int band, const Part& part);

    [[nodiscard]] bool hasCarries(int band) const { return !m_bands[band].carries.empty(); }
    /// The light that has been emptied out of that many cells from `first` on. Returns false, and writes nothing, if
    /// there is none.
    bool readCarries(glm::ivec2 first, int count, glm::vec2 unit, LightRow light) const;
    /// It needs room for a row of the padded size.
    void sumBlocks(int blockRow, LightRow light) const;
    /// Density and flux.
    [[nodiscard]] glm::vec2 lightAt(glm::ivec2 pixel) const;

    /// The density of a unit, and the flux of a step of hue, where the fullest hue counts as `fullHue`.
    [[nodiscard]] glm::vec2 unitLight(float fullHue = 1) const {
        return {m_unitDensity, m_unitDensity * fullHue / kFullHue};
    }
    [[nodiscard]] const std::uint32_t* cellsOf(int y) const { return m_cells[y]; }
    [[nodiscard]] GridShape shape() const { return m_shape; }
    [[nodiscard]] int bands() const { return static_cast<int>(m_bands.size()); }
    [[nodiscard]] int stride() const { return static_cast<int>(m_cells.stride()); }

private:
    struct Band {
        bool opened = false;
        Carries carries;
    };

    /// In its band.
    [[nodiscard]] std::uint32_t placeOf(glm::ivec2 pixel) const { return pixel.y % kBandRows * stride() + pixel.x; }
    /// Adds the carries of `count` cells from `first` on to the light of blocks of that width.
    void addCarries(glm::ivec2 first, int count, int blockWidth, glm::vec2 unit, LightRow light) const;

    GridShape m_shape;
    const Kernels& m_kernels;
    std::vector<Band> m_bands;
    Plane<std::uint32_t> m_cells;
    float m_unitDensity = 1;
};

} // namespace gravwall::cpu
