#include "engine/Engine.h"

#include "engine/model/Orbits.h"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace gravwall {
namespace {

/// What is drawn when the count asked for does not fit and there is no field yet.
constexpr std::uint32_t kFallbackParticles = 262144;

std::string megabytes(std::uint64_t bytes) {
    return std::to_string((bytes + 999'999) / 1'000'000) + " MB";
}

} // namespace

FrameReport Engine::frame(FrameInput input) {
    input.look.hasSolid = input.scenery.solid != nullptr;
    input.look.hasSuns = !input.physics.suns.empty();
    const GridShape grid = GridShape::fit(input.resolution, m_limits);
    if (input.look.keepsTrails() != m_hadTrails) {
        m_timeline.lastElapsed.reset();
    }
    m_hadTrails = input.look.keepsTrails();
    fitListedHomes(input);
    setScenery(input.scenery);
    if (std::exchange(m_lastHomes, input.scenery.homes) != input.scenery.homes && input.refill) {
        m_timeline.settled = 0; // The particles fly to the new homes, and drawn crisply their grain would flicker.
    }
    const layout::Motion motion = motionUniforms(input, m_timeline);
    fitField(input, motion);
    fitTones(input);
    const Workload work{particleCount(), grid.size, motion.steps};
    const FramePlan plan{input, work, grid, motion, drawingUniforms(input, grid, particleCount(), m_timeline)};
    if (plan.needsSky() && !input.scenery.homes) {
        fitSky(input);
    }
    const auto timing = draw(plan);
    m_timeline.advance(input);
    return {input.particleCount, particleCount(), timing, m_shortage};
}

void Engine::load(std::span<const Particle> particles, const FrameInput& input) {
    loadField(particles);
    m_timeline.stained = false;
    m_listed.resize(particles.size());
    std::ranges::transform(particles, m_listed.begin(), &Particle::position);
    m_listedScenery = {};
    m_request = {input.particleCount, input.seed, input.scatterSerial};
}

void Engine::read(const ParticleReader& take) const {
    const std::uint32_t kept = m_timeline.stained ? ~STAIN_MASK : ~0U;
    std::vector<Particle> clean;
    readField([&](std::span<const Particle> part) {
        clean.assign(part.begin(), part.end());
        for (Particle& particle : clean) {
            particle.velocity = glm::uintBitsToFloat(glm::floatBitsToUint(particle.velocity) & kept);
        }
        take(clean);
    });
}

std::vector<Particle> Engine::particles() const {
    std::vector<Particle> all;
    read([&](std::span<const Particle> part) { all.insert(all.end(), part.begin(), part.end()); });
    return all;
}

void Engine::fitListedHomes(FrameInput& input) {
    if (m_request != FieldRequest{input.particleCount, input.seed, input.scatterSerial}) {
        m_listed = {};
        m_listedScenery = {};
    }
    if (m_listed.empty()) {
        return;
    }
    if (!m_listedScenery.homes || m_listedScenery.solid != input.scenery.solid) {
        fitSky(input);
        m_listedScenery.solid = input.scenery.solid;
        m_listedScenery.homes =
            std::make_shared<HomeTable>(HomeTable::listed(m_listed, input.scenery.solid.get(), m_sky.table()));
    }
    input.scenery = m_listedScenery;
}

void Engine::fitField(const FrameInput& input, const layout::Motion& motion) {
    const FieldRequest last = std::exchange(m_request, {input.particleCount, input.seed, input.scatterSerial});
    if (input.particleCount != last.count) {
        fitCount(input.particleCount, motion);
    }
    if (last.count > 0 && (input.seed != last.seed || input.scatterSerial != last.scatterSerial)) {
        scatterField(motion);
        m_timeline.settled = 1;
    }
}

void Engine::fitSky(const FrameInput& input) {
    SkyPlan plan{skySizeFor(input.worldSize), input.seed, m_timeline.sky, input.look.sky, input.quarterTurns};
    if (!input.physics.suns.empty()) {
        plan.size = input.worldSize; // Stretched rings would smear as they turn.
        plan.ringsRound = orbitsOf(input.physics, input.worldSize).centre;
    }
    if (m_sky.follow(plan, input.elapsed)) {
        setSky(m_sky.table());
    }
}

void Engine::fitTones(const FrameInput& input) {
    constexpr float kBlends = 32;
    const std::shared_ptr<const OwnTones>& own = input.scenery.tones;
    const float settled = own ? std::floor(m_timeline.settled * kBlends) / kBlends : 0;
    const Palette palette = input.look.shownPalette();
    const Toning toning = input.look.colourBy == ColourBy::Hand ? Toning::Embers : Toning::Film;
    const float white = input.tint() != nullptr ? input.tint()->white : 0;
    const std::tuple wanted(own ? Palette() : palette, toning, white, own, settled);
    if (std::exchange(m_tonesPlan, wanted) != wanted) {
        setTones(own         ? own->blended(settled)
                 : white > 0 ? toneTableAfterInk(palette, TONE_LEVELS, TONE_SPEEDS, TONE_STOPS, INK_ROWS, white, toning)
                             : toneTable(palette, TONE_LEVELS, TONE_SPEEDS, TONE_STOPS, toning));
    }
}

void Engine::fitCount(std::uint32_t count, const layout::Motion& motion) {
    const std::uint64_t bytes = std::uint64_t{count} * sizeof(Particle);
    m_shortage.clear();
    try {
        if (bytes > m_memoryBytes) {
            throw OutOfMemory("only " + megabytes(m_memoryBytes) + " is free for them");
        }
        resizeField(count, motion);
    } catch (const OutOfMemory& error) {
        m_shortage = std::to_string(count) + " particles need " + megabytes(bytes) + " of memory, but " + error.what();
        if (particleCount() == 0) {
            resizeField(std::min(count, kFallbackParticles), motion);
        }
    }
}

} // namespace gravwall
