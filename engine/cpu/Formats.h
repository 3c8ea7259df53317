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
/// The splats in one line of the cache.
inline constexpr std::size_t kLineSplats = 16;
/// Splats are sorted into this many bins for each band, by turns. With one, a pile would wait on a single counter.
inline constexpr int kBinShift = 1;

/// A cell holds a count of units above the sum of their hues. It is emptied into a carry when its top bit is set,
/// so even the sum of two cells cannot wrap.
inline constexpr int kUnitsShift = 20;
inline constexpr std::uint32_t kHueSumMask = (1U << kUnitsShift) - 1;
inline constexpr std::uint32_t kCellFull = 1U << 31U;

/// A pixel's trail is its density as a float, whose lowest bits hold a hue of 0 to kTrailHue. So the greater word is
/// the brighter. What kTrailHue leaves of those bits is room for a dither.
inline constexpr std::uint32_t kTrailHueMask = 0xfff;
inline constexpr int kHueDitherBits = 5;
inline constexpr float kTrailHue = (TONE_SPEEDS - 1) << kHueDitherBits;

/// The picture is made in tiles of this width and a band's height.
inline constexpr int kTileWidth = 256;
/// Each row of a tile takes its dither from one of this many places in a single row of noise.
inline constexpr int kDitherShifts = 32;

} // namespace gravwall::cpu
