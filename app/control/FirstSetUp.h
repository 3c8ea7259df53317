#pragma once

#include "app/core/settings/SettingsStore.h"

// A new wall offers its first set-up until that is begun or skipped, or a PIN is set.
namespace gravwall {

[[nodiscard]] bool isSetUpDue(const SettingsStore& store);

/// Call before a change. One from afar, before anyone has been at the glass, must not make it an old wall.
void keepSetUpDue(Role role, SettingsStore& store);

/// Ends the offer. Throws Forbidden.
void noteSetUpOffered(Role role, SettingsStore& store);

} // namespace gravwall
