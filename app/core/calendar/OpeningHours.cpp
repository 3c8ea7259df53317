#include "app/core/calendar/OpeningHours.h"

#include <algorithm>

#include <QTimeZone>

namespace gravwall {
namespace {

constexpr int kDaysAhead = 367;

/// The minutes of a day at which the wall may open or close, in order.
std::vector<int> turningPoints(const DayHours& dayBefore, const DayHours& day) {
    std::vector<int> minutes{0};
    for (const DayHours* hours : {&dayBefore, &day}) {
        for (const DayHours::Span& span : hours->spans) {
            minutes.insert(minutes.end(), {span.from % DayHours::kMinutesPerDay, span.to % DayHours::kMinutesPerDay});
        }
    }
    std::ranges::sort(minutes);
    return minutes;
}

} // namespace

OpeningHours::OpeningHours(const QStringList& days, const QStringList& exceptions, const QStringList& closedDates) {
    std::ranges::transform(days, std::back_inserter(m_days), [](const QString& day) { return DayHours::parse(day); });
    std::ranges::transform(exceptions, std::back_inserter(m_exceptions), HoursException::parse);
    std::ranges::transform(closedDates, std::back_inserter(m_closedDates), DateRange::parse);
}

DayHours OpeningHours::on(QDate day) const {
    if (m_days.empty()) {
        return DayHours::allDay();
    }
    if (std::ranges::any_of(m_closedDates, [&](const DateRange& range) { return range.contains(day); })) {
        return {};
    }
    const auto exception = std::find_if(m_exceptions.rbegin(), m_exceptions.rend(),
                                        [&](const HoursException& each) { return each.days.contains(day); });
    return exception != m_exceptions.rend() ? exception->hours : m_days.at(day.dayOfWeek() - 1);
}

bool OpeningHours::isOpen(const QDateTime& localTime) const {
    return !localTime.isValid() ||
           on(localTime.date()).cover(minuteOf(localTime.time()), on(localTime.date().addDays(-1)));
}

QDateTime OpeningHours::nextChange(const QDateTime& localTime) const {
    if (m_days.empty() || !localTime.isValid()) {
        return {};
    }
    const bool open = isOpen(localTime);
    DayHours hours = on(localTime.date().addDays(-1));
    for (int ahead = 0; ahead <= kDaysAhead; ++ahead) {
        const QDate day = localTime.date().addDays(ahead);
        const DayHours dayBefore = std::exchange(hours, on(day));
        for (const int minute : turningPoints(dayBefore, hours)) {
            if ((ahead > 0 || minute > minuteOf(localTime.time())) && hours.cover(minute, dayBefore) != open) {
                return {day, QTime(minute / 60, minute % 60), QTimeZone::utc()};
            }
        }
    }
    return {};
}

} // namespace gravwall
