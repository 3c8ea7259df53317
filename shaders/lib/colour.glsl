#include "lib/uniforms.glsl"

layout(binding = TONE_UNIT) uniform sampler2D tones;

// Just under the largest half float.
const float kMaxDensity = 60000.0;

float meanHue(float density, float flux) {
    return flux / max(density, 1e-6);
}

// The sRGB colour of a density and a hue. `dither`, 0 to 1, hides the steps of the table. Alpha falls short of 1 by
// the share of the tint that it takes.
vec4 toneOf(float density, float hue, float dither) {
    float level = log2(1.0 + density * drawing.brightness) * (float(TONE_LEVELS) / float(TONE_STOPS));
    vec2 texel = vec2(level, hue * float(TONE_SPEEDS - 1)) + dither;
    return texelFetch(tones, ivec2(min(texel, vec2(TONE_LEVELS - 1, TONE_SPEEDS - 1))), 0);
}

// The colour of soft light at full strength, in the shade that it has when there is that much of it.
vec3 colourOf(float hue, float amount) {
    int row = int(clamp(hue, 0.0, 1.0) * float(TONE_SPEEDS - 1));
    vec3 dim = min(DIM_GAIN * texelFetch(tones, ivec2(DIM_LEVEL, row), 0).rgb, 1.0);
    return mix(dim, texelFetch(tones, ivec2(PURE_LEVEL, row), 0).rgb, min(amount, 1.0));
}

// Adds light without ever passing white.
vec3 screenBlend(vec3 first, vec3 second) {
    return first + second - first * second;
}
