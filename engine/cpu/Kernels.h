#pragma once

#include "engine/cpu/CpuHomes.h"
#include "engine/cpu/Formats.h"
#include "engine/cpu/Plane.h"
#include "engine/cpu/SplatBins.h"
#include "engine/cpu/Tones.h"
#include "engine/model/Formulas.h"
#include "engine/model/Uniforms.h"

#include <span>

namespace gravwall::cpu {

class Grid;

/// What the soft light has for each block, in the forms that the pixels take it.
struct SoftLight {
    Plane<float> hazeDensity;
    Plane<float> hazeFlux;  ///< In units of kTrailHue.
    Plane<float> exposure;  ///< Times the brightness.
    Plane<float> trailGain; ///< The share of a pixel's light that is this frame's.
    Plane<float> trailKeep; ///< The share that is left for the next frame.
    Plane<float> calm;
    /// 1 less the light of glow, aurora and halos, in 16 bits for each channel. Blue and green are the lower halves.
    Plane<std::uint32_t> clearRedBlue, clearGreen;
};

/// Density, and density times hue, which can be summed and filtered where hue cannot.
struct LightRow {
    float* density;
    float* flux;
};

struct StepJob {
    const FramePlan& plan;
    const Homes& homes;
    std::span<Group> groups;
    std::uint32_t firstIndex;
    int count;      ///< Of particles, without those that pad the last group.
    int cellStride; ///< Cells from one row to the next.
    int hiddenBand; ///< Where particles go that are not drawn.
    SplatBins& bins;
    int thread;
    /// Room to remember what the sky gives each particle, as in HomeTable::light. It may be null.
    std::uint32_t* skies = nullptr;
    bool skiesKnown = false; ///< It still holds that from an earlier frame.
};

struct SeedJob {
    Group& group; ///< Comes with each particle's parent, or with nothing if there are no parents.
    const std::uint32_t* parentIndices;
    std::uint32_t parents;
    std::uint32_t firstIndex;
    const layout::Motion& motion;
    const Homes& homes;
};

struct AmbientJob {
    const FramePlan& plan;
    const Tones& tones;
    const Plane<float>& density; ///< Of each block.
    const Plane<float>& flux;
    /// Red, green, blue and calm: a row for each row of regions, a column for each block.
    const std::array<Plane<float>, 4>& regions;
    /// Brightness, reach and hue: a row for each wall, a column for each block along it.
    const std::array<Plane<float>, 3>& curtains;
    const Plane<float>& depths; ///< The solid's distance at each block.
    Plane<float>& halos;
    Plane<float>& haloHues;
    SoftLight& soft;
};

struct SparksJob {
    const layout::Drawing& drawing;
    int band;
    const layout::Streak* streaks;
    std::span<const std::uint32_t> indices; ///< Of those that cross the band.
    Plane<std::uint32_t>& trails;
};

struct ComposeJob {
    const FramePlan& plan;
    const Tones& tones;
    const SoftLight& soft;
    const Grid& grid;
    int band;
    /// A row for the tones, as Tones::ditherFrom makes it, and one of 256ths of a level in each half of a word.
    const Plane<std::uint32_t>& dither;
    std::uint32_t* trails; ///< The first row of each. There may be no trails.
    std::uint32_t* pixels;
    std::ptrdiff_t stride; ///< Of both.
};

/// The vector code, compiled once for each kind of processor. Each works on whole vectors, so every row that it is
/// given must be a Plane's.
struct Kernels {
    const char* target;
    void (*seed)(const SeedJob&);
    void (*step)(const StepJob&);
    /// Adds cells to cells. Returns whether any is now full.
    bool (*addCells)(const std::uint32_t* from, int count, std::uint32_t* to);
    /// The light of each of a row of square blocks, as sums. See Grid::unitLight. `light` needs room for a row of
    /// cells.
    void (*gather)(const Plane<std::uint32_t>& cells, int firstRow, int blockSize, glm::vec2 unitLight, LightRow light);
    /// Divides sums by their cells, or by more where the density would pass kMaxDensity.
    void (*average)(LightRow sums, int count, float cells, LightRow means);
    /// to[x] = the sum of weights[i] × rows[i][x]
    void (*sumWeighted)(const float* const* rows, std::span<const float> weights, int count, float* to);
    /// Samples a row, as a GPU would, at the middles of `count` steps of that share of its length.
    void (*stretch)(std::span<const float> from, float step, int count, float* to);
    /// to[x] = the relative luminance that light[x] is shown with
    void (*findLuminance)(const Tones&, float brightness, LightRow light, int count, float* to);
    /// `light` is room for three rows of blocks.
    void (*ambient)(const AmbientJob&, int row, Plane<float>& light);
    void (*sparks)(const SparksJob&);
    void (*compose)(const ComposeJob&);
    /// Mixes that share of earlier pixels into new ones. The earlier row may be any image's.
    void (*dissolve)(const std::uint32_t* earlier, float share, int count, std::uint32_t* pixels);

    /// For the widest vectors that this processor has.
    static Kernels best();
    /// For every target of this build that this processor can run, best first. Not while an engine is being made.
    static std::vector<Kernels> all();
};

} // namespace gravwall::cpu
