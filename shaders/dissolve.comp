// Lays an earlier picture, of any size, over the new one, so that a change glides. See docs/flashes.md.
#include "layout.h"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = SOURCE_UNIT) uniform sampler2D composed;
layout(binding = EARLIER_UNIT) uniform sampler2D earlier;
layout(binding = OUTPUT_UNIT, rgba8) writeonly uniform image2D picture;

// x: the earlier picture's share, in 256ths.
layout(location = 0) uniform uvec4 share;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy), size = imageSize(picture);
    if (pixel.x >= size.x || pixel.y >= size.y) {
        return;
    }
    vec4 before = textureLod(earlier, (vec2(pixel) + 0.5) / vec2(size), 0.0);
    imageStore(picture, pixel, mix(texelFetch(composed, pixel, 0), before, float(share.x) / 256.0));
}
