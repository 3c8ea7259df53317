#pragma once

#include "engine/model/Frame.h"
#include "engine/passes/AuroraPass.h"
#include "engine/passes/GlowPass.h"
#include "engine/passes/Grid.h"
#include "engine/passes/Variants.h"

namespace gravwall {

/// All soft light, worked out once per block of pixels: haze, glow, aurora and halos.
class AmbientPass {
public:
    /// Reads the grid, and leaves its results bound to HAZE_UNIT and AMBIENT_UNIT.
    void run(const FrameInput& input, const Grid& grid);

private:
    Variants m_gather{"gather.comp"};
    Variants m_ambient{"ambient.comp"};
    GlowPass m_glow;
    AuroraPass m_aurora;
    Texture m_blocks;
    Texture m_haze;
    Texture m_light;
    Buffer m_halos;
};

} // namespace gravwall
