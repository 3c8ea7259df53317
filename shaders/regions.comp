// Looks at the picture in regions of a fixed size in short sides. Writes the light that each gives to the glow, and in
// alpha how hard the flash guard must calm it. See docs/flashes.md.
#include "lib/colour.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = SOURCE_UNIT) uniform sampler2D blocks;
layout(binding = OUTPUT_UNIT, rgba16f) writeonly uniform image2D regions;

layout(std430, binding = MEMORY_BINDING) buffer Memory { RegionMemory memories[]; };

void main() {
    ivec2 region = ivec2(gl_GlobalInvocationID.xy), size = imageSize(regions);
    if (region.x >= size.x || region.y >= size.y) {
        return;
    }
    vec2 light = vec2(0.0);
    float luminance = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 place = (vec2(region) + 0.25 + 0.5 * vec2(tap & 1, tap >> 1)) / vec2(size);
        vec2 here = textureLod(blocks, place * drawing.blockScale, 0.0).xy;
        light += 0.25 * here;
        luminance += 0.25 * dot(pow(toneOf(here.x, meanHue(here.x, here.y), 0.5).rgb, vec3(2.2)), vec3(0.2126, 0.7152, 0.0722));
    }

    int index = region.y * size.x + region.x;
    RegionMemory memory = watchedForFlashes(drawing, guardRemaining(drawing), memories[index], luminance);
    memory.light = mix(light, memory.light, remaining(drawing, trailSecondsAt(drawing, memory.calm)));
    memories[index] = memory;

    float hue = meanHue(memory.light.x, memory.light.y);
    vec3 colour = colourOf(max(hue, drawing.inkHues), 0.0);
    imageStore(regions, region, vec4(colour * glowOf(drawing, memory.light.x, hue), memory.calm));
}
