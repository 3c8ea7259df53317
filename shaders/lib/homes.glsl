// Where a particle comes from, and what that does to its light.
#include "lib/uniforms.glsl"

uniform bool TABLE; // Both are looked up in `homes`.
uniform bool TINT;  // Only with TABLE. Some homes are a picture's ink.

// The arrays of engine/model/HomeTable.h, one after another.
layout(std430, binding = HOMES_BINDING) readonly buffer Homes { uint homes[]; };
layout(binding = SKY_UNIT) uniform sampler2D skyTable;

uint entryOf(uint index, uint array) {
    return homes[array * (motion.homeCount + uint(PARTICLE_GROUP)) + index % motion.homeCount];
}

vec2 placeInTable(uint index) {
    return uintBitsToFloat(uvec2(entryOf(index, 0u), entryOf(index, 1u)));
}

vec2 homeInTable(uint index) {
    float room = index < motion.homeCount ? 0.0 : float(int(entryOf(index, 2u) >> 24)) * HOME_ROOM_UNIT;
    vec2 aside = (2.0 * randomPoint(identityOf(index, motion.seed)) - 1.0) * room / motion.worldSize;
    return placeInTable(index) + aside;
}

vec2 homeFor(uint index) {
    return TABLE ? homeInTable(index) : homeOf(index, motion.seed);
}

// See engine/model/Sky.h. It leaves out the home's jitter, which costs more than it shows. A dither blurs the edges of
// the texels.
vec3 skyOverLattice(uint index, uint identity) {
    uvec2 bits = uvec2(findMSB(textureSize(skyTable, 0)));
    uvec2 dither = (uvec2(identity << 22, identity << 16) >> bits) - (uvec2(0x80000000u) >> bits);
    return texelFetch(skyTable, ivec2((latticeOf(index, motion.seed) + dither) >> (32u - bits)), 0).rgb;
}

vec3 skyOver(uint index, uint identity) {
    return TABLE ? unpackUnorm4x8(entryOf(index, 2u)).rgb : skyOverLattice(index, identity);
}

uint unitsUnder(vec3 sky, uint identity) {
    float gain = mix(1.0, sky.r * (255.0 / float(SKY_GAINS)), drawing.nebula);
    float dithered = clamp(gain * drawing.usualUnits + min(toUnit(identity * 0x9e3779b1u), 0.999), sign(sky.r), float(MOST_UNITS));
    return uint(int(TABLE ? 255.0 * sky.r + 0.5 : dithered)) & uint(MOST_UNITS);
}

// A resting sky shimmers, and a fresh stain adds a quarter.
uint litUnits(uint units, vec3 sky, uvec2 stain, uint identity) {
    float dither = float(int(identity & 0xff0000u)) / 16777216.0 + 0.002;
    units = uint(int(float(int(units)) * shimmerUnder(drawing, sky) + dither));
    return min(units + ((units * stain.y + 128u) >> 8), uint(MOST_UNITS));
}

float strayingAt(uint index, vec3 sky, vec2 position, vec2 velocity) {
    return strayingOf(sky, (position - placeInTable(index)) * motion.worldSize, velocity);
}
