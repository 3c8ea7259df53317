#pragma once

#include "engine/cpu/CpuDissolve.h"
#include "engine/cpu/CpuGrid.h"
#include "engine/cpu/CpuSparks.h"

namespace gravwall::cpu {

/// Makes the picture from the grid, the soft light, the sparks and the trails.
class Compose {
public:
    Compose(Workers& workers, const Kernels& kernels);

    /// Finds a picture to draw into that nobody else holds.
    void beginFrame(const FramePlan& plan);
    /// Call once the field and the soft light are those of this frame, if the look has sparks.
    void planSparks(const FramePlan& plan, const Field& field, const Homes& homes, const SoftLight& soft) {
        m_sparks.plan(plan, field, homes, soft);
    }
    void drawBand(const FramePlan& plan, const Tones& tones, const Grid& grid, const SoftLight& soft, int band);

    /// It shares the engine's memory, which is not drawn into again while a copy lives.
    [[nodiscard]] const QImage& picture() const { return m_pictures.back(); }

private:
    void fitTrails(glm::ivec2 size);
    void choosePicture(glm::ivec2 size);

    Workers& m_workers;
    const Kernels& m_kernels;
    GridShape m_shape;
    Sparks m_sparks{m_workers, m_kernels};
    Dissolve m_dissolve{m_kernels};
    Plane<std::uint32_t> m_trails;
    Plane<std::uint32_t> m_dither{{kTileWidth + kDitherShifts * kMostLanes, 2}}; ///< See ComposeJob::dither.
    std::vector<QImage> m_pictures;                                              ///< The newest is the last.
    uchar* m_pixels = nullptr;
};

} // namespace gravwall::cpu
