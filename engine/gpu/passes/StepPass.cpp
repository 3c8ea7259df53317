#include "engine/gpu/passes/StepPass.h"

#include "engine/model/Uniforms.h"

#include <algorithm>

namespace gravwall {
namespace {

constexpr std::array<std::size_t, 3> kLoopLengths{kCrowdHands, 24, kMaxHands};

} // namespace

const Program& StepPass::programFor(const FrameInput& input) {
    const Physics& physics = input.physics;
    const bool newton = physics.falloff == 2;
    const bool solid = input.scenery.solid != nullptr;
    const bool respawns = physics.hasEdge(EdgeMode::Respawn) || (solid && physics.solid.mode == EdgeMode::Respawn);
    const std::size_t length = *std::ranges::lower_bound(kLoopLengths, std::min(input.hands.size(), kMaxHands));
    return m_step.with({enabled("NEWTON", newton),
                        enabled("RESPAWNS", respawns),
                        enabled("REFILL", input.refill),
                        enabled("GESTURES", input.bursts.moveParticles()),
                        enabled("SUNS", !physics.suns.empty()),
                        enabled("SWIRL", physics.swirl != 0),
                        enabled("SWALLOW", physics.swallow > 0),
                        enabled("SKY", input.showsSky()),
                        enabled("STAINS", input.look.colourBy == ColourBy::Hand),
                        enabled("TABLE", input.scenery.homes != nullptr),
                        enabled("TINT", input.tint() != nullptr),
                        enabled("SOLID", solid),
                        enabled("WRAPS", solid && physics.hasEdge(EdgeMode::Wrap)),
                        {"FIXED_HANDS", newton ? static_cast<int>(length) : 0}});
}

void StepPass::run(const FrameInput& input, const Constants& constants, const Field& field, const Grid& grid) {
    field.run(programFor(input), field.count(), constants.with({constants.scenery.homes()}) + grid.bindings());
}

void StepPass::warmUp(FrameInput input, const Constants& constants, const Grid& grid) {
    input.hands.clear();
    input.bursts = {};
    input.refill = false;
    if (!m_warm.insert(&programFor(input)).second) {
        return;
    }
    // Drivers finish compiling at the first dispatch. A chunk of no particles draws nothing.
    const Buffer scratch = Buffer::zeroed(PARTICLE_GROUP * sizeof(Particle));
    const Bindings bindings =
        constants.with({scratch.asStorage(PARTICLES_BINDING), constants.scenery.homes()}) + grid.bindings();
    const auto compile = [&](std::size_t hands, bool refill) {
        input.hands.resize(hands);
        input.refill = refill;
        for (const std::size_t ripples : {0, 1}) {
            input.bursts.ripples.resize(ripples);
            programFor(input).run({1, 1}, bindings, glm::uvec4(0));
            finishWrites();
        }
    };
    for (const std::size_t hands : kLoopLengths) {
        compile(hands, false);
    }
    compile(0, true); // A wall refills only while no visitor is there.
}

} // namespace gravwall
