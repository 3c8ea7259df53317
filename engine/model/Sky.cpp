#include "engine/model/Sky.h"

#include "engine/model/Layout.h"
#include "engine/model/Random.h"

#include <glm/glm.hpp>

#include <cmath>
#include <mutex>
#include <numbers>

namespace gravwall {
namespace {

/// Smooth, from about −1 to 1, with a form to each unit of length.
float noise(glm::vec2 place, std::uint32_t key) {
    const glm::vec2 corner = glm::floor(place);
    const glm::uvec2 cell = glm::ivec2(corner);
    const glm::vec2 within = place - corner;
    const auto slopeAt = [&](std::uint32_t x, std::uint32_t y) {
        const std::uint32_t bits = scramble(key + (cell.x + x) * 0x9e3779b1U + (cell.y + y) * 0x85ebca77U);
        return glm::dot(glm::vec2(bits & 0xffffU, bits >> 16U) / 16384.0F - 2.0F, within - glm::vec2(x, y));
    };
    const glm::vec2 ease = within * within * (3.0F - 2.0F * within);
    return glm::mix(glm::mix(slopeAt(0, 0), slopeAt(1, 0), ease.x), glm::mix(slopeAt(0, 1), slopeAt(1, 1), ease.x),
                    ease.y);
}

/// Noise with ever finer detail on it. Each octave is turned, so that no lattice shows.
float clouds(glm::vec2 place, int octaves, std::uint32_t key) {
    float sum = 0;
    float share = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += share * noise(place, key + octave);
        place = glm::mat2(1.6F, 1.2F, -1.2F, 1.6F) * place;
        share *= 0.6F;
    }
    return sum;
}

/// Gain, the nebula's hue, and the hue by home. `place` is in short sides from the centre, the long side first.
glm::vec3 skyAt(glm::vec2 place, std::uint32_t key) {
    const glm::vec2 wind(clouds(1.8F * place, 3, key + 10), clouds(1.8F * place, 3, key + 20));
    const glm::vec2 blown = place + 0.1F * wind;
    // A bright river crosses the wall at a slant. Dust lies in front of it, and thin filaments shine all around.
    const float across = blown.y + 0.3F * std::sin(1.5F * blown.x);
    const float river = std::exp(-across * across / 0.05F - blown.x * blown.x / 1.2F);
    const float gas = clouds(3.5F * blown, 6, key + 30);
    const float cover = clouds(4.6F * blown, 5, key + 40);
    const float dust = glm::smoothstep(-0.05F, 0.6F, cover);
    const float filaments = std::exp(-6 * std::abs(clouds(2.4F * blown, 6, key + 50)));
    const float shine = (0.5F + 3.2F * river * river + 0.9F * river) * std::exp(1.15F * gas);
    const float light = (shine + (0.9F + 1.6F * river) * filaments) * (1 - 0.88F * dust);
    const float heat = 0.8F * clouds(1.5F * place, 3, key + 60) + 0.25F * std::log(light + 0.2F) + 0.3F * river;
    const float warmth = 0.5F + 0.5F * std::tanh(1.3F * (heat - 0.35F));
    const float vein = 1.3F * blown.x + 0.9F * blown.y + 0.2F * gas;
    return {0.12F + light, 0.8F * warmth, 2 * std::abs(glm::fract(vein) - 0.5F)};
}

std::vector<std::uint8_t> paintSky(glm::vec2 worldSize, std::uint32_t seed) {
    std::vector<glm::vec3> texels;
    double sum = 0;
    for (int y = 0; y < SKY_SIZE; ++y) {
        for (int x = 0; x < SKY_SIZE; ++x) {
            const glm::vec2 place = ((glm::vec2(x, y) + 0.5F) / float{SKY_SIZE} - 0.5F) * worldSize;
            texels.push_back(
                skyAt(worldSize.x >= worldSize.y ? place : glm::vec2(place.y, -place.x), scramble(seed + 1)));
            sum += texels.back().x;
        }
    }
    const glm::vec3 scale(SKY_GAINS * static_cast<double>(texels.size()) / sum, 255, 255);
    std::vector<std::uint8_t> bytes;
    for (const glm::vec3& texel : texels) {
        const glm::vec4 scaled(glm::min(texel * scale + 0.5F, 255.0F), 255);
        for (int channel = 0; channel < 4; ++channel) {
            bytes.push_back(static_cast<std::uint8_t>(scaled[channel]));
        }
    }
    return bytes;
}

} // namespace

glm::vec2 skySizeFor(glm::vec2 worldSize) {
    return glm::round(worldSize * 4.0F) / 4.0F;
}

std::vector<std::uint8_t> skyTable(glm::vec2 worldSize, std::uint32_t seed) {
    // The wall, its scenery and every preview mostly ask for the same sky, so the last one is kept.
    static std::mutex mutex;
    static std::pair<glm::vec2, std::uint32_t> keptFor;
    static std::vector<std::uint8_t> kept;
    const std::pair wanted(worldSize, seed);
    if (const std::lock_guard lock(mutex); !kept.empty() && keptFor == wanted) {
        return kept;
    }
    std::vector<std::uint8_t> table = paintSky(worldSize, seed); // Unlocked, so that no frame waits for a preview.
    const std::lock_guard lock(mutex);
    keptFor = wanted;
    kept = table;
    return table;
}

} // namespace gravwall
