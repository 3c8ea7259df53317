#pragma once

#include "app/settings/StateFolder.h"
#include "app/show/Calendar.h"

namespace gravwall {

/// "awake", "asleep", or empty.
QString wordFor(Hold hold);

// A hold outlasts a restart, or a crash at night would light a wall that the building has put to sleep.
Hold storedHold(const StateFolder& folder);
void storeHold(StateFolder& folder, Hold hold);

/// So that a forgotten hold is not taken for a wall that ignores its hours.
QStringList holdRemarks(Hold hold);

} // namespace gravwall
