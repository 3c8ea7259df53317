#pragma once

#include "engine/gpu/gl/Program.h"

namespace gravwall {

/// Lays an earlier picture over the new one, as FrameInput::dissolve asks. It holds no picture while none runs.
class DissolvePass {
public:
    /// `composed` still holds the frame before. If a dissolve begins from it, it is taken away and left empty.
    void beginFrame(float share, Canvas& composed);
    void run(const Canvas& composed);

    [[nodiscard]] bool isRunning() const { return m_earlier.texture().name() != 0; }
    [[nodiscard]] const Canvas& picture() const { return m_blended; }

private:
    Program m_program{"dissolve.comp"};
    Canvas m_earlier;
    Canvas m_blended;
    float m_share = 0;
};

} // namespace gravwall
