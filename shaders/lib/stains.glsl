// Colour by hand. See STAIN_MASK in layout.h.
#include "lib/uniforms.glsl"

// Gives some particles the hue of the nearest dye, and lets the stains of the others fade.
uvec2 dyed(uvec2 stain, uint index, uint identity, vec2 worldPosition) {
    float seconds = dyeingSeconds(drawing, motion.elapsed, index);
    // The dye's hue takes the place of the lowest bits of its distance, which is squared and in reaches.
    uint nearest = floatBitsToUint(1.0);
    for (int i = 0, count = seconds > 0.0 ? motion.dyeCount : 0; i < count; ++i) {
        vec4 dye = motion.dyes[i];
        vec2 offset = (worldPosition - dye.xy) * dye.z;
        nearest = min(nearest, (floatBitsToUint(dot(offset, offset)) & ~STAIN_MASK) | uint(int(dye.w)));
    }
    float rest = 1.0 - uintBitsToFloat(nearest), closeness = rest * rest;
    float fourth = (closeness * closeness) * (closeness * closeness);
    float openness = 1.0 - kStainResistance * float(int(stain.y)) / float(STAIN_MASK);
    float chance = toUnit(identity * 0x1b873593u + drawing.frame * 0x9e3779b9u);
    bool caught = chance < seconds * (kHeartDyeRate * fourth * fourth + kDyeRate * closeness * openness);
    uint faded = min(stain.y, uint(int(chance + seconds * float(STAIN_MASK) / kStainSeconds)));
    return caught ? uvec2(nearest & STAIN_MASK, STAIN_MASK) : uvec2(stain.x, stain.y - faded);
}

// A tie rounds to even. Any other rule would act as a drag.
uvec2 withStain(vec2 velocity, uvec2 stain) {
    uvec2 bits = floatBitsToUint(velocity);
    return ((bits + STAIN_MASK / 2u + ((bits >> STAIN_BITS) & 1u)) & ~STAIN_MASK) | stain;
}
