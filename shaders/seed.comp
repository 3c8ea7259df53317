// Gives new particles their state. chunk.z is how many particles the field had before, and chunk.w how many of those
// are in `parents`. With none, the new ones start at home. Otherwise each joins a parent whose home is near
// its own, so that the picture keeps its shape and its colours when the count grows.
#include "lib/homes.glsl"
#include "lib/orbits.glsl"
#include "lib/particles.glsl"

layout(std430, binding = PARENTS_BINDING) readonly buffer Parents { uvec4 parents[]; };

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uint index = chunk.x + slot;
    if (index < chunk.z) {
        return;
    }
    vec2 home = homeFor(index);
    uvec4 state = floatBitsToUint(vec4(home, startingVelocityAt(identityOf(index, motion.seed), home)));
    state.zw &= ~motion.stainMask; // Or those bits would pass for a stain.
    if (chunk.w > 0u) {
        uint parentIndex = index % chunk.w;
        vec4 parent = uintBitsToFloat(parents[parentIndex]);
        if (distance(parent, vec4(homeFor(parentIndex), 0.0, 0.0)) > 1e-3) {
            // A step aside, but never off a wall or over one.
            vec2 room = max(min(parent.xy, 1.0 - parent.xy), 0.0);
            vec2 aside = 2.0 * randomPoint(identityOf(index, motion.seed)) - 1.0;
            vec2 position = parent.xy + aside * min(room, min(inversesqrt(float(chunk.w)), 0.002));
            state = uvec4(floatBitsToUint(position), parents[parentIndex].zw);
        }
    }
    particles[slot] = state;
}
