#include "engine/cpu/CpuAmbient.h"

namespace gravwall::cpu {

Ambient::Ambient(Workers& workers, const Kernels& kernels)
    : m_workers(workers), m_kernels(kernels), m_glow(workers.count(), kernels), m_aurora(kernels),
      m_scratch(workers.count()) {}

void Ambient::beginFrame(GridShape shape) {
    if (shape == m_shape) {
        return;
    }
    m_shape = shape;
    const auto blocks = [&] { return Plane<float>(shape.blocks()); };
    m_density = blocks();
    m_flux = blocks();
    m_halos = blocks();
    m_haloHues = blocks();
    m_solid = nullptr;
    const auto words = [&] { return Plane<std::uint32_t>(shape.blocks()); };
    m_soft = {blocks(), blocks(), blocks(), blocks(), blocks(), blocks(), words(), words()};
    std::ranges::generate(m_scratch, [&] { return Plane<float>({shape.paddedSize().x, 3}); });
}

void Ambient::gather(const Grid& grid, int band, int worker) {
    const int size = m_shape.blockSize();
    const glm::ivec2 blocks = m_shape.blocks();
    const LightRow sums{m_scratch[worker][0], m_scratch[worker][1]};
    for (int row = band * kBandRows / size; row < std::min((band + 1) * kBandRows / size, blocks.y); ++row) {
        grid.sumBlocks(row, sums);
        // The last block of a row or a column may overhang the picture.
        const glm::vec2 covered = glm::min(m_shape.size - glm::ivec2(blocks.x - 1, row) * size, size);
        sums.density[blocks.x - 1] *= static_cast<float>(size) / covered.x;
        sums.flux[blocks.x - 1] *= static_cast<float>(size) / covered.x;
        m_kernels.average(sums, blocks.x, static_cast<float>(size) * covered.y, {m_density[row], m_flux[row]});
        m_density.extend(row);
        m_flux.extend(row);
    }
}

void Ambient::fitDepths(const std::shared_ptr<const Solid>& solid) {
    if (solid == m_solid) {
        return;
    }
    m_solid = solid;
    m_depths = solid ? Plane<float>(m_shape.blocks()) : Plane<float>();
    const glm::vec2 block = static_cast<float>(m_shape.blockSize()) / glm::vec2(m_shape.size);
    m_workers.forEach(m_depths.size().y, [&](int y, int /*worker*/) {
        for (int x = 0; x < m_depths.size().x; ++x) {
            m_depths[y][x] = solid->distanceAt((glm::vec2(x, y) + 0.5F) * block);
        }
    });
}

void Ambient::run(const FramePlan& plan, const Tones& tones, const Grid& grid) {
    fitDepths(plan.input.scenery.solid);
    m_glow.fit(plan);
    m_aurora.fit(m_shape);
    const int walls = plan.input.look.aurora > 0 ? Aurora::kWalls : 0;
    const int regionRows = plan.input.look.needsRegions() ? m_glow.rows() : 0;
    m_workers.forEach(walls + regionRows, [&](int item, int worker) {
        if (item < walls) {
            m_aurora.survey(plan, grid, item);
        } else {
            m_glow.survey(plan, tones, m_density, m_flux, item - walls, worker);
        }
    });
    m_workers.forEach(regionRows, [&](int row, int worker) { m_glow.blur(plan, row, worker); });
    const AmbientJob job{plan,     tones,   m_density,  m_flux, m_glow.regions(), m_aurora.curtains(),
                         m_depths, m_halos, m_haloHues, m_soft};
    constexpr int kRowsAtOnce = 4;
    const int rows = m_shape.blocks().y;
    m_workers.forEach((rows + kRowsAtOnce - 1) / kRowsAtOnce, [&](int item, int worker) {
        for (int row = item * kRowsAtOnce; row < std::min((item + 1) * kRowsAtOnce, rows); ++row) {
            m_kernels.ambient(job, row, m_scratch[worker]);
        }
    });
}

} // namespace gravwall::cpu
