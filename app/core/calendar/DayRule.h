#pragma once

#include "app/core/calendar/DateRange.h"

#include <bitset>
#include <optional>

namespace gravwall {

/// The days that an entry of the calendar is for: dates, weekdays, both, or with neither every day.
class DayRule {
public:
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
    /// Each is a first and a last weekday.
    [[nodiscard]] std::vector<std::pair<int, int>> runs() const;
    void takeDates(QString& text);
    void takeWeekdays(QString& text);

    std::optional<DateRange> m_dates;
    std::bitset<7> m_weekdays; ///< From Monday. None is all.
};

} // namespace gravwall
