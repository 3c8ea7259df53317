#pragma once

#include "engine/cpu/Kernels.h"

#include <QImage>

namespace gravwall::cpu {

/// Lays an earlier picture over the new one, as FrameInput::dissolve asks. The twin of dissolve.comp.
class Dissolve {
public:
    explicit Dissolve(const Kernels& kernels) : m_kernels(kernels) {}

    /// `last` is the picture of the frame before, or null. It is kept only if a dissolve begins.
    void beginFrame(const FramePlan& plan, const QImage& last);
    /// Call once for each finished row, from any thread.
    void blendRow(int y, std::uint32_t* pixels) const;

private:
    const Kernels& m_kernels;
    QImage m_earlier; ///< Null while no dissolve runs.
    float m_share = 0;
};

} // namespace gravwall::cpu
