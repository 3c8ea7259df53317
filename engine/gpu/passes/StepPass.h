#pragma once

#include "engine/gpu/passes/Field.h"
#include "engine/gpu/passes/Grid.h"
#include "engine/gpu/passes/Variants.h"
#include "engine/model/Frame.h"

#include <set>

namespace gravwall {

/// Moves the particles and adds them to the grid.
class StepPass {
public:
    explicit StepPass(const Device& device) : m_step("step.comp", device) {}

    void run(const FrameInput& input, const Constants& constants, const Field& field, const Grid& grid);
    /// Has a software renderer compile all that these settings can need, so that no crowd, gesture or refill stalls.
    void warmUp(FrameInput input, const Constants& constants, const Grid& grid);

private:
    const Program& programFor(const FrameInput& input);

    Variants m_step;
    std::set<const Program*> m_warm; ///< The plainest variant of each set that has been compiled.
};

} // namespace gravwall
