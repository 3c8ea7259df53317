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

    /// These need room for a row of the padded size.
    void readRow(int y, LightRow light) const;
    void sumBlocks(int blockRow, LightRow light) const;
    /// Density and flux.
    [[nodiscard]] glm::vec2 lightAt(glm::ivec2 pixel) const;

    [[nodiscard]] const std::uint32_t* cellsOf(int y) const { return m_cells[y]; }
    [[nodiscard]] GridShape shape() const { return m_shape; }
    [[nodiscard]] int bands() const { return static_cast<int>(m_bands.size()); }
    [[nodiscard]] int stride() const { return static_cast<int>(m_cells.stride()); }

private:
    struct Band {
        bool opened = false;
        Carries carries;
    };

    /// Adds the carries of some rows of one band to the light of blocks of that width.
    void addCarries(int firstRow, int rows, int blockWidth, LightRow light) const;
    [[nodiscard]] glm::vec2 lightOf(glm::dvec2 sums) const;

    GridShape m_shape;
    const Kernels& m_kernels;
    std::vector<Band> m_bands;
    Plane<std::uint32_t> m_cells;
    float m_unitDensity = 1;
};

} // namespace gravwall::cpu
