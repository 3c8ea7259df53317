// All soft light, once per block. `haze` gets blurred density and flux, the flash guard's calm and the exposure;
// `ambient` gets the colour of the glow, the aurora, the halos, the solids and the suns.
#include "lib/colour.glsl"
#include "lib/solid.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
layout(binding = SOURCE_UNIT) uniform sampler2D blocks;
layout(binding = GLOW_UNIT) uniform sampler2D regions;
layout(binding = WALLS_UNIT) uniform sampler2D curtains;
layout(binding = OUTPUT_UNIT, rgba16f) writeonly uniform image2D haze;
layout(binding = SECOND_OUTPUT_UNIT, rgba16f) writeonly uniform image2D ambient;
layout(std430, binding = MEMORY_BINDING) buffer Memory { vec2 halos[]; }; // Light and hue.

uniform bool SMOOTH;
uniform bool REGIONS;
uniform bool AURORA;
uniform bool SOLID;
uniform bool HALO;
uniform bool SUNS;

// Wide enough to reach from one resting particle to the next.
vec2 hazeAt(vec2 place, vec2 texel) {
    float spacing = inversesqrt(drawing.particlesPerCell) / float(drawing.blockSize);
    vec2 reach = texel * clamp(spacing, 0.4, 1.1);
    vec2 sum = vec2(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        sum += textureLod(blocks, place + reach * (2.0 * vec2(tap & 1, tap >> 1) - 1.0) * 0.75, 0.0).xy;
    }
    return 0.25 * sum;
}

// The curtains of the two walls of one axis; only the nearer one reaches this far.
vec3 curtainAt(float across, float along, float worldAcross, float firstWall) {
    float depth = min(across, 1.0 - across) * worldAcross;
    vec3 curtain = textureLod(curtains, vec2(along, (firstWall + step(0.5, across) + 0.5) / 4.0), 0.0).xyz;
    float height = max(depth, 0.0) / curtain.y;
    float light = drawing.aurora * curtain.x * (0.95 * exp(-height * (0.55 + 0.22 * height)) + 0.7 * exp(-5.0 * height));
    return colourOf(curtain.z + curtainHueSlope(drawing) * min(height, 3.0), light) * light;
}

// Comes at once and goes slowly, and more slowly still under the flash guard, so that drumming fingers do not flash.
vec3 haloAt(vec2 worldPosition, int index, float calm) {
    vec2 before = halos[index];
    float light = max(before.x * remaining(drawing, kHaloSeconds + kCalmHaloSeconds * calm) - 1e-4, 0.0), hue = before.y;
    vec2 dial = vec2(0.0); // The brightest, and its hue.
    for (int i = 0; i < motion.haloCount; ++i) {
        Halo ring = motion.halos[i];
        vec2 offset = worldPosition - ring.centre;
        float gap = (length(offset) - ring.radius) * (ring.radius > 0.0 ? 3.0 : 1.0);
        float spread = 1.0 + gap * gap / (0.06 * 0.06);
        float own = max(ring.light / (spread * spread) - 0.004, 0.0);
        float claim = own * own * motion.elapsed / kHaloHueSeconds;
        hue = mix(hue, ring.hue, claim / (claim + light * light + 1e-12));
        light = max(light, own);
        // A dial leaves no afterglow, so that it stays sharp round a moving hand.
        float line = dialAt(drawing, ring, offset);
        dial = mix(dial, vec2(line, ring.hue), bvec2(line > dial.x));
    }
    halos[index] = vec2(light, hue);
    float amount = 0.75 * drawing.halo * light;
    hue = mix(kHaloHue + kHaloHeat * light, hueAfterInk(drawing, 1.0, hue), drawing.byHand);
    return amount * (colourOf(hue, amount) + 0.2 * light) +
           drawing.halo * dial.x * (colourOf(hueAfterInk(drawing, 1.0, dial.y), 1.0) + kDialWhite);
}

// As an eye does, it stops down where the surroundings glare, and there raises the contrast of what differs from them.
// So a dense clump shows its streams, and does not burn out.
void adaptToGlow(vec3 glow, inout vec4 soft, inout vec3 light) {
    float wanted = kGlareFrom + log2(max(drawing.brightness, 1.0)); // The operator's own brightness is no glare.
    float glare = max(max(max(glow.r, glow.g), glow.b) - wanted, 0.0), adapting = min(drawing.glow, 1.0);
    float dimming = exp2(-kGlareStops * glare * adapting);
    float detail = clamp(log2(1.0 + soft.x) - 2.0 - 1.4 * glare, -kMostDetail, kMostDetail);
    soft.w = dimming * dimming * exp2(kGlareContrast * drawing.smoothing * adapting * detail * min(glare, 1.0 - soft.z));
    light += 0.34 * drawing.glow * dimming * glow * inversesqrt(0.25 + dot(glow, vec3(0.33)));
}

// What glows near a solid lights its outline, and casts no light into it.
void lightSolids(vec2 position, vec3 glow, inout vec4 soft, inout vec3 light) {
    float depth = surfaceAt(position).distance;
    float inside = clamp(0.5 - depth * drawing.pixelScale * 1080.0 / float(drawing.blockSize), 0.0, 1.0);
    if (REGIONS) {
        float height = max(depth, 0.0) / OUTLINE_REACH;
        light += drawing.aurora * (1.5 * exp(-height) + 1.5 * exp(-4.0 * height)) * glow * inversesqrt(0.25 + dot(glow, vec3(0.33)));
    }
    // Like glass, it is brightest at its rim. So what lies round a container stays dark.
    float shade = exp(min(depth, 0.0) / FILL_REACH), shadeCubed = shade * shade * shade;
    light = mix(light, drawing.solidLight * (0.25 + 0.75 * colourOf(0.3, 1.0)) * (shade + 2.0 * shadeCubed * shadeCubed), inside);
    soft.xy *= 1.0 - inside;
}

vec3 sunlightAt(vec2 worldPosition) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < motion.orbits.sunCount; ++i) {
        light += lightOfSun(drawing, motion.orbits.suns[i], worldPosition);
    }
    return light;
}

void main() {
    // The buffer has room for the invocations that overhang the image, whose stores are ignored.
    ivec2 block = ivec2(gl_GlobalInvocationID.xy);
    vec2 texel = 1.0 / vec2(imageSize(ambient));
    vec2 place = (vec2(block) + 0.5) * texel;
    vec2 position = place / drawing.blockScale;

    vec4 soft = vec4(0.0);
    vec3 light = vec3(0.0);
    if (SMOOTH) {
        soft.xy = hazeAt(place, texel);
    }
    vec4 region = vec4(0.0);
    if (REGIONS) {
        region = textureLod(regions, position, 0.0);
        soft.z = min(2.5 * region.a, 1.0);
        adaptToGlow(region.rgb, soft, light);
    }
    if (AURORA) {
        light += curtainAt(position.x, position.y, motion.worldSize.x, 0.0) +
                 curtainAt(position.y, position.x, motion.worldSize.y, 2.0);
    }
    if (SOLID) {
        lightSolids(position, region.rgb, soft, light);
    }
    if (HALO) {
        int index = block.y * int(gl_NumWorkGroups.x * gl_WorkGroupSize.x) + block.x;
        light += haloAt(position * motion.worldSize, index, soft.z);
    }
    if (SUNS) {
        light += sunlightAt(position * motion.worldSize);
    }
    // Or rounding would leave red alone where the light runs out, and WCAG counts even that.
    light.b = max(light.b, min(light.r, 0.012));
    imageStore(haze, block, soft);
    imageStore(ambient, block, vec4(1.0 - exp(-1.15 * light), 0.0));
}
