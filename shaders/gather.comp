// Averages the cells of each block: the density and flux from which all soft light is made.
#include "lib/cells.glsl"
#include "lib/colour.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
layout(binding = OUTPUT_UNIT, rgba16f) writeonly uniform image2D blocks;

uniform int BLOCK_SIZE;

void main() {
    ivec2 block = min(ivec2(gl_GlobalInvocationID.xy), imageSize(blocks) - 1);
    ivec2 corner = block * BLOCK_SIZE;
    vec4 density = vec4(0.0), flux = vec4(0.0);
    for (int y = 0; y < BLOCK_SIZE; ++y) {
        for (int x = 0; x < BLOCK_SIZE; x += 4) {
            Quad quad = readQuad(quadAt(corner + ivec2(x, y)), false);
            density += quad.density;
            flux += quad.flux;
        }
    }
    ivec2 covered = min(drawing.size - corner, BLOCK_SIZE);
    vec2 mean = vec2(dot(density, vec4(1.0)), dot(flux, vec4(1.0))) / float(covered.x * covered.y);
    imageStore(blocks, block, vec4(mean * min(1.0, kMaxDensity / max(mean.x, 1.0)), 0.0, 0.0));
}
