#pragma once

#include "engine/cpu/CpuDissolve.h"
#include "engine/cpu/CpuGrid.h"
#include "engine/cpu/CpuSparks.h"

namespace gravwall::cpu {

/// Makes the picture from the grid, the soft light, the sparks and the trails.
class Compose {
public:
    Compose(Workers& workers, const Kernels& kernels)
        : m_workers(workers), m_kernels(kernels), m_scratch(workers.count()) {}

    /// Finds a picture to draw into that nobody else holds.
    void beginFrame(const FramePlan& plan);
    /// Call once the field and the soft light are those of this frame, if the look has sparks.
    void planSparks(const FramePlan& plan, const Field& field, const Homes& homes, const SoftLight& soft) {
        m_sparks.plan(plan, field, homes, soft, m_workers);
    }
    void drawBand(const FramePlan& plan, const Tones& tones, const Grid& grid, const SoftLight& soft, int band,
                  int worker);

    /// It shares the engine's memory, which is not drawn into again while a copy lives.
    [[nodiscard]] const QImage& picture() const { return m_pictures.back(); }

private:
    struct Scratch {
        Plane<float> light;
        Plane<float> soft;
    };

    void resize(GridShape shape);
    void fitTrails(glm::ivec2 size);
    void choosePicture(glm::ivec2 size);

    Workers& m_workers;
    const Kernels& m_kernels;
    GridShape m_shape;
    Sparks m_sparks;
    Dissolve m_dissolve;
    Plane<std::uint32_t> m_trails;
    Plane<float> m_dither;
    std::vector<Scratch> m_scratch;
    std::vector<QImage> m_pictures; ///< The newest is the last.
    uchar* m_pixels = nullptr;
};

} // namespace gravwall::cpu
