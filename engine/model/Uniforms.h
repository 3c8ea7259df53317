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
