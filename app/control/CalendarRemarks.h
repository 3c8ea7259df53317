#pragma once

#include "app/core/settings/Settings.h"

namespace gravwall {

/// A remark for each part of the calendar that has no effect.
Remarks calendarRemarks(const Settings& settings);

} // namespace gravwall
