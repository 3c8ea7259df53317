#include "engine/gpu/passes/GlowPass.h"

#include "engine/model/Formulas.h"
#include "engine/model/GridShape.h"

namespace gravwall {

void GlowPass::run(glm::vec2 worldSize, const Constants& constants, const Texture& blocks) {
    const glm::ivec2 size = regionsIn(worldSize);
    if (size != m_regions.size()) {
        m_regions = Texture(GL_RGBA16F, size);
        m_halfBlurred = Texture(GL_RGBA16F, size);
        m_memory = Buffer::zeroed(sizeof(layout::RegionMemory) * size.x * size.y);
    }
    m_survey.run(size, constants.with({blocks.asSampler(SOURCE_UNIT), m_memory.asStorage(MEMORY_BINDING),
                                       m_regions.asOutput(OUTPUT_UNIT)}));
    finishWrites();

    const auto blur = [&](const Texture& from, const Texture& to, glm::uvec4 direction) {
        m_blur.run(size, {from.asSampler(GLOW_UNIT), to.asOutput(OUTPUT_UNIT)}, direction);
        finishWrites();
    };
    blur(m_regions, m_halfBlurred, {1, 0, 0, 0});
    blur(m_halfBlurred, m_regions, {0, 1, 0, 0});
}

} // namespace gravwall
