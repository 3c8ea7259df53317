#pragma once

#include "engine/gpu/passes/GpuScenery.h"

namespace gravwall {

/// What every shader may read, and none writes.
struct Constants {
    Buffer motion{sizeof(layout::Motion), GL_DYNAMIC_DRAW};
    Buffer drawing{sizeof(layout::Drawing), GL_DYNAMIC_DRAW};
    Texture tones{GL_RGBA8, {TONE_LEVELS, TONE_SPEEDS}};
    Texture sky{GL_RGBA8, {1, 1}};
    GpuScenery scenery;
    bool hasSuns = false;

    void setMotion(const layout::Motion& values) {
        motion.write(&values, sizeof values);
        hasSuns = values.orbits.sunCount > 0;
    }

    /// These, and a pass's own bindings. The homes are not among them, since they share their slot.
    [[nodiscard]] Bindings with(const Bindings& own) const {
        return own + Bindings{motion.asUniform(MOTION_BINDING), drawing.asUniform(DRAWING_BINDING),
                              tones.asSampler(TONE_UNIT), sky.asSampler(SKY_UNIT), scenery.solid()};
    }
};

} // namespace gravwall
