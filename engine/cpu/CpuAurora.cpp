#include "engine/cpu/CpuAurora.h"

#include <cmath>

namespace gravwall::cpu {
namespace {

/// The axis that a wall runs along: 0 for x and 1 for y.
int axisAlong(int wall) {
    return wall == Left || wall == Right ? 1 : 0;
}

} // namespace

void Aurora::measurePiles(const FramePlan& plan, const Grid& grid, int wall) {
    const glm::ivec2 size = plan.grid.size;
    const int axis = axisAlong(wall);
    const auto lightAt = [&](int along, int depth) {
        glm::ivec2 pixel(along);
        const int last = size[1 - axis] - 1;
        pixel[1 - axis] = std::clamp(wall == Left || wall == Top ? depth : last - depth, 0, last);
        return grid.lightAt(pixel);
    };
    // A pile of 1 is the whole field spread evenly around all four walls.
    const float perimeterShare = 2 / static_cast<float>(size.x) + 2 / static_cast<float>(size.y);
    const float kept = remaining(plan.drawing, layout::kPileSeconds);
    for (int bin = 0; bin < WALL_BINS; ++bin) {
        const int first = bin * size[axis] / WALL_BINS;
        const int end = std::max((bin + 1) * size[axis] / WALL_BINS, first + 1);
        // What merely passes by is as dense a little way in, and cancels.
        glm::vec2 excess(0);
        for (int along = first; along < end; ++along) {
            excess += lightAt(along, 0) - lightAt(along, 1);
        }
        glm::vec2& pile = m_piles[wall][bin];
        pile = glm::mix(excess * (perimeterShare / static_cast<float>(end - first)), pile, kept);
    }
}

void Aurora::shapeCurtain(const FramePlan& plan, int wall) {
    const int axis = axisAlong(wall);
    const float binLength = plan.motion.worldSize[axis] / WALL_BINS;

    // Each exponential takes one sweep each way.
    std::array<glm::vec2, WALL_BINS> spread{};
    for (const float length : {layout::kPileCore, layout::kPileTail}) {
        const float decay = std::exp(-binLength / length);
        const float weight = 0.25F * binLength / length;
        glm::vec2 before(0);
        glm::vec2 after(0);
        for (int bin = 0; bin < WALL_BINS; ++bin) {
            const int mirrored = WALL_BINS - 1 - bin;
            before = decay * before + m_piles[wall][bin];
            spread[bin] += weight * before;
            spread[mirrored] += weight * after;
            after = decay * (after + m_piles[wall][mirrored]);
        }
    }

    std::array<std::array<float, WALL_BINS + kMostLanes>, 3> curtain{};
    for (int bin = 0; bin < WALL_BINS; ++bin) {
        const float place = (static_cast<float>(bin) + 0.5F) * binLength;
        const glm::vec3 shape = layout::curtainOver(plan.drawing, spread[bin], wall, place);
        for (int channel = 0; channel < 3; ++channel) {
            curtain[channel][bin] = shape[channel];
        }
    }
    const float step = static_cast<float>(plan.drawing.blockSize) / static_cast<float>(plan.grid.size[axis]);
    for (std::size_t channel = 0; channel < curtain.size(); ++channel) {
        m_kernels.stretch(std::span(curtain[channel]).first(WALL_BINS), step, plan.grid.blocks()[axis],
                          m_curtains[channel][wall]);
    }
}

void Aurora::fit(GridShape shape) {
    const glm::ivec2 size(std::max(shape.blocks().x, shape.blocks().y), kWalls);
    if (size != m_curtains[0].size()) {
        std::ranges::generate(m_curtains, [&] { return Plane<float>(size); });
    }
}

void Aurora::survey(const FramePlan& plan, const Grid& grid, int wall) {
    measurePiles(plan, grid, wall);
    shapeCurtain(plan, wall);
}

} // namespace gravwall::cpu
