#pragma once

#include "engine/model/Edges.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gravwall {

inline constexpr std::size_t kMaxHands = MAX_HANDS;
inline constexpr std::size_t kMaxSuns = MAX_SUNS;

/// A source of gravity that stays where it is.
struct Sun {
    glm::vec2 position{}; ///< In fractions of the picture.
    double strength = 0;  ///< Above 0.

    bool operator==(const Sun&) const = default;
};

/// The constants of docs/physics.md. Lengths are in short sides of the screen and times in seconds.
/// The wall's defaults live in the settings table; these values only make a world in which nothing interferes.
struct Physics {
    double strength = 0;
    double falloff = 2;
    double softening = 0.05;
    double variety = 0;
    double swirl = 0;
    double swallow = 0;
    double drag = 0;
    double maxSpeed = 50;
    std::array<Edge, 4> edges{};
    Edge solid{};            ///< It is sticky, bounces or respawns.
    std::vector<Sun> suns{}; ///< At most kMaxSuns.

    [[nodiscard]] bool hasEdge(EdgeMode mode) const { return std::ranges::count(edges, mode, &Edge::mode) > 0; }
};

/// A source of gravity.
struct Hand {
    glm::vec2 position{}; ///< In fractions of the picture, from its top left.
    float weight = 1;     ///< The share of its full pull and light.
    int id = 0;           ///< The same from frame to frame. 0 is none.
    int fingers = 0;      ///< On the glass now. A hand that never has any makes no gestures.
    float slack = 0;      ///< The share of its pull that it gives up while it throws.
    float hue = 0.65F;    ///< Its place on the palette, from 0 to 1. Gestures::play sets this and the charge.
    float charge = 0;     ///< Rises to 1 as its flare comes, and is 0 again once that is being thrown.
    float dial = 0;       ///< The share of its light that the ring has which shows the charge.
};

/// One particle, exactly as the GPU stores it.
struct Particle {
    glm::vec2 position{}; ///< In fractions of the picture, so that a resize stretches the field for free.
    glm::vec2 velocity{}; ///< In short sides per second. Inside an engine it may hold a stain: see STAIN_MASK.
};
static_assert(sizeof(Particle) == 16);

/// How a frame's time is cut into equal steps.
struct Steps {
    int count = 1;
    double seconds = 0;
};

/// A longer stall is dropped, so that one slow frame cannot make the next one slower.
inline constexpr double kMaxLiveFrameSeconds = 4.0 / 60.0;

Steps stepsFor(double elapsedSeconds);

/// The softening asked for, or the least at which a step of 1/60 s can follow the swing past a hand or a sun.
double effectiveSoftening(const Physics& physics);

/// The size of a picture in short sides.
glm::vec2 worldSizeOf(glm::vec2 picture);

} // namespace gravwall
