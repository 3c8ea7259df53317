#pragma once

#include "app/core/settings/Settings.h"

namespace gravwall {

enum class OnConflict { Refuse, Overrule };

/// Fits a client's change to what others have changed since the client read `seen`, so that nobody's work is erased.
/// Changes to different entries of a list both hold, and a change that is sent twice is made once. Throws BadInput for
/// a bad value, and Conflict if both have changed the same value or entry. A key that `seen` lacks is taken as it is.
[[nodiscard]] Values rebased(Values wanted, const Values& seen, const Settings& settings, OnConflict onConflict);

} // namespace gravwall
