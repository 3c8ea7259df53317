// Turns the piles into the aurora's curtain along each wall: its brightness, its reach in short sides, and its hue.
#include "lib/uniforms.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = MEMORY_BINDING) readonly buffer Memory { vec2 piles[]; };
layout(binding = OUTPUT_UNIT, rgba16f) writeonly uniform image2D curtains;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int wall = texel.y;
    float wallLength = wall < 2 ? motion.worldSize.y : motion.worldSize.x;
    float binLength = wallLength / float(WALL_BINS);
    float place = (float(texel.x) + 0.5) * binLength;

    const vec2 kLengths = vec2(kPileCore, kPileTail);
    vec2 pile = vec2(0.0);
    for (int bin = 0; bin < WALL_BINS; ++bin) {
        float gap = abs(float(bin - texel.x)) * binLength;
        pile += piles[wall * WALL_BINS + bin] * dot(exp(-gap / kLengths), 0.25 * binLength / kLengths);
    }
    imageStore(curtains, texel, vec4(curtainOver(drawing, pile, uint(wall), place), 0.0));
}
