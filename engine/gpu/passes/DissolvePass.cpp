#include "engine/gpu/passes/DissolvePass.h"

#include "engine/model/Layout.h"

namespace gravwall {

void DissolvePass::beginFrame(float share, Canvas& composed) {
    const float before = std::exchange(m_share, share);
    if (share <= 0) {
        m_earlier = {};
        m_blended = {};
    } else if (share >= before) {
        m_earlier = std::exchange(isRunning() ? m_blended : composed, {});
    }
}

void DissolvePass::run(const Canvas& composed) {
    if (!isRunning()) {
        return;
    }
    const glm::ivec2 size = composed.texture().size();
    if (m_blended.texture().size() != size) {
        m_blended = Canvas(size);
    }
    m_program.run(size,
                  {composed.texture().asSampler(SOURCE_UNIT), m_earlier.texture().asSampler(EARLIER_UNIT),
                   m_blended.texture().asOutput(OUTPUT_UNIT)},
                  glm::uvec4(256 * m_share, 0, 0, 0));
    finishWrites();
}

} // namespace gravwall
