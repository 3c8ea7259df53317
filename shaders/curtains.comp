// Turns the piles into the aurora's curtain along each wall: its brightness, its reach in short sides, and its hue.
#include "lib/random.glsl"
#include "lib/uniforms.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = MEMORY_BINDING) readonly buffer Memory { vec2 piles[]; };
layout(binding = OUTPUT_UNIT, rgba16f) writeonly uniform image2D curtains;

// Smooth noise from 0 to 1 along a wall. Each knot swells at a pace of its own, a whole number of times per phase.
float folds(float place, uint key) {
    vec2 swell;
    for (int side = 0; side < 2; ++side) {
        vec2 knot = randomPoint(scramble(uint(int(place) + side) + key * 7919u));
        swell[side] = 0.5 + 0.5 * sin(6.2831853 * fract(knot.x + floor(30.0 + 60.0 * knot.y) * drawing.phase));
    }
    return mix(swell.x, swell.y, smoothstep(0.0, 1.0, fract(place)));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int wall = texel.y;
    float wallLength = wall < 2 ? motion.worldSize.y : motion.worldSize.x;
    float binLength = wallLength / float(WALL_BINS);
    float place = (float(texel.x) + 0.5) * binLength;

    // A long tail spreads the great piles in the corners along their walls.
    vec2 pile = vec2(0.0);
    for (int bin = 0; bin < WALL_BINS; ++bin) {
        float gap = abs(float(bin - texel.x)) * binLength;
        pile += piles[wall * WALL_BINS + bin] * binLength * (0.5 * exp(-gap / 0.02) / 0.04 + 0.5 * exp(-gap / 0.11) / 0.22);
    }
    float level = log2(1.0 + 14.0 * max(pile.x - 0.012, 0.0)) / 4.0;

    uint key = uint(wall);
    float broad = folds(place * 5.0, key), medium = folds(place * 17.0, key + 4u), fine = folds(place * 47.0, key + 8u);
    float brightness = min(level, 1.0 + 0.2 * level) * (0.4 + 0.55 * medium + 0.55 * fine * fine);
    float reach = (0.035 + 0.035 * min(level, 1.8)) * (0.45 + 0.7 * broad + 0.3 * medium + 0.3 * fine);
    float hue = 0.5 * clamp(pile.y / max(pile.x, 1e-3), 0.0, 1.0) + 0.2 * broad + 0.02 * min(level, 2.0);
    imageStore(curtains, texel, vec4(brightness, reach, hue, 0.0));
}
