#include "engine/model/Gestures.h"

#include "engine/model/Random.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace gravwall {
namespace {

constexpr float kVelocitySeconds = 0.05F;
constexpr float kWakeSeconds = 0.3F;

/// A palm lands within this time, and a tap is over within it.
constexpr float kSlapSeconds = 0.25F;
constexpr int kPalmFingers = 3;
constexpr float kTapTravel = 0.04F;
constexpr float kTapForce = 0.7F;

constexpr float kWaveReach = 0.6F;
/// A wave fetches this share of the field round it, so that it shows where the wall is empty too.
constexpr float kBorrowed = 0.1F;
/// Beyond its outer ring.
constexpr float kWaveDyeReach = 0.25F;
constexpr float kWaveSeconds = 0.6F;
constexpr float kWaveSlowingSeconds = 0.28F;
/// A slap this close to an earlier one, in place and in time, makes no wave of its own: drumming must not flash.
constexpr float kWaveGap = 0.15F;
constexpr float kWaveGapSeconds = 0.45F;

constexpr float kSlowestFlick = 0.8F;
constexpr float kFastestFlick = 2.5F;
constexpr float kFlickSeconds = 0.12F;

/// A hand that is back within this time and this distance goes on gathering.
constexpr float kPauseSeconds = 0.5F;
constexpr float kPauseReach = 0.15F;
constexpr float kLongGone = 60;

/// A dial that swings to and fro would flash, so only a steady hand has one. A hand jerks while its velocity differs by
/// this much from that of its wake, and each second of that costs it so many of being steady.
constexpr float kJerk = 0.35F;
constexpr float kJerkCost = 8;
constexpr float kSteadySeconds = 0.6F;

/// More hands wait their turn. Some room is left for flicks.
std::ptrdiff_t mostFlaresOn(glm::vec2 worldSize) {
    constexpr int kInBay = 4;
    return std::min(kInBay * Bays(worldSize).count(), MAX_GRIPS - 2);
}

std::size_t mostWavesOn(glm::vec2 worldSize) {
    constexpr int kInBay = 12;
    return std::min(kInBay * Bays(worldSize).count(), MAX_RIPPLES);
}

float approach(float elapsed, float timeConstant) {
    return 1 - std::exp(-elapsed / timeConstant);
}

} // namespace

void Gestures::play(FrameInput& frame) {
    frame.bursts = {};
    m_mostWaves = mostWavesOn(frame.worldSize);
    m_hues.paint(frame);
    for (auto& [id, followed] : m_hands) {
        const auto hand = std::ranges::find(frame.hands, id, &Hand::id);
        if (hand == frame.hands.end() || hand->fingers == 0) {
            // Unseen hands leave nothing behind, so that they give way to a visitor at once.
            followed.lifted = id < 0 ? kLongGone : followed.lifted;
            linger(followed, frame);
        }
    }
    for (Hand& hand : frame.hands) {
        if (hand.fingers > 0) {
            follow(followedFor(hand, frame.worldSize), hand, frame);
        } else if (m_hands.contains(hand.id) && m_hands.at(hand.id).flare) {
            hand.slack = 1;
        }
    }
    std::erase_if(m_hands, [](const auto& entry) { return entry.second.isForgotten(); });
    playWaves(frame);
    playFlicks(frame);
}

bool Gestures::Followed::isForgotten() const {
    return lifted >= kLongGone || (lifted > kPauseSeconds && !(throws() && flare->isRipe()));
}

Gestures::Followed& Gestures::followedFor(const Hand& hand, glm::vec2 worldSize) {
    const auto known = m_hands.find(hand.id);
    if (known != m_hands.end() && known->second.fingers > 0) {
        return known->second;
    }
    const glm::vec2 position = hand.position * worldSize;
    Followed landed{.position = position, .wake = position, .flare = {}};
    const auto earlier = std::ranges::find_if(m_hands, [&](const auto& entry) {
        return entry.second.fingers == 0 && glm::distance(entry.second.position, position) < kPauseReach;
    });
    if (earlier != m_hands.end()) {
        landed.gathering = earlier->second.gathering;
        landed.flare = earlier->second.flare;
        m_hands.erase(earlier);
    }
    return m_hands.insert_or_assign(hand.id, landed).first->second;
}

void Gestures::linger(Followed& followed, FrameInput& frame) {
    if (std::exchange(followed.fingers, 0) > 0) {
        lift(followed);
    }
    followed.lifted += static_cast<float>(frame.elapsed);
    if (followed.throws() && followed.flare->isRipe()) {
        Hand gone{.position = followed.position / frame.worldSize, .hue = followed.hue};
        followed.flare->play(gone, {}, roomAround(followed), m_rules.flareStrength, frame);
    }
}

void Gestures::follow(Followed& followed, Hand& hand, FrameInput& frame) {
    const auto elapsed = static_cast<float>(frame.elapsed);
    const glm::vec2 position = hand.position * frame.worldSize;
    const glm::vec2 moved = position - std::exchange(followed.position, position);
    followed.velocity += (moved / std::max(elapsed, 1e-4F) - followed.velocity) * approach(elapsed, kVelocitySeconds);
    followed.wake += (position - followed.wake) * approach(elapsed, kWakeSeconds);
    followed.travelled += glm::length(moved);
    const bool jerks = glm::distance(followed.velocity, (position - followed.wake) / kWakeSeconds) > kJerk ||
                       followed.fingers != hand.fingers;
    followed.fingers = hand.fingers;
    followed.steady = glm::clamp(followed.steady + (jerks ? -kJerkCost : 1) * elapsed, 0.0F, kSteadySeconds);
    followed.hue = hand.hue;
    if (hand.fingers >= kPalmFingers && followed.age <= kSlapSeconds && !std::exchange(followed.slapped, true)) {
        slap(followed, 1);
    }
    followed.age += elapsed;
    flare(followed, hand, frame);
}

void Gestures::flare(Followed& followed, Hand& hand, FrameInput& frame) {
    const bool off = m_rules.flareSeconds <= 0 || m_rules.flareStrength <= 0;
    if (off || (followed.flare && followed.flare->isOver())) {
        followed.flare.reset();
    }
    if (off) {
        return;
    }
    followed.gathering = followed.throws() ? 0 : followed.gathering + static_cast<float>(frame.elapsed);
    if (!followed.flare && followed.gathering >= m_rules.flareSeconds - Flare::kChargeSeconds &&
        std::ranges::count_if(m_hands, [](const auto& entry) { return entry.second.throws(); }) <
            mostFlaresOn(frame.worldSize)) {
        followed.flare.emplace(m_figures++);
    }
    if (followed.flare) {
        followed.flare->play(hand, followed.velocity, roomAround(followed), m_rules.flareStrength, frame);
    }
    const float whole = std::max(m_rules.flareSeconds, Flare::kChargeSeconds);
    const float left = followed.throws() ? followed.flare->secondsToThrow()
                                         : std::max(whole - followed.gathering, Flare::kChargeSeconds);
    hand.charge = left >= 0 ? 1 - left / whole : 0;
    hand.dial =
        glm::smoothstep(kSlapSeconds, kSteadySeconds, followed.steady) * glm::smoothstep(0.0F, 0.08F, hand.charge);
}

float Gestures::roomAround(const Followed& followed) const {
    float room = std::numeric_limits<float>::max();
    for (const auto& [id, other] : m_hands) {
        if (&other != &followed && other.throws()) {
            room = std::min(room, glm::distance(other.position, followed.position));
        }
    }
    return room;
}

void Gestures::lift(Followed& followed) {
    const float speed = glm::length(followed.velocity);
    if (speed >= kSlowestFlick && followed.travelled > kTapTravel) {
        if (m_rules.flickStrength > 0) {
            followed.flare.reset();
            followed.gathering = 0;
            const glm::vec2 velocity =
                followed.velocity * m_rules.flickStrength * std::min(kFastestFlick / speed, 1.0F);
            m_flicks.push_back({0.5F * (followed.position + followed.wake), velocity,
                                0.35F + 0.5F * glm::distance(followed.position, followed.wake)});
        }
    } else if (followed.age <= kSlapSeconds && followed.travelled <= kTapTravel && !followed.slapped) {
        slap(followed, kTapForce);
    }
}

void Gestures::slap(const Followed& hand, float force) {
    const glm::vec2 centre = hand.position;
    const bool repeated = std::ranges::any_of(m_waves, [&](const Wave& wave) {
        return wave.age < kWaveGapSeconds && glm::distance(wave.centre, centre) < kWaveGap;
    });
    if (m_rules.slapStrength > 0 && !repeated && m_waves.size() < m_mostWaves) {
        const float strength = force * m_rules.slapStrength;
        m_waves.push_back({.centre = centre,
                           .hue = hand.hue,
                           .force = strength,
                           .borrowed = kBorrowed * std::min(strength, 1.0F),
                           .key = scramble(++m_slaps) | 1U});
    }
}

void Gestures::playWaves(FrameInput& frame) {
    const auto elapsed = static_cast<float>(frame.elapsed);
    for (Wave& wave : m_waves) {
        // Among others it stays small, so that each opens like a shell of its own.
        float reach = kWaveReach * wave.force;
        for (const Wave& other : m_waves) {
            if (&other != &wave && std::abs(other.age - wave.age) < kWaveGapSeconds) {
                reach = std::min(reach, std::max(0.8F * glm::distance(wave.centre, other.centre), kWaveGap));
            }
        }
        const float speed = std::max(reach - wave.radius, 0.0F) / kWaveSlowingSeconds;
        const float life = wave.age / kWaveSeconds;
        frame.bursts.ripples.push_back({.centre = wave.centre,
                                        .radius = wave.radius,
                                        .speed = speed,
                                        .firmness = approach(elapsed * (1 - life * life), 0.015F),
                                        .spring = 6,
                                        .borrowed = std::exchange(wave.borrowed, 0.0F),
                                        .key = wave.key});
        frame.bursts.halos.push_back({wave.centre, wave.radius, 0.3F * (1 - life), wave.hue});
        frame.bursts.dyes.push_back({wave.centre, kWaveDyeReach + wave.radius, wave.hue});
        wave.radius += std::max(reach - wave.radius, 0.0F) * approach(elapsed, kWaveSlowingSeconds);
        wave.age += elapsed;
    }
    std::erase_if(m_waves, [](const Wave& wave) { return wave.age >= kWaveSeconds; });
}

void Gestures::playFlicks(FrameInput& frame) {
    const auto elapsed = static_cast<float>(frame.elapsed);
    for (Flick& flick : m_flicks) {
        // A grip with no figure, which only carries its catch along.
        layout::Grip& grip = frame.bursts.grips.emplace_back();
        grip.centre = flick.centre;
        grip.velocity = flick.velocity;
        grip.inverseReach = 1 / (flick.reach * flick.reach);
        grip.firmness = approach(std::min(elapsed, kFlickSeconds - flick.age), 0.045F);
        grip.arms = grip.layers = 1;
        flick.age += elapsed;
    }
    std::erase_if(m_flicks, [](const Flick& flick) { return flick.age >= kFlickSeconds; });
}

} // namespace gravwall
