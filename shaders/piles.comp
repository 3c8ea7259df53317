// Measures what lies along each wall: left, right, top and bottom. A pile of 1 is the whole field spread evenly around
// all four.
#include "lib/cells.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = MEMORY_BINDING) buffer Memory { vec2 piles[]; }; // Amount, and amount times hue.

vec2 lightAt(int wall, int along, int depth) {
    int across = wall < 2 ? drawing.size.x : drawing.size.y;
    int inward = clamp((wall & 1) == 0 ? depth : across - 1 - depth, 0, across - 1);
    ivec2 pixel = wall < 2 ? ivec2(inward, along) : ivec2(along, inward);
    Quad quad = readQuad(quadAt(pixel), false);
    return vec2(quad.density[pixel.x & 3], quad.flux[pixel.x & 3]);
}

void main() {
    int bin = int(gl_GlobalInvocationID.x), wall = int(gl_GlobalInvocationID.y);
    int cells = wall < 2 ? drawing.size.y : drawing.size.x;
    int first = bin * cells / WALL_BINS, end = max((bin + 1) * cells / WALL_BINS, first + 1);

    // What merely passes by is as dense a little way in, and cancels.
    vec2 excess = vec2(0.0);
    for (int along = first; along < end; ++along) {
        excess += lightAt(wall, along, 0) - lightAt(wall, along, 1);
    }
    vec2 size = vec2(drawing.size);
    excess *= 2.0 * (size.x + size.y) / (size.x * size.y * float(end - first));

    int index = wall * WALL_BINS + bin;
    piles[index] = mix(excess, piles[index], remaining(drawing, kPileSeconds));
}
