#pragma once

#include "engine/model/Layout.h"
#include "engine/model/Physics.h"

#include <bit>

// How the CPU engine keeps things in memory. Both the vector kernels and the plain code around them read this.
namespace gravwall::cpu {

/// Particles, with each quantity in an array of its own. The units are those of Particle.
struct alignas(64) Group {
    static constexpr int kSize = PARTICLE_GROUP;

    std::array<float, kSize> x, y, vx, vy;

    [[nodiscard]] Particle at(std::size_t lane) const { return {{x[lane], y[lane]}, {vx[lane], vy[lane]}}; }
    void set(std::size_t lane, const Particle& particle) {
        x[lane] = particle.position.x;
        y[lane] = particle.position.y;
        vx[lane] = particle.velocity.x;
        vy[lane] = particle.velocity.y;
    }
};

/// The picture is worked on in bands of rows, each of which fits a core's own cache.
inline constexpr int kBandShift = 4;
inline constexpr int kBandRows = 1 << kBandShift;

/// A splat is a particle on its way to a cell: the cell's place in its band, above its light. That is its units,
/// above a hue of 0 to kFullHue.
inline constexpr int kHueBits = 7;
inline constexpr std::uint32_t kFullHue = (1U << kHueBits) - 1;
inline constexpr int kLightBits = kHueBits + std::bit_width(unsigned{MOST_UNITS});
inline constexpr std::uint32_t kLightMask = (1U << kLightBits) - 1;
/// Splats are sorted into this many bins for each band, by turns. With one, a pile would wait on a single counter.
inline constexpr int kBinShift = 1;

/// A cell holds a count of units above the sum of their hues. It is emptied into a carry when its top bit is set,
/// so even the sum of two cells cannot wrap.
inline constexpr int kUnitsShift = 20;
inline constexpr std::uint32_t kHueSumMask = (1U << kUnitsShift) - 1;
inline constexpr std::uint32_t kCellFull = 1U << 31U;

/// A pixel's trail is its density as a float, whose lowest bits hold the hue. So the greater word is the brighter.
inline constexpr std::uint32_t kTrailHueMask = 0xfff;

inline std::uint32_t packTrail(float density, float hue) {
    return (std::bit_cast<std::uint32_t>(density) & ~kTrailHueMask) | static_cast<std::uint32_t>(hue * kTrailHueMask);
}

/// What the soft light has for each block. The pixels get the first eight.
enum Soft : std::size_t {
    HazeDensity,
    HazeFlux,
    Exposure,
    TrailGain, ///< The share of a pixel's light that is this frame's.
    TrailKeep, ///< The share that is left for the next frame.
    ClearRed,  ///< These three are 1 less the light of glow, aurora and halos.
    ClearGreen,
    ClearBlue,
    Calm,
    SoftChannels
};

} // namespace gravwall::cpu
