#include "app/wall/backend/TrialScenes.h"

#include "app/core/settings/Parameters.h"
#include "engine/model/Flare.h"
#include "engine/model/Uniforms.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace gravwall {
namespace {

using Frames = std::vector<FrameInput>;

constexpr glm::ivec2 kSize{320, 180};
constexpr std::uint32_t kParticles = 30000;

/// Along a spiral, the first in the middle. Together they pull as hard as three.
std::vector<Hand> crowdOf(int count) {
    std::vector<Hand> hands;
    for (int i = 0; i < count; ++i) {
        const auto turn = 2.4F * static_cast<float>(i);
        const float radius = 0.48F * std::sqrt(static_cast<float>(i) / static_cast<float>(count));
        hands.push_back({0.5F + radius * glm::vec2(std::cos(turn), std::sin(turn)), 3 / static_cast<float>(count)});
        hands.back().hue = glm::fract(0.38F * turn);
    }
    return hands;
}

FrameInput usualFrame() {
    FrameInput input = frameInputFrom({});
    input.elapsed = kMaxLiveFrameSeconds;
    input.resolution = kSize;
    input.worldSize = worldSizeOf(kSize);
    input.particleCount = kParticles;
    input.physics.softening = 0.15; // A close swing past a hand magnifies rounding.
    input.hands = crowdOf(3);
    return input;
}

FrameInput bareFrame() {
    FrameInput input = usualFrame();
    input.look.dropEffects();
    input.look.flashGuard = false;
    return input;
}

/// Fewer homes than there are particles, in the left half of the wall and in stripes of light and hue.
std::shared_ptr<const HomeTable> stripedHomes() {
    auto table = std::make_shared<HomeTable>();
    table->count = 4181;
    table->usualUnits = USUAL_UNITS;
    table->crispness = 1;
    for (std::uint32_t i = 0; i < table->count + PARTICLE_GROUP; ++i) {
        const std::uint32_t entry = i % table->count;
        table->x.push_back(0.01F + 0.48F * static_cast<float>(entry) / static_cast<float>(table->count));
        table->y.push_back(0.01F + 0.98F * static_cast<float>(entry * 2584 % 4181) / static_cast<float>(table->count));
        const std::uint32_t shade = entry / 4 % 256;
        table->light.push_back((2 + shade / 8) | shade << 8U | (255 - shade) << 16U | 255U << 24U);
    }
    return table;
}

/// The same, where all but the dimmest homes are ink, under a tint from red to green and blue.
std::shared_ptr<const HomeTable> tintedHomes() {
    auto table = std::make_shared<HomeTable>(*stripedHomes());
    for (std::uint32_t& light : table->light) {
        light |= (light & MOST_UNITS) > 8 ? INK_FLAG : 0;
    }
    Tint tint{.colours = Raster<glm::u8vec4>({64, 64}), .corner = {0.1, 0.1}, .size = {0.3, 0.8}, .white = 12};
    forEachCell(tint.colours.size, [&](glm::ivec2 at) {
        tint.colours[at] = {255 - 4 * at.x, 4 * at.x, 4 * at.y, 255};
    });
    table->tint = tint;
    return table;
}

/// A disc to the right of the middle, and a block against the right wall for particles to wrap into.
std::shared_ptr<const Solid> obstacles() {
    Raster<std::uint8_t> cover(kSize / 2 + 1);
    forEachCell(cover.size, [&](glm::ivec2 at) {
        cover[at] = glm::distance(glm::vec2(at), {104, 45}) < 22 || (at.x > 150 && at.y < 45) ? 255 : 0;
    });
    return std::make_shared<Solid>(cover, worldSizeOf(kSize));
}

Frames bouncing() {
    FrameInput input = bareFrame();
    input.physics.strength = -1;
    input.physics.maxSpeed = 1;
    input.physics.edges.fill({EdgeMode::Bounce, 0.8, 0.3});
    input.physics.edges[Top].mode = EdgeMode::Respawn;
    return Frames(3, input);
}

Frames piling() {
    FrameInput input = bareFrame();
    input.physics.strength = -2;
    input.physics.edges.fill({EdgeMode::Sticky, 0, 0});
    input.look.aurora = 3;
    return Frames(7, input);
}

Frames glowing() {
    FrameInput input = usualFrame();
    input.physics.strength = 2;
    input.physics.softening = 0.3;
    input.physics.drag = 6;
    input.hands = crowdOf(1);
    input.look.glow = 3;
    input.look.halo = 0;
    return Frames(4, input);
}

Frames swirling() {
    FrameInput input = bareFrame();
    input.physics.strength = 1;
    input.physics.falloff = 1.5;
    input.physics.swirl = 1;
    input.physics.swallow = 0.5;
    input.physics.edges = {{{EdgeMode::Wrap}, {EdgeMode::Wrap}, {EdgeMode::Respawn}, {EdgeMode::Respawn}}};
    input.look.colourBy = ColourBy::Home;
    input.look.trails = 1;
    input.hands = crowdOf(kMaxHands);
    input.hands.back() = {{0.2, -0.1}, 0.5};
    return Frames(3, input);
}

Frames gesturing() {
    FrameInput input = usualFrame();
    input.look.halo = 3;
    input.look.glow = 0;
    input.hands = crowdOf(2 * kCrowdHands);
    input.hands.front().charge = 0.7F;
    input.hands.front().dial = 1;
    Hand flaring{{0.75, 0.5}};
    Flare flare(1);
    FrameInput charging = input;
    charging.elapsed = Flare::kChargeSeconds - 2 * input.elapsed;
    flare.play(flaring, {}, 1, 1, charging);

    Frames frames(4, input);
    for (FrameInput& frame : frames) {
        flare.play(flaring, {}, 1, 1, frame);
        frame.bursts.halos.push_back({{0.5, 0.5}, 0.3, 1});
        frame.bursts.ripples.push_back(
            {.centre = {0.5, 0.5}, .radius = 0.3, .speed = 1, .firmness = 0.8, .spring = 6, .borrowed = 0, .key = 1});
    }
    frames.front().bursts.ripples.front().borrowed = 0.2;
    return frames;
}

Frames amongSolids(const Scenery& scenery) {
    FrameInput input = usualFrame();
    input.scenery = scenery;
    input.physics.strength = 1;
    input.physics.edges.fill({EdgeMode::Wrap});
    input.physics.solid = {EdgeMode::Bounce, 0.5, 0.2};
    input.look.solidFill = 0.7F;
    input.look.brightness = 0.5F; // The engines spread soft light differently at the edge of a solid.
    input.hands = {{{0.6, 0.5}}, {{-0.1, 0.4}}};
    return Frames(4, input);
}

/// The hand tears the ink near it, and leaves the rest in place.
Frames tearing() {
    FrameInput input = usualFrame();
    input.scenery.homes = tintedHomes();
    input.physics.strength = 0.25;
    input.hands = {{{0.45, 0.2}}};
    return Frames(3, input);
}

Frames refilling() {
    Frames frames(4, usualFrame());
    for (FrameInput& frame : std::span(frames).subspan(2)) {
        frame.particleCount = 2 * kParticles;
        frame.hands.clear();
        frame.refill = true;
    }
    return frames;
}

Frames orbiting() {
    FrameInput input = usualFrame();
    input.physics.suns = {{{0.4, 0.45}, 0.2}, {{0.7, 0.6}, 0.05}};
    input.physics.swallow = 0.3;
    Frames frames(4, input);
    frames.back().hands.clear();
    frames.back().refill = true;
    return frames;
}

/// In the last frame, nearly all light is left over from a picture of another size.
Frames rescaling() {
    FrameInput input = bareFrame();
    input.look.trails = 3;
    input.look.brightness = 4;
    Frames frames(4, input);
    frames.back().resolution = {250, 141};
    return frames;
}

Frames dissolving() {
    Frames frames(2, bareFrame());
    frames.front().look.palette = {0xff8000};
    frames.front().look.brightness = 10;
    frames.back().dissolve = 0.5;
    return frames;
}

/// The field leaps between the whole wall and its left half.
Frames flashing(const Scenery& scenery) {
    FrameInput input = bareFrame();
    input.look.flashGuard = true;
    input.look.brightness = 6;
    input.hands.clear();
    Frames frames(8, input);
    for (std::uint32_t i = 1; i < frames.size(); ++i) {
        frames[i].scenery.homes = i % 2 == 1 ? scenery.homes : nullptr;
        frames[i].scatterSerial = i;
    }
    return frames;
}

/// Only above 1500 pixels are the blocks large, and the sparks wide and bright. Here all particles are sparks.
Frames sparkling(const Scenery& scenery) {
    FrameInput input = usualFrame();
    input.resolution = {1504, 1504};
    input.worldSize = {1, 1};
    input.particleCount = SPARKS;
    input.scenery.homes = scenery.homes;
    input.physics.strength = 1;
    input.look.colourBy = ColourBy::Home;
    return {input};
}

} // namespace

std::vector<TrialScene> trialScenes() {
    const Scenery scenery{.solid = obstacles(), .homes = stripedHomes(), .tones = {}};
    std::vector<TrialScene> scenes{{"plain dots", bouncing()},
                                   {"the aurora", piling()},
                                   {"the glow", glowing()},
                                   {"a swirling crowd", swirling()},
                                   {"gestures", gesturing()},
                                   {"a picture among obstacles", amongSolids(scenery)},
                                   {"a picture's own colours", tearing()},
                                   {"a refill", refilling()},
                                   {"orbits", orbiting()},
                                   {"a change of scale", rescaling()},
                                   {"a dissolve", dissolving()},
                                   {"the flash guard", flashing(scenery)},
                                   {"sparks on a large screen", sparkling(scenery)}};
    std::uint32_t serial = 0;
    for (TrialScene& scene : scenes) {
        // A frame with no trails ends all that the scene before has left.
        scene.frames.insert(scene.frames.begin(), bareFrame())->elapsed = 0;
        scene.frames[0].physics.suns = scene.frames[1].physics.suns; // The field is spread in that frame.
        serial += 100;
        for (FrameInput& frame : scene.frames) {
            frame.scatterSerial += serial;
        }
    }
    return scenes;
}

FrameInput raceFrame() {
    FrameInput input = usualFrame();
    input.elapsed = 1.0 / 60;
    input.resolution = {1920, 1080};
    input.particleCount = 524288;
    input.hands = crowdOf(kCrowdHands);
    input.physics.strength = 0; // So the work is the same however many frames an engine draws.
    return input;
}

} // namespace gravwall
