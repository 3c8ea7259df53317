#include "app/control/CalendarRemarks.h"

#include "app/core/base/Wording.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/HoursKeys.h"

#include <mutex>

namespace gravwall {
namespace {

/// More would bury the other remarks.
constexpr qsizetype kMostUnseenListed = 5;

/// The opening hours of the 53 weeks from a day on. Each day is worked out once, and only if it is asked for.
class ComingYear {
public:
    static constexpr int kDays = 53 * 7;

    ComingYear(const Settings& settings, QDate today) : m_opening(openingHoursFrom(settings)), m_today(today) {}

    /// Returns the weekdays on which the entry is due, and those of them on which the wall is ever open for it.
    std::pair<Weekdays, Weekdays> dueAndSeen(const ScheduledPreset& entry) {
        Weekdays due;
        Weekdays seen;
        for (int ahead = 0; ahead < kDays; ++ahead) {
            const QDate day = m_today.addDays(ahead);
            if (const int weekday = day.dayOfWeek() - 1; !seen[weekday] && entry.days.contains(day)) {
                due.set(weekday);
                seen[weekday] = std::ranges::any_of(entry.on(day).spans,
                                                    [&](const DayHours::Span& span) { return isOpenIn(day, span); });
            }
        }
        return {due, seen};
    }

private:
    bool isOpenIn(QDate day, const DayHours::Span& span) {
        // Both the span and the hours of the day before may pass midnight.
        for (const int later : {0, -1, 1}) {
            const int shift = later * DayHours::kMinutesPerDay;
            const auto overlaps = [&](const DayHours::Span& open) {
                return open.from + shift < span.to && span.from < open.to + shift;
            };
            if (std::ranges::any_of(hoursOn(day.addDays(later)).spans, overlaps)) {
                return true;
            }
        }
        return false;
    }

    const DayHours& hoursOn(QDate day) {
        return m_days.contains(day) ? m_days[day] : *m_days.insert(day, m_opening.on(day));
    }

    OpeningHours m_opening;
    QDate m_today;
    QMap<QDate, DayHours> m_days;
};

/// Returns nothing for an entry that is seen.
QString whyUnseen(const ScheduledPreset& entry, ComingYear& year) {
    const auto [due, seen] = year.dueAndSeen(entry);
    if (due.any() && seen.none()) {
        return "the wall is closed whenever this preset is due, so nobody sees it";
    }
    const Weekdays named = entry.days.weekdays();
    const Weekdays missed = named.all() ? Weekdays() : named & due & ~seen;
    return missed.none() ? QString()
                         : QString("on %1 the wall is closed whenever this preset is due, so nobody sees it then")
                               .arg(DayRule({}, missed).inWords());
}

QMap<QString, QString> findUnseenPresets(const Settings& settings, QDate today) {
    ComingYear year(settings, today);
    QMap<QString, QString> remarks;
    for (const QString& entry : settings[keys::kScheduledPresets]) {
        // Which of two readings holds depends on the presets, so a remark must be true of both.
        const std::vector<ScheduledPreset> readings = ScheduledPreset::readings(entry);
        const QString remark = whyUnseen(readings.front(), year);
        if (!remark.isEmpty() && remark == whyUnseen(readings.back(), year)) {
            remarks.insert(entry, remark);
        }
    }
    return remarks;
}

} // namespace

Remarks calendarRemarks(const Settings& settings, QDate today) {
    Remarks remarks = remarksOnHoursOff(settings);
    const QMap<QString, QString> unseen = remarksOnUnseenPresets(settings, today);
    for (const QString& entry : unseen.keys().mid(0, kMostUnseenListed)) {
        remarks.append({keys::kScheduledPresets.key, QString(R"(in "%1", %2)").arg(printable(entry), unseen[entry])});
    }
    return remarks;
}

Remarks remarksOnHoursOff(const Settings& settings) {
    if (settings[keys::kHoursEnabled]) {
        return {};
    }
    const auto isSet = [&](const Setting& setting) { return settings.value(setting) != setting.fallback; };
    Remarks remarks;
    if (std::ranges::any_of(keys::kWeekdays, isSet)) {
        remarks.append({keys::kHoursEnabled.key, "it is off, so the hours of the week have no effect"});
    }
    for (const Setting* list : {&keys::kExceptions, &keys::kClosedDates}) {
        if (isSet(*list)) {
            remarks.append({list->key, QString("they have no effect while %1 is off").arg(keys::kHoursEnabled.key)});
        }
    }
    return remarks;
}

QMap<QString, QString> remarksOnUnseenPresets(const Settings& settings, QDate today) {
    if (!settings[keys::kHoursEnabled] || settings[keys::kScheduledPresets].isEmpty()) {
        return {};
    }
    // Every status asks for these, and a large calendar takes many milliseconds.
    static std::pair<QVariantList, QMap<QString, QString>> last;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (const QVariantList basis = calendarValues(settings) << today; basis != last.first) {
        last = {basis, findUnseenPresets(settings, today)};
    }
    return last.second;
}

QVariantList calendarValues(const Settings& settings) {
    QVariantList values{settings.value(keys::kHoursEnabled), settings.value(keys::kExceptions),
                        settings.value(keys::kClosedDates), settings.value(keys::kScheduledPresets)};
    for (const Setting& day : keys::kWeekdays) {
        values.append(settings.value(day));
    }
    return values;
}

} // namespace gravwall
