#include "engine/model/Sky.h"

#include "engine/model/Bays.h"
#include "engine/model/Layout.h"
#include "engine/model/Random.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <mutex>
#include <numbers>
#include <numeric>
#include <utility>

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

/// What sets one sky apart from another at a glance.
struct Character {
    glm::vec2 hues{0, 0.8F}; ///< Of its coldest and its hottest gas.
    float bend = 0.3F;       ///< Of the river.
    float slant = 0;         ///< In radians.
    float ring = 0;          ///< From 0 for a river to 1 for a star in the shell that it has thrown off.
    float wind = 0.1F;
    float whirl = 0; ///< How far its middle is wound up, in radians.
};

Character characterOf(const SkyPlan& plan) {
    // The two lengths share no factor, so each form comes in each colouring.
    constexpr std::array<glm::vec2, 5> kHues{
        {{0, 0.8F}, {0.12F, 0.88F}, {0.55F, 0.1F}, {0.28F, 0.88F}, {0.02F, 0.62F}}};
    constexpr std::array<Character, 4> kForms{
        {{}, {.bend = 0.1F, .whirl = 4}, {.bend = -0.25F, .wind = 0.17F}, {.ring = 1, .wind = 0.13F}}};
    Character character = kForms.at(plan.number % kForms.size());
    character.hues = kHues.at(plan.number % kHues.size());
    if (plan.number > 0) {
        const glm::vec2 chance = randomPoint(plan.seed + scramble(plan.number)) - 0.5F;
        character.slant = 0.7F * chance.x;
        character.whirl = std::copysign(character.whirl, chance.y) + 1.5F * chance.y;
    }
    return character;
}

/// Gain, the nebula's hue, and the hue by home. `place` is in short sides from the centre, the long side first.
glm::vec3 nebulaAt(glm::vec2 place, const Character& character, std::uint32_t key) {
    const float turn = character.slant + character.whirl * std::exp(-2.6F * glm::length(place));
    place = glm::mat2(std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)) * place;
    const glm::vec2 wind(clouds(1.8F * place, 3, key + 10), clouds(1.8F * place, 3, key + 20));
    const glm::vec2 blown = place + character.wind * wind;
    // A bright river crosses the wall at a slant. Dust lies in front of it, and thin filaments shine all around.
    const float outward = glm::length(blown * glm::vec2(0.7F, 1));
    const float across = glm::mix(blown.y + character.bend * std::sin(1.5F * blown.x),
                                  1.7F * std::min(std::abs(outward - 0.33F), 0.8F * outward), character.ring);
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
    return {0.12F + light, glm::mix(character.hues.x, character.hues.y, warmth), 2 * std::abs(glm::fract(vein) - 0.5F)};
}

/// A rose window: each pane is the ground nearest to one of some points, which lie in rings round the middle.
glm::vec3 panesAt(glm::vec2 place, std::uint32_t key) {
    constexpr float kRingGap = 0.135F;
    constexpr float kTurn = 2 * std::numbers::pi_v<float>;
    const int arms = 6 + static_cast<int>(key % 3);
    const float turns = std::atan2(place.x, place.y) / kTurn + 1;
    const auto nearestRing = static_cast<int>(std::lround(glm::length(place) / kRingGap));
    glm::vec2 distances(9); // To the nearest point, and to the next.
    glm::vec2 pane{};
    for (int ring = std::max(nearestRing - 1, 0); ring <= nearestRing + 1; ++ring) {
        const int inArm = (ring + 3) / 2 * 2 - 2 + ring / 4;
        const int count = std::max(arms * (ring > 1 ? inArm : ring), 1);
        const float twist = ring % 2 == 0 ? 0 : 0.5F;
        const auto first = static_cast<int>(turns * static_cast<float>(count) - twist);
        for (int at = first; at <= first + (ring > 0 ? 1 : 0); ++at) {
            const float angle = kTurn * (static_cast<float>(at) + twist) / static_cast<float>(count);
            const float distance =
                glm::distance(place, kRingGap * static_cast<float>(ring) * glm::vec2(std::sin(angle), std::cos(angle)));
            if (distance < distances.x) {
                pane = {toUnit(scramble(key + 64 * ring + at % std::max(count / arms, 1))),
                        toUnit(scramble(~key + 256 * ring + at % count))};
            }
            distances = {std::min(distances.x, distance), glm::clamp(distance, distances.x, distances.y)};
        }
    }
    const float glass = glm::smoothstep(0.012F, 0.02F, distances.y - distances.x);
    const float ripple = clouds(9.0F * place + 50 * pane.y, 3, key);
    const float hue = glm::clamp(pane.x + 0.03F * ripple, 0.0F, 1.0F);
    return {glass * (0.6F + pane.y) * std::exp(0.5F * ripple - 6 * distances.x), 0.88F * hue, hue};
}

/// Three curtains, each with a sharp hem that winds across the wall, and rays that fade upwards from it.
glm::vec3 curtainsAt(glm::vec2 place, std::uint32_t key) {
    glm::vec2 sum(0.12F, 0.02F); // Light, and light times hue.
    for (std::uint32_t curtain = 0; curtain < 3; ++curtain) {
        const auto along = [&](float pace, std::uint32_t salt) {
            return noise({pace * place.x / (1.2F + 0.35F * place.y), 0.5F}, key + 16 * curtain + salt);
        };
        const float hem = 0.32F - 0.21F * static_cast<float>(curtain) + 0.2F * along(1.5F, 0) + 0.06F * along(5, 1);
        const float height = (hem - place.y) / (0.11F * std::exp(0.6F * along(13, 2) + 0.4F * along(3, 3)));
        const float light = 3 * glm::smoothstep(-0.25F, 0.1F, height) * std::exp(-std::max(height, 0.0F)) *
                            std::exp(0.55F * along(37, 4) + 1.1F * along(2.3F, 5));
        sum += light * glm::vec2(1, glm::clamp(0.72F - 0.2F * height, 0.0F, 1.0F));
    }
    return {sum.x, sum.y / sum.x, 2 * std::abs(glm::fract(0.9F * place.x + 0.6F * place.y) - 0.5F)};
}

/// Bands of light and hue with gaps between them, and a clear space in the middle.
glm::vec3 ringsAt(float radius, std::uint32_t key) {
    const auto bands = [&](float pace, std::uint32_t salt) { return noise({pace * radius, 0.5F}, key + salt); };
    const float gaps =
        glm::smoothstep(0.1F, 0.3F, std::abs(glm::fract(6.5F * radius + 0.3F * bands(5, 0)) - 0.5F) + 0.08F);
    const float light =
        glm::smoothstep(0.06F, 0.12F, radius) * (0.06F + gaps) * std::exp(0.6F * bands(38, 1)) * (0.7F + radius);
    const float hue = glm::clamp(1.02F - 1.25F * radius + 0.22F * bands(11, 2), 0.0F, 1.0F);
    return {light, 0.8F * hue, hue};
}

/// Each bay has a sky of its own, which passes into its neighbour's.
class SkyPainter {
public:
    explicit SkyPainter(const SkyPlan& plan) : m_plan(plan), m_bays(plan.size) {
        for (int turn = 0; turn < plan.quarterTurns; ++turn) {
            m_upright *= glm::mat2(0, -1, 1, 0);
        }
        for (SkyPlan each = plan; std::ssize(m_characters) < m_bays.count(); ++each.number) {
            m_characters.push_back(characterOf(each));
        }
    }

    /// `place` is in short sides from the top left.
    [[nodiscard]] glm::vec3 at(glm::vec2 place) const {
        if (m_plan.ringsRound) {
            return ringsAt(glm::distance(place, *m_plan.ringsRound), keyOf(0));
        }
        const float seam = m_plan.form == SkyForm::Panes ? 0.005F : 0.15F; // In bays, to either side.
        const float along = place[m_bays.axis()] / m_bays.size()[m_bays.axis()];
        const int first = std::max(static_cast<int>(along - seam), 0);
        const int second = std::min(static_cast<int>(along + seam), m_bays.count() - 1);
        return first >= second ? inBay(second, place)
                               : glm::mix(inBay(first, place), inBay(second, place),
                                          glm::smoothstep(-seam, seam, along - static_cast<float>(second)));
    }

private:
    [[nodiscard]] std::uint32_t keyOf(int bay) const {
        return scramble(m_plan.seed + 1) + scramble(m_plan.number) + scramble(bay << 20);
    }

    [[nodiscard]] glm::vec3 inBay(int bay, glm::vec2 place) const {
        place -= m_bays.cornerOf(bay) + m_bays.size() / 2.0F;
        const glm::vec2 lengthwise = m_bays.axis() == 0 ? place : glm::vec2(place.y, -place.x);
        return m_plan.form == SkyForm::Panes      ? panesAt(place, keyOf(bay))
               : m_plan.form == SkyForm::Curtains ? curtainsAt(m_upright * place, keyOf(bay))
                                                  : nebulaAt(lengthwise, m_characters[bay], keyOf(bay));
    }

    const SkyPlan& m_plan;
    Bays m_bays;
    glm::mat2 m_upright{1};
    std::vector<Character> m_characters;
};

glm::ivec2 texelsFor(const SkyPlan& plan) {
    const Bays bays(plan.size);
    glm::ivec2 texels(256);
    texels[bays.axis()] *= static_cast<int>(std::min(std::bit_ceil(static_cast<unsigned>(bays.count())), 4U));
    return texels;
}

/// Adds rows until that share of them is there.
void paintRows(const SkyPlan& plan, double share, std::vector<glm::vec3>& texels) {
    const SkyPainter painter(plan);
    const glm::ivec2 size = texelsFor(plan);
    for (auto y = static_cast<int>(texels.size()) / size.x; y < static_cast<int>(share * size.y); ++y) {
        for (int x = 0; x < size.x; ++x) {
            texels.push_back(painter.at((glm::vec2(x, y) + 0.5F) / glm::vec2(size) * plan.size));
        }
    }
}

SkyTable tableOf(const SkyPlan& plan, const std::vector<glm::vec3>& texels) {
    // A later sky makes up for the particles that stay on the walls.
    const double mean = plan.number > 0 && !plan.ringsRound ? 1.3 : 1;
    const double sum = std::transform_reduce(texels.begin(), texels.end(), 0.0, std::plus(),
                                             [](glm::vec3 texel) -> double { return texel.x; });
    const glm::vec3 scale(SKY_GAINS * mean * static_cast<double>(texels.size()) / sum, 255, 255);
    SkyTable table(texelsFor(plan));
    std::ranges::transform(texels, table.values.begin(),
                           [&](glm::vec3 texel) { return glm::u8vec4(glm::min(texel * scale + 0.5F, 255.0F), 255); });
    return table;
}

} // namespace

glm::vec2 skySizeFor(glm::vec2 worldSize) {
    return glm::round(worldSize * 4.0F) / 4.0F;
}

SkyTable skyTable(const SkyPlan& plan) {
    // The wall, its scenery and every preview mostly ask for the same sky, so the last one is kept.
    static std::mutex mutex;
    static SkyPlan keptFor;
    static SkyTable kept;
    if (const std::lock_guard lock(mutex); !kept.values.empty() && keptFor == plan) {
        return kept;
    }
    std::vector<glm::vec3> texels;
    paintRows(plan, 1, texels); // Unlocked, so that no frame waits for a preview.
    SkyTable table = tableOf(plan, texels);
    const std::lock_guard lock(mutex);
    keptFor = plan;
    kept = table;
    return table;
}

bool ChangingSky::follow(const SkyPlan& plan, double elapsed) {
    constexpr double kPaintingSeconds = 0.8;
    constexpr double kFadeSeconds = 2.4;
    constexpr int kFadeSteps = 32;
    SkyPlan before = std::exchange(m_plan, plan);
    const bool isNext = std::exchange(before.number, plan.number) != plan.number;
    if (m_table.values.empty() || plan != before) {
        m_table = skyTable(plan);
        m_fadeSteps = 0;
        return true;
    }
    if (isNext) {
        m_seconds = 0;
        m_fadeSteps = kFadeSteps;
        m_texels.clear();
        m_next = {};
    }
    if (m_fadeSteps == 0) {
        return false;
    }
    m_seconds += elapsed;
    paintRows(plan, std::min(m_seconds / kPaintingSeconds, 1.0), m_texels);
    const auto left =
        static_cast<int>(std::ceil(kFadeSteps * std::max(1 - (m_seconds - kPaintingSeconds) / kFadeSeconds, 0.0)));
    if (left >= m_fadeSteps) {
        return false;
    }
    if (m_next.values.empty()) {
        m_next = tableOf(plan, m_texels);
    }
    const int kept = 256 * left / std::exchange(m_fadeSteps, left);
    std::ranges::transform(m_table.values, m_next.values, m_table.values.begin(),
                           [=](glm::ivec4 shown, glm::ivec4 next) {
                               return glm::u8vec4((shown * kept + next * (256 - kept) + 128) >> 8);
                           });
    return true;
}

} // namespace gravwall
