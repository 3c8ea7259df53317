#pragma once

#include "app/core/settings/StateFolder.h"
#include "app/wall/show/Calendar.h"

namespace gravwall {

/// Returns "awake" or "asleep", or nothing for Hold::None.
QString wordFor(Hold hold);

// A hold outlasts a restart, or a crash at night would light a wall that the building has put to sleep.
TimedHold storedHold(const StateFolder& folder);
/// Why the stored hold cannot be read, or empty.
QString holdFault(const StateFolder& folder);
void storeHold(StateFolder& folder, const TimedHold& hold);

/// Returns a remark for a hold that has no end, so that nobody takes it for a wall that ignores its hours.
QStringList holdRemarks(const TimedHold& hold);

} // namespace gravwall
