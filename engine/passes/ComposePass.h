#pragma once

#include "engine/model/Frame.h"
#include "engine/passes/Field.h"
#include "engine/passes/Grid.h"
#include "engine/passes/Variants.h"

namespace gravwall {

/// Makes the picture from the grid, the soft light, the sparks and the trails.
class ComposePass {
public:
    /// Also empties the grid.
    void run(const Look& look, const Field& field, const Grid& grid, const Target& target);
    /// Lets go of the trails and the picture.
    void forget();

private:
    Variants m_sparks{"sparks.comp"};
    Variants m_compose{"compose.comp"};
    Buffer m_trails;
    Canvas m_picture;
};

} // namespace gravwall
