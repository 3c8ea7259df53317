// Draws the first few thousand particles as antialiased streaks along the path of this frame. They give the mist a
// grain that shows its flow, and the same grain at every count. They are stamped into the trails, where the brighter
// of two wins, so that no number of them can overflow a pixel.
#include "lib/homes.glsl"
#include "lib/particles.glsl"

layout(binding = HAZE_UNIT) uniform sampler2D haze;
layout(std430, binding = STREAKS_BINDING) buffer Streaks { uint trails[]; };

uniform bool SKY;
uniform int ROWS; // The most pixels that a streak is wide.

void main() {
    uint slot = gl_GlobalInvocationID.x, identity = identityOf(slot, motion.seed);
    uvec2 stain = particles[slot].zw & STAIN_MASK;
    vec4 particle = uintBitsToFloat(particles[slot] ^ uvec4(0u, 0u, stain));
    vec2 around = textureLod(haze, particle.xy * drawing.blockScale, 0.0).xz;
    Streak streak = streakOf(drawing, motion.elapsed, particle.xy, particle.zw, identity, around);
    vec3 sky = SKY ? skyOver(slot, identity) : vec3(0.0);
    float hue = SKY ? hueUnderSky(drawing, sky, stain, streak.hue) : streak.hue;
    if (TINT) {
        float straying = strayingAt(slot, sky, particle.xy, particle.zw);
        hue = hueAfterInk(drawing, straying, hue);
        streak.peak *= sparkShare(sky, straying);
    }

    vec2 head = streak.head, path = streak.path;
    ivec2 limit = streak.steep ? drawing.size.yx : drawing.size;
    ivec2 strides = streak.steep ? ivec2(drawing.stride, 1) : ivec2(1, drawing.stride);
    float from = min(head.x, head.x - path.x), to = max(head.x, head.x - path.x);
    float perPixel = abs(path.x) > 1e-3 ? 1.0 / path.x : 0.0;
    float radius = sparkRadius(drawing);
    int last = slot < chunk.y && onScreen(particle.xy) ? min(int(to + radius - 0.5), limit.x - 1) : -1;
    for (int x = max(int(from - radius + 0.5), 0); x <= last; ++x) {
        float centre = float(x) + 0.5;
        float nearest = clamp(centre, from, to);
        float age = (head.x - nearest) * perPixel;
        float y = head.y - age * path.y;
        float level = streak.peak * exp(-streak.fade * age) * (1.0 - abs(centre - nearest) / radius);
        int firstRow = int(floor(y - radius + 0.5));
        for (int row = firstRow; row < firstRow + ROWS; ++row) {
            float light = level * (1.0 - abs(float(row) + 0.5 - y) / radius);
            if (level > 0.0 && light > 0.0 && row >= 0 && row < limit.y) {
                atomicMax(trails[x * strides.x + row * strides.y], packHalf2x16(vec2(hue, light)));
            }
        }
    }
}
