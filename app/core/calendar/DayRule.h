#pragma once

#include "app/core/calendar/DateRange.h"

#include <bitset>

namespace gravwall {

/// A set of weekdays. Bit 0 is Monday.
using Weekdays = std::bitset<7>;

/// Which of a month's Sundays, or other weekdays, are meant. Bits 0 to 4 are the first to the fifth.
using Ordinals = std::bitset<6>;
inline constexpr std::size_t kLastOfMonth = 5;

/// The days that an entry of the calendar is for: dates, weekdays or both. A rule with neither holds every day.
class DayRule {
public:
    DayRule() = default;
    /// Ordinals with no weekdays are for all seven. Throws BadInput if none of the dates falls on one of the weekdays.
    DayRule(const std::optional<DateRange>& dates, Weekdays weekdays, Ordinals ordinals = {});

    /// Reads the dates and the weekdays that the text starts with, in either order, and takes them off it. Throws
    /// BadInput.
    static DayRule takeFrom(QString& text, Forms forms = Forms::All);

    /// Like "*-06-01..*-08-31 sat,sun" or "1st,3rd thu", or empty.
    [[nodiscard]] QString text() const;
    /// Like "1 Jun – 31 Aug, every year · Sat, Sun".
    [[nodiscard]] QString inWords() const;
    [[nodiscard]] bool contains(QDate day) const;
    [[nodiscard]] bool namesAny() const { return m_dates || m_weekdays.any(); }

    [[nodiscard]] const std::optional<DateRange>& dates() const { return m_dates; }
    [[nodiscard]] Weekdays weekdays() const { return m_weekdays; }
    [[nodiscard]] Ordinals ordinals() const { return m_ordinals; }

private:
    void requireSomeDay() const;

    std::optional<DateRange> m_dates;
    Weekdays m_weekdays; ///< An empty set allows every weekday.
    Ordinals m_ordinals; ///< An empty set allows every week.
};

} // namespace gravwall
