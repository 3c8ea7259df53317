#include "engine/model/Uniforms.h"

#include "engine/model/Orbits.h"
#include "engine/model/Random.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace gravwall {
namespace {

constexpr double kPhaseSeconds = 600;
/// A smaller field is not brightened any further, or each particle would be a blot.
constexpr double kSparsestField = 30000;

/// A picture has to be whole between two visitors, and to the pixel.
constexpr float kFieldRefillRate = 0.8F;
constexpr float kTableRefillRate = 1.8F;
constexpr float kSettlingSeconds = 4;
constexpr float kUnsettlingSeconds = 1;
/// Glow would wash a resting picture out.
constexpr float kRestingGlow = 0.15F;
constexpr float kShimmer = 0.3F;

/// In short sides.
constexpr float kDyeReach = 0.3F;
/// One hand alone has many shades of its hue. In a crowd each keeps close to its own.
constexpr float kLoneSpread = 0.5F;
constexpr float kCrowdSpread = 0.2F;
constexpr float kCrowdSeconds = 0.7F;

bool hasPicture(const FrameInput& input) {
    return input.scenery.homes && input.scenery.homes->crispness > 0;
}

void addDye(const Dye& dye, layout::Motion& motion) {
    if (motion.dyeCount < MAX_DYES && dye.reach > 1e-3F) {
        motion.dyes[motion.dyeCount++] = {dye.centre, 1 / dye.reach, std::round(dye.hue * STAIN_MASK)};
    }
}

void addHalo(const Halo& halo, float dial, float dialLight, layout::Motion& motion) {
    if (motion.haloCount < MAX_HALOS) {
        motion.halos[motion.haloCount++] = {halo.centre, halo.radius, halo.light, halo.hue, dial, dialLight, 0};
    }
}

void addHands(const FrameInput& input, layout::Motion& motion) {
    const std::size_t hands = std::min(input.hands.size(), kMaxHands);
    for (std::size_t i = 0; i < hands; ++i) {
        const Hand& hand = input.hands[i];
        const float pull = hand.weight * (1 - hand.slack);
        motion.hands[i] = {hand.position * input.worldSize, input.physics.strength * pull,
                           std::pow(input.physics.swallow * pull, 2)};
        addHalo({hand.position * input.worldSize, 0, hand.weight, hand.hue}, hand.charge, hand.dial, motion);
        addDye({hand.position * input.worldSize, kDyeReach * hand.weight, hand.hue}, motion);
    }
    motion.haloCount = std::max(static_cast<int>(hands), kCrowdHands);
    // A refill takes about as long as the pull of a crowd, so it stands in for that.
    motion.handCount = input.refill ? static_cast<int>(hands) : motion.haloCount;
}

template <typename T, std::size_t Room> int copyWhatFits(const std::vector<T>& from, std::span<T, Room> to) {
    return static_cast<int>(std::copy_n(from.begin(), std::min(from.size(), Room), to.begin()) - to.begin());
}

/// A halo in a light hue is dimmed to about the luminance of the others. Or it would flash under a finger that scrubs
/// where there are no particles for the guard to see.
void evenOutHalos(const Look& look, layout::Motion& motion) {
    constexpr float kMostLightness = 0.62F;
    const Palette palette = look.shownPalette();
    for (layout::Halo& halo : std::span(motion.halos, look.colourBy == ColourBy::Hand ? motion.haloCount : 0)) {
        const float lightness = colourDifference(paletteColour(palette, halo.hue), {});
        halo.light *= std::pow(kMostLightness / std::max(lightness, kMostLightness), 2.0F);
    }
}

void addBursts(const Bursts& bursts, layout::Motion& motion) {
    motion.rippleCount = copyWhatFits(bursts.ripples, std::span(motion.ripples));
    motion.gripCount = copyWhatFits(bursts.grips, std::span(motion.grips));
    for (const Halo& halo : bursts.halos) {
        addHalo(halo, 0, 0, motion);
    }
    for (const Dye& dye : bursts.dyes) {
        addDye(dye, motion);
    }
}

/// A refill leaves less on the walls than was asked for where that would spoil the wall.
float shareLeftOnWalls(const FrameInput& input) {
    if (hasPicture(input) || !input.physics.suns.empty()) {
        return 0; // A picture needs all of its particles, and so do rings.
    }
    const float height = input.worldSize[1 - input.quarterTurns % 2];
    return input.wallShare / height; // Most of a tall wall's edge is out of reach.
}

void addScenery(const FrameInput& input, layout::Motion& motion) {
    const Scenery& scenery = input.scenery;
    motion.homeCount = scenery.homes ? scenery.homes->count : 0;
    motion.refillRate = scenery.homes ? kTableRefillRate : kFieldRefillRate;
    if (!scenery.solid) {
        return;
    }
    motion.solid = ruleFor(input.physics.solid, 1, 1);
    motion.solidScale = scenery.solid->worldSize();
    motion.release = input.refill ? SOLID_RELEASE * motion.dt : 0;
    // These two would move particles without asking what is in the way.
    for (layout::Ripple& ripple : motion.ripples) {
        ripple.borrowed = 0;
    }
    for (layout::Grip& grip : motion.grips) {
        grip.throwSeconds = 0;
    }
}

} // namespace

void Timeline::advance(const FrameInput& input) {
    const double elapsed = input.elapsed;
    // What a hand has set moving drifts on, so only a refill ends a fall.
    const bool touched = !input.hands.empty();
    const float rate = input.refill && !touched ? 1 / kSettlingSeconds : -1 / kUnsettlingSeconds;
    if (touched || settled < 1) {
        settled = std::clamp(settled + rate * static_cast<float>(elapsed), 0.0F, 1.0F);
    }
    sky += input.refill && stirred ? 1 : 0;
    stirred = touched || (stirred && !input.refill);
    const float crowding = std::min(static_cast<float>(input.hands.size()) - 1, 2.0F) / 2;
    crowd += touched ? (crowding - crowd) * (1 - std::exp(-static_cast<float>(elapsed) / kCrowdSeconds)) : 0;
    stained = input.look.colourBy == ColourBy::Hand;
    ++frame;
    step += static_cast<std::uint32_t>(stepsFor(elapsed).count);
    phase = std::fmod(phase + elapsed / kPhaseSeconds, 1.0);
    lastElapsed = elapsed;
}

layout::Motion motionUniforms(const FrameInput& input, const Timeline& timeline) {
    const Physics& physics = input.physics;
    const Steps steps = stepsFor(input.elapsed);
    layout::Motion motion{};
    addHands(input, motion);
    addBursts(input.bursts, motion);
    evenOutHalos(input.look, motion);
    motion.left = ruleFor(physics.edges[Left], -1, input.worldSize.x);
    motion.right = ruleFor(physics.edges[Right], 1, input.worldSize.x);
    motion.top = ruleFor(physics.edges[Top], -1, input.worldSize.y);
    motion.bottom = ruleFor(physics.edges[Bottom], 1, input.worldSize.y);
    motion.worldSize = input.worldSize;
    motion.baySize = Bays(input.worldSize).size();
    motion.dt = static_cast<float>(steps.seconds);
    motion.travel = motion.dt / input.worldSize;
    motion.dragFactor = static_cast<float>(std::exp(-physics.drag * steps.seconds));
    motion.maxSpeed = static_cast<float>(physics.maxSpeed);
    motion.softeningSquared = static_cast<float>(std::pow(effectiveSoftening(physics), 2));
    motion.exponent = static_cast<float>(-(physics.falloff + 1) / 2);
    motion.variety = static_cast<float>(physics.variety);
    motion.swirl = static_cast<float>(physics.swirl);
    motion.steps = steps.count;
    motion.seed = input.seed * 0x9e3779b9U; // Neighbouring seeds must not give the same particles shifted by one.
    motion.firstStep = timeline.step;
    motion.elapsed = static_cast<float>(input.elapsed);
    motion.orbits = orbitsOf(physics, input.worldSize);
    motion.wallShare = shareLeftOnWalls(input);
    motion.wallKey = scramble(timeline.sky + (timeline.stirred ? 1 : 0)) | 1U; // That of the sky to come.
    motion.stainMask = timeline.stained ? STAIN_MASK : 0;
    addScenery(input, motion);
    return motion;
}

layout::Drawing drawingUniforms(const FrameInput& input, GridShape grid, std::uint32_t particles,
                                const Timeline& timeline) {
    const Look& look = input.look;
    const HomeTable* homes = input.scenery.homes.get();
    const glm::vec2 size = grid.size;
    const double perCell = std::max<double>(particles, kSparsestField) / (size.x * size.y);
    layout::Drawing drawing{};
    drawing.size = grid.size;
    drawing.blockScale = size / glm::vec2(grid.blocks() * grid.blockSize());
    drawing.stride = grid.paddedSize().x;
    drawing.blockSize = grid.blockSize();
    drawing.frame = timeline.frame;
    drawing.particlesPerCell = static_cast<float>(perCell);
    drawing.nebula = homes != nullptr ? 1 : look.shownNebula(); // A table holds what is to be shown.
    drawing.byHome = look.colourBy == ColourBy::Home ? 1 : 0;
    drawing.byHand = look.colourBy == ColourBy::Hand ? 1 : 0;
    drawing.spread = std::lerp(kLoneSpread, kCrowdSpread, timeline.crowd);
    drawing.shimmer = hasPicture(input) ? 0 : kShimmer * look.shownNebula() * timeline.settled;
    drawing.usualUnits = homes != nullptr                                    ? homes->usualUnits
                         : drawing.nebula + drawing.byHand * look.smooth > 0 ? USUAL_UNITS
                                                                             : 1;
    drawing.unitDensity = 1 / (drawing.particlesPerCell * drawing.usualUnits);
    drawing.brightness = look.brightness;
    drawing.inverseSpeedRange = 1 / look.speedRange;
    drawing.lastElapsed = static_cast<float>(timeline.lastElapsed.value_or(1000));
    drawing.trailSeconds = look.trails / 3; // e^−3 is a twentieth.
    if (hasPicture(input)) {
        drawing.settled = timeline.settled;
        // In motion, a few bright particles are noisier than many faint ones, and their grain would flicker.
        drawing.crispness = std::lerp(1 / homes->mostGain - 1, homes->crispness, std::pow(timeline.settled, 16.0F));
    }
    if (const Tint* tint = input.tint()) {
        drawing.inkHues = float{INK_ROWS} / (TONE_SPEEDS - 1);
        drawing.tintScale = 1.0F / tint->size;
        drawing.tintOffset = -tint->corner / tint->size;
    }
    drawing.glow = look.glow * std::lerp(1.0F, kRestingGlow, drawing.settled);
    drawing.solidLight = 0.5F * look.solidFill;
    drawing.smoothing = look.smooth;
    drawing.aurora = look.aurora;
    drawing.halo = look.halo;
    drawing.flashGuard = look.flashGuard ? 1 : 0;
    drawing.phase = static_cast<float>(timeline.phase);
    drawing.pixelScale = std::min(size.x, size.y) / 1080;
    return drawing;
}

} // namespace gravwall
