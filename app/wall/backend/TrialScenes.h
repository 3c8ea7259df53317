#pragma once

#include "engine/model/Frame.h"

namespace gravwall {

/// A few frames that start from a field at rest. That is too few for rounding to send particles different ways.
struct TrialScene {
    const char* name;
    std::vector<FrameInput> frames;
};

/// Played in order on one engine, they run every shader, with each of its switches on and off. Each makes its subject
/// plain to see, so that a fault there cannot hide in the difference between the two engines.
std::vector<TrialScene> trialScenes();

/// An ordinary frame of a full-sized wall under a crowd.
FrameInput raceFrame();

} // namespace gravwall
