#pragma once

#include "app/core/settings/Settings.h"

namespace gravwall {

/// Why the invitation may not read as it was meant. Only a running wall knows its fonts.
Remarks invitationRemarks(const Settings& settings);

} // namespace gravwall
