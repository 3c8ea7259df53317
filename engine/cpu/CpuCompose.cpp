#include "engine/cpu/CpuCompose.h"

#include "engine/model/Random.h"

#include <utility>

namespace gravwall::cpu {
namespace {

/// Each row takes its dither from one of this many places in a single row of noise.
constexpr int kDitherShifts = 2048;

/// An image whose rows have room for the vectors that overhang them.
QImage paddedImage(glm::ivec2 size) {
    using Pixels = Plane<std::uint32_t>;
    auto* pixels = new Pixels(size);
    return {reinterpret_cast<uchar*>((*pixels)[0]),
            size.x,
            size.y,
            pixels->stride() * 4,
            QImage::Format_RGB32,
            [](void* owner) { delete static_cast<Pixels*>(owner); },
            pixels};
}

} // namespace

void Compose::resize(GridShape shape) {
    m_shape = shape;
    m_pictures.clear();
    for (Scratch& scratch : m_scratch) {
        scratch = {Plane<float>({shape.size.x, 2}), Plane<float>({shape.blocks().x + kMostLanes, 2 * SoftChannels})};
    }
    // Fixed noise of less than one step, so that black stays black and a resting picture stays still.
    m_dither = Plane<float>({2 * shape.size.x + kDitherShifts, 1});
    for (int x = 0; x < m_dither.size().x; ++x) {
        m_dither[0][x] = 0.99F * toUnit(scramble(x));
    }
}

/// The twin of rescale.comp.
void Compose::fitTrails(glm::ivec2 size) {
    const glm::ivec2 before = m_trails.size();
    if (size == before) {
        return;
    }
    const Plane<std::uint32_t> earlier = std::exchange(m_trails, Plane<std::uint32_t>(size));
    m_workers.forEach(before.y > 0 ? size.y : 0, [&](int y, int /*worker*/) {
        const std::uint32_t* from = earlier[(2 * y + 1) * before.y / (2 * size.y)];
        for (int x = 0; x < size.x; ++x) {
            m_trails[y][x] = from[(2 * x + 1) * before.x / (2 * size.x)];
        }
    });
}

void Compose::choosePicture(glm::ivec2 size) {
    const auto free = std::ranges::find_if(m_pictures, &QImage::isDetached);
    if (free != m_pictures.end()) {
        std::rotate(free, free + 1, m_pictures.end());
    } else {
        // One is on show, one waits to be shown, and one is drawn. Any more are somebody else's to keep.
        constexpr std::size_t kMostPictures = 3;
        if (m_pictures.size() == kMostPictures) {
            m_pictures.erase(m_pictures.begin());
        }
        m_pictures.push_back(paddedImage(size));
    }
    m_pixels = m_pictures.back().bits();
}

void Compose::beginFrame(const FramePlan& plan) {
    m_dissolve.beginFrame(plan, m_pictures.empty() ? QImage() : picture());
    if (plan.grid != m_shape) {
        resize(plan.grid);
    }
    if (plan.input.look.keepsTrails()) {
        fitTrails(m_shape.size);
    } else {
        m_trails = {};
    }
    choosePicture(m_shape.size);
}

void Compose::drawBand(const FramePlan& plan, const Tones& tones, const Grid& grid, const SoftLight& soft, int band,
                       int worker) {
    const Look& look = plan.input.look;
    if (look.smooth > 0) {
        m_sparks.draw(band, m_trails);
    }
    Scratch& scratch = m_scratch[worker];
    const LightRow light{scratch.light[0], scratch.light[1]};
    const auto trailsOf = [&](int y) { return look.keepsTrails() ? m_trails[y] : nullptr; };
    const auto pixelsOf = [&](int y) {
        return reinterpret_cast<std::uint32_t*>(m_pixels + y * picture().bytesPerLine());
    };
    for (int y = band * kBandRows; y < std::min((band + 1) * kBandRows, m_shape.size.y); ++y) {
        const int next = std::min(y + 1, m_shape.size.y - 1);
        grid.readRow(y, light);
        m_kernels.compose({.plan = plan,
                           .tones = tones,
                           .soft = soft,
                           .y = y,
                           .light = light,
                           .dither = m_dither[0] + scramble(y) % kDitherShifts,
                           .scratch = scratch.soft,
                           .trails = trailsOf(y),
                           .pixels = pixelsOf(y),
                           .upcoming = {grid.cellsOf(next), trailsOf(next), pixelsOf(next)}});
        m_dissolve.blendRow(y, pixelsOf(y));
    }
}

} // namespace gravwall::cpu
