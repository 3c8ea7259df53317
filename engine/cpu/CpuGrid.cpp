#include "engine/cpu/CpuGrid.h"

#include <hwy/base.h>
#include <hwy/cache_control.h>

#include <utility>

namespace gravwall::cpu {
namespace {

/// What each light adds to a cell. Looking it up is quicker than working it out.
constexpr auto kAmounts = [] {
    std::array<std::uint32_t, kLightMask + 1> amounts{};
    for (std::uint32_t light = 0; light <= kLightMask; ++light) {
        amounts.at(light) = (light >> kHueBits) * ((1U << kUnitsShift) | (light & kFullHue));
    }
    return amounts;
}();

/// Units and hues.
glm::dvec2 sumsOf(std::uint32_t cell) {
    return {cell >> kUnitsShift, cell & kHueSumMask};
}

HWY_NOINLINE void carry(std::uint32_t* cells, Grid::Carries& carries, std::uint32_t place) {
    carries.try_emplace(place, 0).first->second += sumsOf(std::exchange(cells[place], 0));
}

void addSplats(std::uint32_t* cells, Grid::Carries& carries, std::span<const SplatBins::Run> runs) {
    for (const SplatBins::Run& run : runs) {
        const SplatBins::Run next = *std::min(&run + 1, &runs.back());
        for (std::size_t at = 0; at < next.size(); at += kLineSplats) {
            hwy::Prefetch(&next[at]);
        }
#pragma GCC unroll 4
        for (const std::uint32_t splat : run) {
            const std::uint32_t place = splat >> kLightBits;
            cells[place] += kAmounts[splat & kLightMask];
            if (HWY_UNLIKELY(cells[place] >= kCellFull)) {
                carry(cells, carries, place);
            }
        }
    }
}

void clearBand(Plane<std::uint32_t>& cells, int firstRow) {
    std::fill_n(cells[firstRow], (kBandRows - 1) * cells.stride() + cells.size().x, 0);
}

} // namespace

Grid::Grid(GridShape shape, const Kernels& kernels)
    : m_shape(shape), m_kernels(kernels), m_bands((shape.size.y + kBandRows - 1) / kBandRows),
      m_cells({shape.paddedSize().x, bands() * kBandRows}) {}

void Grid::beginFrame(float unitDensity) {
    m_unitDensity = unitDensity;
    for (Band& band : m_bands) {
        band.opened = false;
    }
}

void Grid::open(int band) {
    if (!m_bands[band].opened) {
        m_bands[band].opened = true;
        m_bands[band].carries.clear();
        clearBand(m_cells, band * kBandRows);
    }
}

void Grid::add(int band, std::span<const SplatBins::Run> runs) {
    addSplats(m_cells[band * kBandRows], m_bands[band].carries, runs);
}

void Grid::fill(Part& part, std::span<const SplatBins::Run> runs) const {
    if (part.cells.size().x != m_cells.size().x) {
        part.cells = Plane<std::uint32_t>({m_cells.size().x, kBandRows});
    }
    part.carries.clear();
    clearBand(part.cells, 0);
    addSplats(part.cells[0], part.carries, runs);
}

void Grid::merge(int band, const Part& part) {
    Carries& carries = m_bands[band].carries;
    std::uint32_t* cells = m_cells[band * kBandRows];
    for (int row = 0; row < kBandRows; ++row) {
        const bool anyFull = m_kernels.addCells(part.cells[row], m_shape.size.x, m_cells[band * kBandRows + row]);
        for (int place = row * stride(); anyFull && place < row * stride() + m_shape.size.x; ++place) {
            if (cells[place] >= kCellFull) {
                carry(cells, carries, place);
            }
        }
    }
    for (const auto& [place, sums] : part.carries) {
        carries.try_emplace(place, 0).first->second += sums;
    }
}

void Grid::addCarries(glm::ivec2 first, int count, int blockWidth, glm::vec2 unit, LightRow light) const {
    const Carries& carries = m_bands[first.y / kBandRows].carries;
    const std::uint32_t start = placeOf(first);
    for (auto each = carries.lower_bound(start); each != carries.end() && each->first < start + count; ++each) {
        const std::uint32_t x = (each->first - start) % stride() / blockWidth;
        const glm::vec2 carried = glm::vec2(each->second) * unit;
        light.density[x] += carried.x;
        light.flux[x] += carried.y;
    }
}

bool Grid::readCarries(glm::ivec2 first, int count, glm::vec2 unit, LightRow light) const {
    const Carries& carries = m_bands[first.y / kBandRows].carries;
    const int inRow = std::min(count, m_shape.size.x - first.x);
    const auto next = carries.lower_bound(placeOf(first));
    if (next == carries.end() || next->first >= placeOf(first) + inRow) {
        return false;
    }
    std::fill_n(light.density, count, 0.0F);
    std::fill_n(light.flux, count, 0.0F);
    addCarries(first, inRow, 1, unit, light);
    return true;
}

void Grid::sumBlocks(int blockRow, LightRow light) const {
    const int size = m_shape.blockSize();
    m_kernels.gather(m_cells, blockRow * size, size, unitLight(), light);
    addCarries({0, blockRow * size}, size * stride(), size, unitLight(), light);
}

glm::vec2 Grid::lightAt(glm::ivec2 pixel) const {
    const Carries& carries = m_bands[pixel.y / kBandRows].carries;
    const auto carried = carries.find(placeOf(pixel));
    const glm::dvec2 more = carried == carries.end() ? glm::dvec2(0) : carried->second;
    return glm::vec2(sumsOf(m_cells[pixel.y][pixel.x]) + more) * unitLight();
}

} // namespace gravwall::cpu
