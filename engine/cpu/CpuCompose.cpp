#include "engine/cpu/CpuCompose.h"

#include "engine/model/Random.h"

#include <utility>

namespace gravwall::cpu {
namespace {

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

Compose::Compose(Workers& workers, const Kernels& kernels) : m_workers(workers), m_kernels(kernels) {
    // Fixed noise of less than one step, so that black stays black and a resting picture stays still.
    constexpr std::uint32_t kRoundingLoss = 8; // What the ambient light's 16 bits can lose, in 256ths of a level.
    for (int x = 0; x < m_dither.size().x; ++x) {
        m_dither[0][x] = Tones::ditherFrom(scramble(x + 1));
        m_dither[1][x] = (kRoundingLoss + scramble(~x) % (256 - kRoundingLoss)) * 0x10001U;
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
        m_shape = plan.grid;
        m_pictures.clear();
    }
    if (plan.input.look.keepsTrails()) {
        fitTrails(m_shape.size);
    } else {
        m_trails = {};
    }
    choosePicture(m_shape.size);
}

void Compose::drawBand(const FramePlan& plan, const Tones& tones, const Grid& grid, const SoftLight& soft, int band) {
    const Look& look = plan.input.look;
    if (look.smooth > 0) {
        m_sparks.draw(plan, band, m_trails);
    }
    auto* pixels = reinterpret_cast<std::uint32_t*>(m_pixels);
    const std::ptrdiff_t stride = picture().bytesPerLine() / 4;
    m_kernels.compose({.plan = plan,
                       .tones = tones,
                       .soft = soft,
                       .grid = grid,
                       .band = band,
                       .dither = m_dither,
                       .trails = look.keepsTrails() ? m_trails[0] : nullptr,
                       .pixels = pixels,
                       .stride = stride});
    for (int y = band * kBandRows; y < std::min((band + 1) * kBandRows, m_shape.size.y); ++y) {
        m_dissolve.blendRow(y, pixels + y * stride);
    }
}

} // namespace gravwall::cpu
