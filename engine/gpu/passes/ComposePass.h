#pragma once

#include "engine/gpu/passes/DissolvePass.h"
#include "engine/gpu/passes/Field.h"
#include "engine/gpu/passes/Grid.h"
#include "engine/gpu/passes/Variants.h"
#include "engine/model/Frame.h"

namespace gravwall {

/// Makes the picture from the grid, the soft light, the sparks and the trails.
class ComposePass {
public:
    explicit ComposePass(const Device& device) : m_sparks("sparks.comp", device), m_compose("compose.comp", device) {}

    /// Also empties the grid.
    void run(const FrameInput& input, const Constants& constants, const Field& field, const Grid& grid,
             const Bindings& softLight);

    [[nodiscard]] const Canvas& picture() const { return m_dissolve.isRunning() ? m_dissolve.picture() : m_picture; }

private:
    void fitTrails(const Constants& constants, GridShape shape);

    Program m_rescale{"rescale.comp"};
    Variants m_sparks;
    Variants m_compose;
    Buffer m_trails;
    GridShape m_trailsShape;
    Canvas m_picture;
    DissolvePass m_dissolve;
};

} // namespace gravwall
