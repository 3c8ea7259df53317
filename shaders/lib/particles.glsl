#include "lib/uniforms.glsl"

layout(local_size_x = PARTICLE_GROUP) in;

// One chunk of the field, padded to whole work groups. Position in fractions of the picture, then velocity.
// They are kept as bits, since a stain on a velocity of 0 makes a number that a GPU may flush.
layout(std430, binding = PARTICLES_BINDING) buffer Particles { uvec4 particles[]; };

// x: the index of the chunk's first particle in the whole field. y: how many it holds. z, w: the pass's own.
layout(location = 0) uniform uvec4 chunk;

bool onScreen(vec2 position) {
    return position == clamp(position, 0.0, 1.0);
}

// A speed's place in the palette, 0 to 1.
float hueOf(vec2 velocity) {
    return sqrt(min(length(velocity) * drawing.inverseSpeedRange, 1.0));
}
