#pragma once

#include "engine/model/Frame.h"
#include "engine/model/GridShape.h"
#include "engine/model/Layout.h"

namespace gravwall {

/// Every step pays for at least this many hands, so that the cost measured on an empty wall holds for a crowd.
inline constexpr int kCrowdHands = 10;

/// What one frame needs to know of those before it.
struct Timeline {
    std::uint32_t frame = 0;
    std::uint32_t step = 0;
    double phase = 0;                  ///< Kept from 0 to 1, so that it is as exact after a year as after a minute.
    std::optional<double> lastElapsed; ///< None if there is no picture to carry on from.
    /// How nearly all particles are at home, from 0 to 1. It is judged by the hands and the refill.
    float settled = 1;
    float crowd = 0;       ///< From 0 while one hand plays alone to 1 for three or more. It follows them slowly.
    std::uint32_t sky = 0; ///< Counts the refills that had something to put back. Each brings another sky.
    bool stirred = false;  ///< Since the last refill.
    bool stained = false;  ///< Whether the velocities hold stains. See STAIN_MASK.

    void advance(const FrameInput& input);
};

/// All that is worked out once a frame, for either engine.
struct FramePlan {
    const FrameInput& input;
    Workload work;
    GridShape grid;
    layout::Motion motion;
    layout::Drawing drawing;

    [[nodiscard]] bool needsSky() const { return input.showsSky() || !input.bursts.grips.empty(); }
};

layout::Motion motionUniforms(const FrameInput& input, const Timeline& timeline);
layout::Drawing drawingUniforms(const FrameInput& input, GridShape grid, std::uint32_t particles,
                                const Timeline& timeline);

} // namespace gravwall
