#pragma once

#include "app/core/settings/Settings.h"

#include <QDate>

namespace gravwall {

/// A remark for each part of the calendar that has no effect.
Remarks calendarRemarks(const Settings& settings, QDate today = QDate::currentDate());

/// The remarks on hours and dates that are set while the opening hours are off.
Remarks remarksOnHoursOff(const Settings& settings);

/// A remark, by its entry, for each scheduled preset that nobody will see in the coming year, at all or on a weekday
/// that it names, because the wall is closed.
QMap<QString, QString> remarksOnUnseenPresets(const Settings& settings, QDate today);

/// The values of all settings that make up the calendar. They tell whether what was worked out from it still holds.
QVariantList calendarValues(const Settings& settings);

} // namespace gravwall
