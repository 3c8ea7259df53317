// The obstacles' signed distance. See engine/model/Solid.h.
#include "lib/uniforms.glsl"

layout(binding = SOLID_UNIT) uniform sampler2D solidTable;

struct Surface {
    float distance; // In short sides, and negative inside.
    vec2 normal;
};

// A GPU's own filter has too few bits, and gives no slope.
Surface surfaceAt(vec2 position) {
    vec2 nodes = vec2(textureSize(solidTable, 0));
    vec2 onScreen = clamp(position, 0.0, 1.0), node = onScreen * (nodes - 1.0);
    vec2 cell = min(floor(node), nodes - 2.0), within = node - cell;
    vec4 corners = textureGather(solidTable, (cell + 1.0) / nodes);
    vec2 rows = mix(corners.wx, corners.zy, within.x), rises = corners.zy - corners.wx;
    vec2 slope = mix(vec2(0.0), vec2(mix(rises.x, rises.y, within.y), rows.y - rows.x), equal(position, onScreen));
    return Surface(mix(rows.x, rows.y, within.y), slope * inversesqrt(dot(slope, slope) + 1e-20));
}
