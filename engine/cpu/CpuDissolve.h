#pragma once

#include "engine/model/Uniforms.h"

#include <QImage>

namespace gravwall::cpu {

/// Lays an earlier picture over the new one, as FrameInput::dissolve asks. The twin of dissolve.comp.
class Dissolve {
public:
    /// `last` is the picture of the frame before, or null. It is kept only if a dissolve begins.
    void beginFrame(const FramePlan& plan, const QImage& last);
    /// Call once for each finished row, from any thread.
    void blendRow(int y, std::uint32_t* pixels) const;

private:
    QImage m_earlier; ///< Null while no dissolve runs.
    float m_share = 0;
};

} // namespace gravwall::cpu
