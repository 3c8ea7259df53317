// One direction of the blur over the regions: a tight core and a wide skirt for the glow, the core alone for the calm.
#include "layout.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = GLOW_UNIT) uniform sampler2D source;
layout(binding = OUTPUT_UNIT, rgba16f) writeonly uniform image2D blurred;
layout(location = 0) uniform uvec4 direction;

void main() {
    ivec2 region = min(ivec2(gl_GlobalInvocationID.xy), imageSize(blurred) - 1);
    vec2 texel = 1.0 / vec2(imageSize(blurred));
    vec2 centre = (vec2(region) + 0.5) * texel, stride = vec2(direction.xy) * texel;
    vec4 sum = vec4(0.0), total = vec4(0.0);
    // Each tap falls between two regions and so reads both.
    for (int tap = 0; tap < 14; ++tap) {
        float offset = float(2 * tap - 13) - 0.5 * sign(float(2 * tap - 13));
        float core = exp(-offset * offset / 7.0), skirt = 0.4 * exp(-offset * offset / 55.0);
        vec4 weight = vec4(vec3(core + skirt), core) * (abs(offset) < 1.0 ? 0.75 : 1.0);
        sum += weight * textureLod(source, centre + offset * stride, 0.0);
        total += weight;
    }
    imageStore(blurred, region, sum / total);
}
