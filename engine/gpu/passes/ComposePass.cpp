#include "engine/gpu/passes/ComposePass.h"

#include "engine/model/Layout.h"

#include <algorithm>

namespace gravwall {

void ComposePass::fitTrails(const Constants& constants, GridShape shape) {
    if (m_trails.size() > 0 && shape == m_trailsShape) {
        return;
    }
    const Buffer earlier = std::exchange(m_trails, Buffer::zeroed(shape.paddedCells() * sizeof(std::uint32_t)));
    const GridShape before = std::exchange(m_trailsShape, shape);
    if (earlier.size() > 0) {
        m_rescale.run(shape.size,
                      constants.with({earlier.asStorage(EARLIER_BINDING), m_trails.asStorage(MEMORY_BINDING)}),
                      glm::uvec4(before.size, before.paddedSize().x, 0));
        finishWrites();
    }
}

void ComposePass::run(const FrameInput& input, const Constants& constants, const Field& field, const Grid& grid,
                      const Bindings& softLight) {
    const Look& look = input.look;
    const glm::ivec2 size = grid.shape.size;
    m_dissolve.beginFrame(input.dissolve, m_picture);
    if (m_picture.texture().size() != size) {
        m_picture = Canvas(size);
    }
    if (look.keepsTrails()) {
        fitTrails(constants, grid.shape);
    } else {
        m_trails = {};
    }
    const Bindings shared = constants.with(softLight);
    const Switch tint = enabled("TINT", input.tint() != nullptr);
    if (look.smooth > 0) {
        const int rows = std::max((std::min(size.x, size.y) + 539) / 540, 2); // A spark is 1/540 short side wide.
        field.run(m_sparks.with({{"ROWS", rows},
                                 enabled("SKY", input.showsSky()),
                                 enabled("TABLE", constants.scenery.hasTable()),
                                 tint}),
                  std::min(field.count(), input.sparkCount()),
                  shared + Bindings{m_trails.asStorage(STREAKS_BINDING), constants.scenery.homes()});
    }
    m_compose
        .with({enabled("SMOOTH", look.smooth > 0), enabled("TRAILS", look.keepsTrails()),
               enabled("GLOW", look.glow > 0), enabled("GUARD", look.flashGuard), enabled("AMBIENT", look.addsLight()),
               tint})
        .run({(size.x + 3) / 4, size.y},
             shared + grid.bindings() +
                 Bindings{m_trails.asStorage(MEMORY_BINDING), m_picture.texture().asOutput(OUTPUT_UNIT),
                          constants.scenery.tint()});
    finishWrites();
    m_dissolve.run(m_picture);
}

} // namespace gravwall
