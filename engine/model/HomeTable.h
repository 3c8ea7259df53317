#pragma once

#include "engine/model/Sky.h"
#include "engine/model/Solid.h"
#include "engine/model/Tint.h"

#include <optional>
#include <span>

namespace gravwall {

/// Homes that no formula gives. A particle takes the entry of its index modulo `count`, and from the second round on
/// a place near it. So the table has one size at any number of particles, and is read in order.
struct HomeTable {
    /// How the picture has its own colours.
    enum class Colouring {
        None,  ///< It is shown in the palette's.
        Tint,  ///< It has its own while it is in place, and the rest of the field has the palette's.
        Paint, ///< Its particles keep their colours wherever they go. That needs OwnTones in place of the palette.
    };

    /// What the homes are made for. The pointers may be null.
    struct Plan {
        glm::vec2 worldSize{1, 1};
        const Solid* solid = nullptr;
        const Picture* picture = nullptr;
        glm::mat3x2 placement{}; ///< From the picture's pixels to short sides. It must lie within the world.
        float share = 0;
        Colouring colouring = Colouring::None;
        float nebula = 0;
        std::uint32_t seed = 0;
    };

    /// A solid must leave room.
    static HomeTable planned(const Plan& plan, const SkyTable& sky);
    /// Each particle at its own place, or next to it if that is in the solid.
    static HomeTable listed(std::span<const glm::vec2> places, const Solid* solid, const SkyTable& sky);

    std::uint32_t count = 0;
    /// In fractions. Each array ends with its first PARTICLE_GROUP entries again, so that a group never has to wrap.
    std::vector<float> x, y;
    /// From the lowest byte: its units and INK_FLAG, the nebula's hue, its hue by home, and its room in HOME_ROOM_UNIT.
    std::vector<std::uint32_t> light;
    std::optional<Tint> tint;
    float usualUnits = 1;
    /// How much more even the picture is at rest than the same light from particles at random. 0 with no picture.
    float crispness = 0;
    /// The light of a particle in the brightest part of the picture, where a usual one has 1.
    float mostGain = 1;
};

/// As parentsAmong, for a planned table: a Fibonacci number.
std::uint32_t parentsInTable(std::uint32_t count);

} // namespace gravwall
