#pragma once

#include "app/core/calendar/DateRange.h"

#include <bitset>
#include <optional>

namespace gravwall {

/// A set of weekdays. Bit 0 is Monday.
using Weekdays = std::bitset<7>;

/// The days that an entry of the calendar is for: dates, weekdays or both. A rule with neither holds every day.
class DayRule {
public:
    DayRule() = default;
    /// Throws BadInput if none of the dates falls on one of the weekdays.
    DayRule(const std::optional<DateRange>& dates, Weekdays weekdays);

    /// Reads the dates and the weekdays that the text starts with, in either order, and takes them off it. Throws
    /// BadInput.
    static DayRule takeFrom(QString& text);

    /// Like "*-06-01..*-08-31 sat,sun", or empty.
    [[nodiscard]] QString text() const;
    /// Like "1 Jun – 31 Aug, every year · Sat, Sun".
    [[nodiscard]] QString inWords() const;
    [[nodiscard]] bool contains(QDate day) const;
    [[nodiscard]] bool namesAny() const { return m_dates || m_weekdays.any(); }

private:
    std::optional<DateRange> m_dates;
    Weekdays m_weekdays; ///< An empty set allows every weekday.
};

} // namespace gravwall
