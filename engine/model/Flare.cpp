#include "engine/model/Flare.h"

#include "engine/model/Formulas.h"

#include <glm/glm.hpp>

#include <array>
#include <cmath>

namespace gravwall {
namespace {

constexpr float kThrowSeconds = 1.4F;
constexpr float kRecoverySeconds = 1.6F;
constexpr float kMostReach = 0.75F;
constexpr float kLeastReach = 0.25F;
constexpr float kRadiusInReaches = 0.4F;
constexpr float kFastestDrift = 0.5F;
/// Beside a wall the figure stands this far off, so that it is seen.
constexpr float kMargin = 0.2F;
constexpr float kRimSpeed = 1.5F;
constexpr float kUnbroken = 4096;

/// See Grip in shaders/layout.h.
struct Figure {
    float arms;
    float turn;
    float fan;
    float petals = 0;
    float braid = 1;
    float layers = kUnbroken;
};

constexpr std::array<Figure, 6> kFigures{{
    {.arms = 3, .turn = 1, .fan = 0.04F},
    {.arms = 6, .turn = 0.417F, .fan = 1, .petals = 0.35F, .layers = 5},
    {.arms = 10, .turn = 0.35F, .fan = 0.03F, .braid = -1},
    {.arms = 2, .turn = 1.7F, .fan = 0.03F},
    {.arms = 8, .turn = 0.25F, .fan = 1, .petals = -0.3F, .layers = 4},
    {.arms = 7, .turn = 0.45F, .fan = 0.06F},
}};

/// The depth that has been thrown, that long after the charge began.
float thrownBy(float seconds) {
    return glm::clamp((seconds - Flare::kChargeSeconds) / kThrowSeconds, 0.0F, 1.0F);
}

} // namespace

bool Flare::hasThrown() const {
    return m_seconds >= kChargeSeconds + kThrowSeconds;
}

bool Flare::isOver() const {
    return m_seconds >= kChargeSeconds + kThrowSeconds + kRecoverySeconds;
}

void Flare::play(Hand& hand, glm::vec2 velocity, float room, float strength, FrameInput& frame) {
    const auto elapsed = static_cast<float>(frame.elapsed);
    const bool holding = !hasThrown();
    const float before = m_seconds;
    m_seconds += elapsed;
    const float charge = std::min(m_seconds / kChargeSeconds, 1.0F);
    const float recovery = std::max(m_seconds - kChargeSeconds - kThrowSeconds, 0.0F) / kRecoverySeconds;
    hand.slack = glm::smoothstep(0.0F, 0.3F, charge) - glm::smoothstep(0.0F, 1.0F, recovery);
    if (!holding) {
        return;
    }

    const Figure& figure = kFigures.at(m_serial % kFigures.size());
    const float way = (m_serial + m_serial / kFigures.size()) % 2 == 0 ? 1 : -1;
    const glm::vec2 held = hand.position * frame.worldSize;
    const glm::vec2 centre = glm::clamp(held, glm::vec2(kMargin), frame.worldSize - kMargin);
    const glm::vec2 middle = layout::middleNear(centre, Bays(frame.worldSize).size(), frame.worldSize);
    const float reach = glm::clamp(room, kLeastReach, kMostReach);
    // It spins up, and has all but stopped when it opens.
    const float angle =
        toUnit(scramble(m_serial)) - way / figure.arms * glm::smoothstep(0.0F, kChargeSeconds + 0.6F, m_seconds);
    frame.bursts.grips.push_back(
        {.centre = centre,
         .velocity = velocity,
         // A figure that is thrown from beside a wall opens over the middle all the same.
         .drift = strength * glm::clamp(0.5F * (middle - centre), -kFastestDrift, kFastestDrift),
         .inverseReach = 1 / (reach * reach),
         .firmness = 1 - std::exp(-60 * charge * elapsed),
         .radius = kRadiusInReaches * reach,
         .spring = 8 * std::sqrt(charge),
         .thrownBefore = thrownBy(before),
         .thrown = thrownBy(m_seconds),
         .throwSeconds = kThrowSeconds,
         .speed = kRimSpeed * strength,
         .angle = angle,
         .turn = way * figure.turn,
         .braid = figure.braid,
         .arms = figure.arms,
         .fan = figure.fan,
         .petals = figure.petals,
         .layers = figure.layers,

         .unused0 = 0,
         .unused1 = 0,
         .unused2 = 0});
    if (charge < 1) {
        frame.bursts.halos.push_back({held, 0.45F * (1 - charge * charge), 0.6F * charge, hand.hue});
    }
    frame.bursts.dyes.push_back({centre, 0.8F * reach, hand.hue});
}

} // namespace gravwall
