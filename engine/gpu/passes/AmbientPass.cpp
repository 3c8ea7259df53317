#include "engine/gpu/passes/AmbientPass.h"

namespace gravwall {

void AmbientPass::run(const FrameInput& input, const Constants& constants, const Grid& grid) {
    const Look& look = input.look;
    const glm::ivec2 size = grid.shape.blocks();
    if (size != m_blocks.size()) {
        m_blocks = Texture(GL_RGBA16F, size);
        m_haze = Texture(GL_RGBA16F, size);
        m_light = Texture(GL_RGBA16F, size);
        m_halos = Buffer::zeroed(sizeof(glm::vec2) * layout::roundUp(size.x, 16) * layout::roundUp(size.y, 4));
    }

    if (look.needsBlocks()) {
        m_gather.with({{"BLOCK_SIZE", grid.shape.blockSize()}})
            .run(size, constants.with({m_blocks.asOutput(OUTPUT_UNIT)}) + grid.bindings());
        finishWrites();
    }
    if (look.needsRegions()) {
        m_glow.run(input.worldSize, constants, m_blocks);
    }
    if (look.aurora > 0) {
        m_aurora.run(constants, grid);
    }

    const Bindings inputs{m_blocks.asSampler(SOURCE_UNIT), m_glow.regions().asSampler(GLOW_UNIT),
                          m_aurora.curtains().asSampler(WALLS_UNIT)};
    const Bindings outputs{m_halos.asStorage(MEMORY_BINDING), m_haze.asOutput(OUTPUT_UNIT),
                           m_light.asOutput(SECOND_OUTPUT_UNIT)};
    m_ambient
        .with({enabled("SMOOTH", look.smooth > 0), enabled("REGIONS", look.needsRegions()),
               enabled("AURORA", look.aurora > 0), enabled("HALO", look.halo > 0), enabled("SOLID", look.hasSolid),
               enabled("SUNS", look.hasSuns)})
        .run(size, constants.with(inputs + outputs));
    finishWrites();
}

} // namespace gravwall
