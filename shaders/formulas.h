// Formulas that both engines work out for one value at a time. Both languages read this file; C++ does so through
// engine/model/Formulas.h. So it has no swizzles, no output parameters and no constructors of structs.
#ifndef GRAVWALL_FORMULAS
#define GRAVWALL_FORMULAS

// The share of a fading memory that is left from the frame before.
SHARED float remaining(Drawing frame, float timeConstant) {
    return exp(-frame.lastElapsed / timeConstant);
}

// The time constant of the trails under the flash guard's full calm, and with no trails at all.
const float kCalmTrailSeconds = 0.5f;
const float kShortestTrailSeconds = 1e-9f;

// The time constant of the trails, which the flash guard lengthens as `calm` goes from 0 to 1.
SHARED float trailSecondsAt(Drawing frame, float calm) {
    return max(mix(frame.trailSeconds, max(frame.trailSeconds, kCalmTrailSeconds), calm), kShortestTrailSeconds);
}

// A picture in its own colours. See engine/model/Tint.h.

// Ink has wholly taken the palette's colour when it is this many short sides from home, or would go so far in this
// time.
const float kInkReach = 0.16f;
const float kInkSeconds = 0.3f;

// How far a particle has come from being ink, from 0 to 1. `sky` is as its home in the table has it.
SHARED float strayingOf(vec3 sky, vec2 fromHome, vec2 velocity) {
    float squared = dot(fromHome, fromHome) + kInkSeconds * kInkSeconds * dot(velocity, velocity);
    return sky.x * 255.0f > float(INK_FLAG) - 0.5f ? min(squared / (kInkReach * kInkReach), 1.0f) : 1.0f;
}

// The first half of that way leads to the palette's first colour, and the second along the palette to `hue`.
SHARED float hueAfterInk(Drawing frame, float straying, float hue) {
    return frame.inkHues * min(2.0f * straying, 1.0f) +
           (1.0f - frame.inkHues) * hue * max(2.0f * straying - 1.0f, 0.0f);
}

// A ripple fetches this many times its share of the particles that lie by a wall or beyond one, so that it is as rich
// when play has emptied the middle.
const float kWallBorrowing = 5.0f;
const float kBesideWall = 0.47f; // From the middle, in fractions of the picture.

// The middle of a stretch of a bay's size round that place, which ends with the wall. See engine/model/Bays.h.
SHARED vec2 middleNear(vec2 place, vec2 baySize, vec2 worldSize) {
    return clamp(place, 0.5f * baySize, worldSize - 0.5f * baySize);
}

// The flash guard. See docs/flashes.md.

// What is kept of one region from frame to frame.
struct RegionMemory {
    vec2 light;      // Density and flux, faded as the trails are.
    float extreme;   // The luminance of the last peak or trough.
    float direction; // 1 while the luminance rises, -1 while it falls.
    float swings;    // About how many times it turned in the last second.
    float calm;
};

// WCAG counts a swing of 0.1 in relative luminance. Half of that gives the guard time to act.
const float kSwing = 0.05f;
// The guard starts to calm a region at the first of these many swings in a second, and is fully on at the second.
const float kFewestSwings = 2.2f;
const float kMostSwings = 4.2f;
// Time constants.
const float kSwingsSeconds = 1.0f;
const float kCalmSeconds = 1.5f;

// The shares of the count of swings and of the calm that are left from the frame before.
SHARED vec2 guardRemaining(Drawing frame) {
    return vec2(remaining(frame, kSwingsSeconds), frame.flashGuard * remaining(frame, kCalmSeconds));
}

SHARED RegionMemory watchedForFlashes(Drawing frame, vec2 kept, RegionMemory memory, float luminance) {
    // A wall that has just changed its shape has new regions. They start calm, since what went before is not known.
    memory.calm = memory.direction == 0.0f ? 1.0f : memory.calm;
    float change = (luminance - memory.extreme) * memory.direction;
    bool turned = change < -kSwing || memory.direction == 0.0f;
    memory.direction = turned ? (memory.direction > 0.0f ? -1.0f : 1.0f) : memory.direction;
    memory.extreme = turned || change > 0.0f ? luminance : memory.extreme;
    memory.swings = memory.swings * kept.x + (turned ? 1.0f : 0.0f);
    memory.calm = max(memory.calm * kept.y, frame.flashGuard * smoothstep(kFewestSwings, kMostSwings, memory.swings));
    return memory;
}

// Only what is well above the resting field glows, and ever more slowly, so that a pile cannot flood the room.
// Ink does not, since the glow has only the palette's colours.
SHARED float glowOf(Drawing frame, float density, float hue) {
    float shown = hue < frame.inkHues ? max(2.0f * hue / frame.inkHues - 1.0f, 0.0f) : 1.0f;
    return shown * max(log2(1.0f + density * frame.brightness) - 1.3f, 0.0f);
}

// Exposure. It stops down where the glow passes the first of these, by twice the second for each unit more.
const float kGlareFrom = 1.0f;
const float kGlareStops = 0.7f;
// There it adds the first times the stops by which a block differs from its surroundings, up to the second.
const float kGlareContrast = 1.6f;
const float kMostDetail = 2.2f;

// The time constant with which a halo fades, and what the guard's full calm adds to it.
const float kHaloSeconds = 0.33f;
const float kCalmHaloSeconds = 0.25f;
// The hue of a halo, which by speed or by home is hotter where it is brighter.
const float kHaloHue = 0.4f;
const float kHaloHeat = 0.45f;
// By hand, it takes this long to turn the hue of a halo that is as bright. Any quicker, and a passing ring would flash.
const float kHaloHueSeconds = 0.5f;

// The aurora.

// Slow enough that a pile which is slapped on and off a wall cannot flash.
const float kPileSeconds = 0.45f;
// A long tail spreads the great piles in the corners along their walls. It is the mean of two exponentials, which fall
// to a third in these many short sides.
const float kPileCore = 0.02f;
const float kPileTail = 0.11f;

// How far a curtain's hue moves along the palette with each reach of height.
SHARED float curtainHueSlope(Drawing frame) {
    return mix(0.17f, 0.05f, frame.byHand);
}

// Smooth noise from 0 to 1 along a wall. Each knot swells at a pace of its own, a whole number of times per phase.
SHARED float folds(float place, uint key, float phase) {
    vec2 swell = vec2(0.0f);
    for (int side = 0; side < 2; ++side) {
        vec2 knot = randomPoint(scramble(uint(int(place) + side) + key * 7919u));
        swell[side] = 0.5f + 0.5f * sin(6.2831853f * fract(knot.x + floor(30.0f + 60.0f * knot.y) * phase));
    }
    return mix(swell.x, swell.y, smoothstep(0.0f, 1.0f, fract(place)));
}

// The brightness of the curtain over a pile, its reach in short sides, and its hue. The pile is an amount, and that
// times its hue. `place` is in short sides along the wall.
SHARED vec3 curtainOver(Drawing frame, vec2 pile, uint wall, float place) {
    float phase = frame.phase;
    float level = log2(1.0f + 14.0f * max(pile.x - 0.012f, 0.0f)) / 4.0f;
    float broad = folds(place * 5.0f, wall, phase);
    float medium = folds(place * 17.0f, wall + 4u, phase);
    float fine = folds(place * 47.0f, wall + 8u, phase);
    float hue = clamp((pile.y / max(pile.x, 1e-3f) - frame.inkHues) / (1.0f - frame.inkHues), 0.0f, 1.0f);
    float lowered = 0.5f * hue + 0.2f * broad + 0.02f * min(level, 2.0f);
    float own = max(hue + folds(place * 2.0f, wall + 12u, phase) - 0.6f, 0.0f);
    return vec3(min(level, 1.0f + 0.2f * level) * (0.4f + 0.55f * medium + 0.55f * fine * fine),
                (0.035f + 0.035f * min(level, 1.8f)) * (0.45f + 0.7f * broad + 0.3f * medium + 0.3f * fine),
                hueAfterInk(frame, 1.0f, mix(lowered, own, frame.byHand)));
}

// The dial round a hand, which fills as its flare comes.

// In short sides. A palm does not hide it.
const float kDialRadius = 0.13f;
const float kDialWhite = 0.2f;

// Half of its line. It is never so thin that the blocks would show.
SHARED float dialWidth(Drawing frame) {
    return max(0.007f, 1.3f * float(frame.blockSize) / (1080.0f * frame.pixelScale));
}

// `offset` is from the halo's centre. The whole circle shows faintly, and the part that has filled ends in a bright head.
SHARED float dialAt(Drawing frame, Halo halo, vec2 offset) {
    float width = dialWidth(frame);
    float line = max(1.0f - abs(length(offset) - kDialRadius) / width, 0.0f) * 0.007f / width;
    float fromTop = 0.25f + 0.25f * offset.y / (abs(offset.x) + abs(offset.y) + 1e-6f); // In turns, or nearly.
    float behind = halo.dial - (offset.x < 0.0f ? 1.0f - fromTop : fromTop);
    float head = max(1.0f - 7.0f * behind, 0.0f);
    float filled = clamp(1.0f + 100.0f * behind, 0.0f, 1.0f) * (0.6f + 2.0f * head * head);
    return halo.dialLight * line * (0.22f + 1.5f * filled);
}

// A sun is a white disc in a warm corona, under any palette. `place` is in short sides.
SHARED vec3 lightOfSun(Drawing frame, vec4 sun, vec2 place) {
    vec2 aside = (place - vec2(sun.x, sun.y)) / sun.w;
    float squared = dot(aside, aside);
    float disc = 4.0f * clamp(2.5f - 2.5f * squared, 0.0f, 1.0f);
    float corona = 2.0f * CORONA_LIGHT * max(1.0f / (1.0f + squared) - 1.0f / (1.0f + CORONA_REACH * CORONA_REACH), 0.0f);
    return min(frame.brightness, 1.0f) * (disc * vec3(1.0f, 0.9f, 0.7f) + corona * vec3(1.0f, 0.6f, 0.25f));
}

// Sparks.

// In short sides. Bounds the cost of a spark at the speed limit.
const float kLongestStreak = 0.12f;

// In pixels. A streak is walked along its longer axis, which is called x here.
struct Streak {
    vec2 head;
    vec2 path;
    bool steep; // Its x is the picture's y.
    float peak; // The density at its head.
    float fade; // The time constants of the trails from its head to its tail.
    float hue;  // What its speed alone would give it.
};

// Half the width of a streak, in pixels.
SHARED float sparkRadius(Drawing frame) {
    return max(frame.pixelScale, 1.0f);
}

// A spark at rest is a point, and needs more light than a streak to be seen as a star. It twinkles slowly.
const float kFastestStar = 0.2f;
SHARED float starGainOf(Drawing frame, float rank, float speed) {
    float turns = 977.0f * rank + float(90 + (int(7919.0f * rank) & 127)) * frame.phase;
    float twinkle = 4.0f * abs(turns - float(int(turns)) - 0.5f) - 1.0f;
    return 1.0f + 4.0f * rank * rank * (1.0f + 3.0f * frame.shimmer * twinkle) * exp(-speed / 0.03f);
}

// `around` is the haze's density and the guard's calm where the spark is.
SHARED Streak streakOf(Drawing frame, float elapsed, vec2 position, vec2 velocity, uint identity, vec2 around) {
    vec2 size = vec2(frame.size);
    float speed = length(velocity);
    float seconds = min(elapsed, kLongestStreak / max(speed, 1e-6f));
    vec2 head = position * size;
    vec2 path = velocity * (seconds * min(size.x, size.y));

    Streak streak;
    streak.steep = abs(path.y) > abs(path.x);
    streak.head = streak.steep ? vec2(head.y, head.x) : head;
    streak.path = streak.steep ? vec2(path.y, path.x) : path;
    streak.fade = frame.trailSeconds > 0.0f ? min(seconds / trailSecondsAt(frame, around.y), 1e3f) : 0.0f;
    streak.hue = sqrt(min(speed * frame.inverseSpeedRange, 1.0f));

    // A spark cannot be thinner than a pixel, so in a small picture it is fainter instead.
    float thinness = frame.pixelScale < 1.0f ? pow(frame.pixelScale, 2.0f - min(abs(streak.path.x), 1.0f)) : 1.0f;
    float rank = toUnit(scramble(identity));
    float starGain = speed < kFastestStar ? starGainOf(frame, rank, speed) : 1.0f;
    // Where many sparks cross a pixel each second, all but the few brightest are dimmed, or they would flicker.
    float density = around.x;
    float traffic = density * speed;
    float usual = (2.5f + 1.6f * min(density, 16.0f)) / (1.0f + 0.8f * traffic);
    float rarity = exp2(max((6.0f + 4.0f * traffic) * log2(max(rank, 0.01f)), -30.0f));
    float bright = (30.0f + 7.0f * min(density, 40.0f)) * rarity;
    // Under the guard's long trails they draw threads, which show the streams that those trails blur.
    float shown = frame.smoothing * (1.0f - around.y * 0.45f) * (1.0f - 0.9f * frame.settled * min(density, 1.0f));
    streak.peak = shown * starGain * thinness * (usual + bright);
    return streak;
}

// The share of a spark's light that is shown. Ink has none, and nor has a particle whose home is in the dark.
SHARED float sparkShare(vec3 sky, float straying) {
    return sky.x > 0.0f ? max(2.0f * straying - 1.0f, 0.0f) : 0.0f;
}

// Colour by hand. The CPU engine's twins are in stains-inl.h.

// A stain holds its hue for the first half of this time, and then gives way to the sky's.
const float kStainSeconds = 6.0f;
// How often in a second a particle takes the hue of the nearest hand: anywhere in its reach, where a fresh stain
// resists with the third of these, and at its heart, where none does.
const float kDyeRate = 8.0f;
const float kHeartDyeRate = 80.0f;
const float kStainResistance = 0.8f;
// A speed's hue shades a hand's hue round the first of these, and warms the sky's by the second.
const float kUsualSpeedHue = 0.55f;
const float kSpeedWarmth = 0.25f;
// Dim light cools when it is coloured by hand, so the sky starts this much warmer.
const float kSkyWarmth = 1.12f;
// The waves of light that pass through a resting sky in one phase.
const float kShimmers = 60.0f;

// A group of particles is dyed only in every third frame, to save time. This gives the seconds that it then
// makes up for, and 0 in the frames between.
SHARED float dyeingSeconds(Drawing frame, float elapsed, uint index) {
    return (index / uint(PARTICLE_GROUP) + frame.frame) % 3u == 0u ? 3.0f * elapsed : 0.0f;
}

// The hue of a particle whose speed alone would give it `hue`. `sky` is its gain, the nebula's tint and its hue by
// home. By speed, the tint gives way as soon as it moves.
SHARED float hueUnderSky(Drawing frame, vec3 sky, uvec2 stain, float hue) {
    float still = max(1.0f - 8.0f * hue * hue, 0.0f);
    float bySpeed = hue + frame.nebula * sky.y * still * still;
    float shade = float(stain.x) / float(STAIN_MASK) + frame.spread * (0.5f * (hue - kUsualSpeedHue) + sky.z - 0.5f);
    float held = min(2.0f * float(stain.y) / float(STAIN_MASK), 1.0f);
    float byHand = mix(kSkyWarmth * frame.nebula * sky.y + kSpeedWarmth * hue, shade, held);
    return clamp(mix(mix(bySpeed, sky.z, frame.byHome), byHand, frame.byHand), 0.0f, 1.0f);
}

// What the sky's shimmer does to a particle's light. The waves follow the nebula's own forms.
SHARED float shimmerUnder(Drawing frame, vec3 sky) {
    float wave = 4.0f * abs(fract(sky.z + 1.5f * sky.y - kShimmers * frame.phase) - 0.5f) - 1.0f;
    return 1.0f + frame.shimmer * wave;
}

#endif
