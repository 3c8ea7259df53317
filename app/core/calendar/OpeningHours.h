#pragma once

#include "app/core/calendar/CalendarEntries.h"

#include <QDateTime>

namespace gravwall {

/// The weekly hours, their exceptions and the closed dates. It keeps no state and sets no alarm, so daylight saving and
/// a clock that jumps need no care: the answer depends only on what the wall clock reads.
class OpeningHours {
public:
    /// Makes hours that are open all the time.
    OpeningHours() = default;
    /// `days` holds seven days from Monday. Every text must be valid.
    OpeningHours(const QStringList& days, const QStringList& exceptions, const QStringList& closedDates);

    /// Returns that day's hours. A later exception wins over an earlier one, and a closed date over all.
    [[nodiscard]] DayHours on(QDate day) const;
    [[nodiscard]] bool isOpen(const QDateTime& localTime) const;
    /// What the clock will read at the next opening or closing; invalid if none is in sight. The reading is given as
    /// UTC, since a local time would be shifted if daylight saving skips it.
    [[nodiscard]] QDateTime nextChange(const QDateTime& localTime) const;

private:
    std::vector<DayHours> m_days;
    std::vector<HoursException> m_exceptions;
    std::vector<DateRange> m_closedDates;
};

} // namespace gravwall
