#include "app/wall/show/Idle.h"

#include "app/core/settings/keys/IdleKeys.h"
#include "engine/model/Bays.h"

#include <glm/common.hpp>

#include <cmath>

namespace gravwall {
namespace {

/// Unseen hands play for part of each round. In the rest the field flies to the walls, or refills.
constexpr double kRoundSeconds = 32;
constexpr double kPlaySeconds = 22;
constexpr double kDimmest = 0.5;
constexpr double kDimmingSeconds = 20;
constexpr double kDriftRadius = 0.02;

/// In fractions of that bay. Each bay has a play of its own, which begins with another of the players.
std::vector<Hand> unseenHandsIn(int bay, double seconds) {
    struct Player {
        double lands, lifts, paceX, paceY;
        int fingers;
        double dash; ///< The speed of its last moment, towards the middle, in widths a second.
    };
    // A palm that slaps and stays for a flare, a flick, a tap, and a finger that peels the walls for another flare.
    // The paces share no short period, so that no two rounds are alike.
    constexpr std::array<Player, 4> kPlayers{{{0, 8.5, 0.21, 0.31, 5, 0},
                                              {9.5, 12.5, -0.37, 0.53, 1, 1},
                                              {13, 13.1, 0.47, 0.71, 5, 0},
                                              {13.5, 21.5, 0.29, -0.23, 1, 0}}};
    constexpr double kDashSeconds = 0.2;
    constexpr double kRoamSeconds = 2.5;
    const double sinceRound = std::fmod(seconds, kRoundSeconds);
    if (sinceRound >= kPlaySeconds) {
        return {};
    }
    const double inRound = std::fmod(sinceRound + kPlayers.at(bay % 3).lands, kPlaySeconds);
    const double roundBegan = seconds - sinceRound + 1000 * bay;
    std::vector<Hand> hands;
    int id = -bay * static_cast<int>(kPlayers.size()); // Below zero, where no visitor's is.
    for (const Player& player : kPlayers) {
        --id;
        if (inRound >= player.lands && inRound < player.lifts) {
            // Each slows down, since the figure of a moving hand is blurred.
            const double landed = roundBegan + player.lands;
            const auto placeAfter = [&](double since) {
                const double at = landed + kRoamSeconds * std::tanh(since / kRoamSeconds);
                return glm::dvec2(0.3 * std::sin(player.paceX * at + player.lands - 1),
                                  0.24 * std::sin(player.paceY * at + player.lifts));
            };
            const double dashed = player.dash * std::max(inRound - player.lifts + kDashSeconds, 0.0);
            const glm::dvec2 dash(std::copysign(dashed, placeAfter(player.lifts - player.lands).x), 0);
            const glm::vec2 position(0.5 + placeAfter(inRound - player.lands) - dash);
            hands.push_back({.position = position, .id = id, .fingers = player.fingers});
        }
    }
    return hands;
}

std::vector<Hand> unseenHandsAt(double seconds, glm::vec2 worldSize) {
    const Bays bays(worldSize);
    std::vector<Hand> hands;
    for (int bay = 0; bay < bays.count(); ++bay) {
        for (Hand hand : unseenHandsIn(bay, seconds)) {
            hand.position = (bays.cornerOf(bay) + hand.position * bays.size()) / worldSize;
            hands.push_back(hand);
        }
    }
    return hands;
}

} // namespace

Idle::Rules Idle::Rules::from(const Settings& settings) {
    const auto delay = [&](bool on, const Key<double>& key) {
        return on ? std::optional(settings[key]) : std::nullopt;
    };
    return {delay(settings[keys::kAttract], keys::kAttractSeconds),
            delay(settings[keys::kRefill], keys::kRefillSeconds),
            delay(settings[keys::kDimSeconds] > 0, keys::kDimSeconds)};
}

Idle Idle::after(double idleSeconds, const Rules& rules, glm::vec2 worldSize) {
    Idle idle;
    idle.refill = rules.refillAfter && idleSeconds >= *rules.refillAfter;
    if (rules.attractAfter && idleSeconds >= *rules.attractAfter) {
        const double playing = idleSeconds - *rules.attractAfter;
        idle.attracting = true;
        idle.unseenHands = unseenHandsAt(playing, worldSize);
        idle.refill = idle.refill && std::fmod(playing, kRoundSeconds) > kPlaySeconds;
    }
    if (rules.dimAfter && idleSeconds >= *rules.dimAfter) {
        const double seconds = idleSeconds - *rules.dimAfter;
        const double depth = glm::smoothstep(0.0, kDimmingSeconds, seconds);
        idle.brightness = std::lerp(1.0, kDimmest, depth);
        idle.drift = depth * kDriftRadius * glm::dvec2(std::sin(seconds / 23), std::sin(seconds / 37));
    }
    return idle;
}

} // namespace gravwall
