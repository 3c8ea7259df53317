#pragma once

#include "engine/model/HandTracker.h"

#include <QVariantMap>

namespace gravwall {

/// Why a contact does nothing to the field.
enum class Ignored {
    No,
    Noise,   ///< A tracker's contact has not lasted long enough, or not yet.
    Outside, ///< It is well outside the wall.
    Zone,    ///< It is in a zone of touch.ignore.
    Stuck,   ///< It has lain still for touch.stuck_seconds.
    Echo,    ///< It is another source's finger over again.
};

/// What ContactFilter makes of a contact. Its position is steadied, and on the wall.
struct FilteredContact : Contact {
    glm::vec2 raw{};      ///< Where the source has it, which may be outside the wall.
    bool tracked = false; ///< It comes by TUIO.
    Ignored ignored = Ignored::Noise;
    /// It is stuck, or has lain still for longer than any knock or tap takes.
    bool ghost = false;
    /// True for one update: it has proved to be neither noise nor a ghost under a new id. It may be outside the wall.
    bool lands = false;
    /// It is passed to the screens on the glass, and to the knock. No zone prevents that.
    bool reachesScreens = false;
    /// It is only remembered.
    bool lifted = false;
};

/// The contact as the status and the touch test give it: its raw `x` and `y` in fractions of the wall, and a word for
/// `why` it is ignored, which is empty if it is not.
QVariantMap markOf(const FilteredContact& contact, glm::vec2 worldSize);

} // namespace gravwall
