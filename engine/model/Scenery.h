#pragma once

#include "engine/model/HomeTable.h"
#include "engine/model/OwnTones.h"

#include <memory>

namespace gravwall {

/// The venue's picture and obstacles, ready for an engine. Each part may be missing, but a solid comes with homes.
/// None changes once it is made, so an engine knows a new one by its address.
struct Scenery {
    std::shared_ptr<const Solid> solid;
    std::shared_ptr<const HomeTable> homes;
    std::shared_ptr<const OwnTones> tones;

    bool operator==(const Scenery&) const = default;
};

} // namespace gravwall
