// Draws the first few thousand particles as antialiased streaks along the path of this frame. They give the mist a
// grain that shows its flow, and the same grain at every count. They are stamped into the trails, where the brighter
// of two wins, so that no number of them can overflow a pixel.
#include "lib/homes.glsl"
#include "lib/particles.glsl"

layout(binding = HAZE_UNIT) uniform sampler2D haze;
layout(std430, binding = STREAKS_BINDING) buffer Streaks { uint trails[]; };

uniform bool SKY;
uniform int ROWS; // The most pixels that a streak is wide.

// Bounds the cost of a spark at the speed limit.
const float kLongestStreak = 0.12;

void main() {
    uint slot = gl_GlobalInvocationID.x;
    vec4 particle = particles[slot];
    vec2 size = vec2(drawing.size);
    float shortSide = min(size.x, size.y);
    float speed = length(particle.zw);
    float seconds = min(motion.elapsed, kLongestStreak / max(speed, 1e-6));
    vec2 head = particle.xy * size, path = particle.zw * seconds * shortSide;

    // Walk along the longer axis, which is called x from here on.
    bool steep = abs(path.y) > abs(path.x);
    head = steep ? head.yx : head;
    path = steep ? path.yx : path;
    ivec2 limit = steep ? drawing.size.yx : drawing.size;
    ivec2 strides = steep ? ivec2(drawing.stride, 1) : ivec2(1, drawing.stride);
    float from = min(head.x, head.x - path.x), to = max(head.x, head.x - path.x);
    float perPixel = abs(path.x) > 1e-3 ? 1.0 / path.x : 0.0;

    // A spark cannot be thinner than a pixel, so in a small picture it is fainter instead.
    float radius = max(drawing.pixelScale, 1.0);
    float thinness = pow(min(drawing.pixelScale, 1.0), mix(2.0, 1.0, min(abs(path.x), 1.0)));
    vec4 around = textureLod(haze, particle.xy * drawing.blockScale, 0.0);
    float density = around.x, calm = around.z;
    float rank = toUnit(scramble(identityOf(slot, motion.seed)));
    // A spark at rest is a point, and needs more light than a streak to be seen as a star.
    float starGain = mix(1.0, 5.0, rank * rank * exp(-speed / 0.03));
    // Where many sparks cross a pixel each second, all but the few brightest are dimmed, or they would flicker.
    float traffic = density * speed;
    float usual = (2.5 + 1.6 * min(density, 16.0)) / (1.0 + 0.8 * traffic);
    float rarity = pow(max(rank, 0.01), 6.0 + 4.0 * traffic);
    float bright = (30.0 + 7.0 * min(density, 40.0)) * rarity;
    float peak = drawing.smoothing * (1.0 - calm) * (1.0 - 0.9 * drawing.settled * min(density, 1.0)) * starGain * thinness * (usual + bright);
    float fade = drawing.trailSeconds > 0.0 ? seconds / drawing.trailSeconds : 0.0;
    float hue = hueOf(particle.zw);
    if (SKY) {
        hue = hueUnder(skyOver(slot, identityOf(slot, motion.seed)), hue);
    }

    int last = slot < chunk.y && onScreen(particle.xy) ? min(int(to + radius - 0.5), limit.x - 1) : -1;
    for (int x = max(int(from - radius + 0.5), 0); x <= last; ++x) {
        float centre = float(x) + 0.5;
        float nearest = clamp(centre, from, to);
        float age = (head.x - nearest) * perPixel;
        float y = head.y - age * path.y;
        float level = peak * exp(-fade * age) * (1.0 - abs(centre - nearest) / radius);
        int firstRow = int(floor(y - radius + 0.5));
        for (int row = firstRow; row < firstRow + ROWS; ++row) {
            float light = level * (1.0 - abs(float(row) + 0.5 - y) / radius);
            if (level > 0.0 && light > 0.0 && row >= 0 && row < limit.y) {
                atomicMax(trails[x * strides.x + row * strides.y], packHalf2x16(vec2(hue, light)));
            }
        }
    }
}
