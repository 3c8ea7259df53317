#pragma once

#include "engine/gpu/passes/AuroraPass.h"
#include "engine/gpu/passes/GlowPass.h"
#include "engine/gpu/passes/Grid.h"
#include "engine/gpu/passes/Variants.h"
#include "engine/model/Frame.h"

namespace gravwall {

/// All soft light, worked out once per block of pixels: haze, glow, aurora and halos.
class AmbientPass {
public:
    explicit AmbientPass(const Device& device) : m_gather("gather.comp", device), m_ambient("ambient.comp", device) {}

    void run(const FrameInput& input, const Constants& constants, const Grid& grid);

    /// The haze and the light, for the shaders that read them.
    [[nodiscard]] Bindings results() const { return {m_haze.asSampler(HAZE_UNIT), m_light.asSampler(AMBIENT_UNIT)}; }

private:
    Variants m_gather;
    Variants m_ambient;
    GlowPass m_glow;
    AuroraPass m_aurora;
    Texture m_blocks;
    Texture m_haze;
    Texture m_light;
    Buffer m_halos;
};

} // namespace gravwall
