// The one pass over every pixel, four at a time: turns the cells into colour and empties them for the next frame.
#include "lib/cells.glsl"
#include "lib/colour.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = HAZE_UNIT) uniform sampler2D haze;
layout(binding = AMBIENT_UNIT) uniform sampler2D ambient;
layout(binding = TINT_UNIT) uniform sampler2D tint;
layout(binding = OUTPUT_UNIT, rgba8) writeonly uniform image2D picture;

// Per pixel, hue and density as two halves: the light that is left of earlier frames, and this frame's sparks.
layout(std430, binding = MEMORY_BINDING) buffer Memory { uvec4 trails[]; };

uniform bool SMOOTH;
uniform bool TRAILS;
uniform bool GLOW;
uniform bool GUARD;
uniform bool AMBIENT;
uniform bool TINT;

// Where the four pixels lie between the left and the right end of their quad.
const vec4 kAcross = vec4(0.125, 0.375, 0.625, 0.875);

// Density estimation: a pixel's own count is believed as far as enough particles fall there to make it more than noise.
// Filaments stay sharp, and sparse haze takes its blurred value. A lone particle always keeps a point of its own.
Quad soften(Quad sharp, vec2 left, vec2 right) {
    Quad soft = Quad(mix(vec4(left.x), vec4(right.x), kAcross), mix(vec4(left.y), vec4(right.y), kAcross));
    // A picture at rest has none of that noise, and its type must be legible.
    vec4 expected = (soft.density + drawing.crispness * max(soft.density - CRISP_FROM, 0.0)) * drawing.particlesPerCell;
    vec4 belief = max(expected / (expected + 3.5), min(max(0.55 - 5.0 * soft.density, 0.2) * drawing.particlesPerCell, 1.0));
    belief = mix(vec4(1.0), belief, drawing.smoothing);
    return Quad(mix(soft.density, sharp.density, belief), mix(soft.flux, sharp.flux, belief));
}

// A running average over time, so the brightness is the same at every frame rate.
Quad addTrails(Quad now, int index, float calm) {
    float seconds = trailSecondsAt(drawing, calm);
    float gain = 1.0 - remaining(drawing, seconds), keep = exp(-motion.elapsed / seconds);
    uvec4 words = trails[index];
    for (int i = 0; i < 4; ++i) {
        vec2 before = unpackHalf2x16(words[i]);
        now.density[i] = before.y + gain * now.density[i];
        now.flux[i] = before.y * before.x + gain * now.flux[i];
        // A fade by a factor alone would never reach black.
        float left = clamp(now.density[i] * keep - 0.004 * (1.0 - keep), 0.0, kMaxDensity);
        words[i] = packHalf2x16(vec2(meanHue(now.density[i], now.flux[i]), left));
    }
    trails[index] = words;
    return now;
}

// See engine/model/Tint.h.
vec3 tinted(vec4 tone, ivec2 pixel) {
    vec2 place = (vec2(pixel) + 0.5) / vec2(drawing.size) * drawing.tintScale + drawing.tintOffset;
    return tone.rgb * mix(textureLod(tint, place, 0.0).rgb, vec3(1.0), tone.a);
}

void main() {
    // The buffers have room for the invocations that overhang the picture, whose stores are ignored.
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy) * ivec2(4, 1);
    int index = quadAt(pixel);
    Quad quad = readQuad(index, true);
    vec2 scale = drawing.blockScale / vec2(drawing.size);
    vec2 leftEnd = (vec2(pixel) + vec2(0.0, 0.5)) * scale, rightEnd = leftEnd + vec2(4.0 * scale.x, 0.0);

    vec4 leftHaze = vec4(0.0), rightHaze = vec4(0.0);
    if (SMOOTH || GLOW || GUARD) {
        leftHaze = textureLod(haze, leftEnd, 0.0);
    }
    if (SMOOTH || GLOW) {
        rightHaze = textureLod(haze, rightEnd, 0.0);
    }
    if (SMOOTH) {
        quad = soften(quad, leftHaze.xy, rightHaze.xy);
    }
    if (TRAILS) {
        quad = addTrails(quad, index, leftHaze.z);
    }
    vec3 leftLight = vec3(0.0), rightLight = vec3(0.0);
    if (AMBIENT) {
        leftLight = textureLod(ambient, leftEnd, 0.0).rgb;
        rightLight = textureLod(ambient, rightEnd, 0.0).rgb;
    }

    vec4 exposed = quad.density;
    if (GLOW) {
        exposed *= mix(vec4(leftHaze.w), vec4(rightHaze.w), kAcross);
    }

    // Fixed noise of less than one step, so that black stays black and a resting picture stays still.
    vec4 dither = 0.99 * unpackUnorm4x8(scramble(uint(index)));
    for (int i = 0; i < 4; ++i) {
        vec4 tone = toneOf(exposed[i], meanHue(quad.density[i], quad.flux[i]), dither[i]);
        vec3 colour = tone.rgb;
        if (TINT) {
            colour = tinted(tone, pixel + ivec2(i, 0));
        }
        if (AMBIENT) {
            colour = screenBlend(colour, mix(leftLight, rightLight, kAcross[i])) + (dither[3 - i] - 0.5) / 255.0;
        }
        imageStore(picture, pixel + ivec2(i, 0), vec4(colour, 1.0));
    }
}
