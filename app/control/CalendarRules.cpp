#include "app/control/CalendarRules.h"

#include "app/control/CalendarRemarks.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {

CalendarRule CalendarRule::read(Kind kind, const QString& entry, const Presets& presets) {
    if (kind == Kind::Closed) {
        return {.kind = kind, .days = DayRule(DateRange::parse(entry), {}), .entry = entry};
    }
    if (kind == Kind::Hours) {
        const HoursException exception = HoursException::parse(entry);
        return {.kind = kind, .days = exception.days, .hours = exception.hours, .entry = entry};
    }
    const ScheduledPreset scheduled = PresetSchedule::read(entry, presets);
    const Preset* known = presets.find(scheduled.preset);
    return {.kind = kind,
            .days = scheduled.days,
            .hours = scheduled.hours,
            .preset = known == nullptr ? scheduled.preset : known->name,
            .entry = entry};
}

const Key<QStringList>& CalendarRule::settingOf(Kind kind) {
    return kind == Kind::Closed  ? keys::kClosedDates
           : kind == Kind::Hours ? keys::kExceptions
                                 : keys::kScheduledPresets;
}

QString CalendarRule::what() const {
    return kind == Kind::Closed  ? tr("Closed, whatever else is set")
           : kind == Kind::Hours ? hours.value_or(DayHours()).inWords()
                                 : preset + ", " + (hours ? hours->inWords() : tr("all day"));
}

bool CalendarRule::isPast(QDate today) const {
    return days.dates() && days.dates()->endsFrom(today).second < today;
}

std::vector<CalendarRule> calendarRules(const Settings& settings, const Presets& presets, QDate today) {
    using Kind = CalendarRule::Kind;
    const QMap<QString, QString> unseen = remarksOnUnseenPresets(settings, today);
    const auto remarkOn = [&](const CalendarRule& rule) {
        if (rule.kind == Kind::Preset && presets.find(rule.preset) == nullptr) {
            return CalendarRule::tr("there is no such preset, so the wall skips this entry");
        }
        const std::optional<Doubt> doubt = rule.hours ? DayHours::doubt(rule.hours->text(true)) : std::nullopt;
        return doubt ? doubt->remark : rule.kind == Kind::Preset ? unseen.value(rule.entry) : QString();
    };
    std::vector<CalendarRule> rules;
    for (const Kind kind : {Kind::Preset, Kind::Hours, Kind::Closed}) {
        const QStringList entries = settings[CalendarRule::settingOf(kind)];
        for (const QString& entry : kind == Kind::Preset ? PresetSchedule::byPrecedence(entries, presets) : entries) {
            CalendarRule& rule = rules.emplace_back(CalendarRule::read(kind, entry, presets));
            rule.remark = remarkOn(rule);
        }
    }
    std::ranges::reverse(rules);
    return rules;
}

DayHours usualHours(const Settings& settings, std::size_t weekday) {
    return DayHours::parse(settings[keys::kWeekdays.at(weekday)]);
}

std::vector<PlannedDay> plannedDays(const Settings& settings, const PresetSchedule& schedule, QDate first, int count) {
    const OpeningHours opening = openingHoursFrom(settings);
    std::vector<PlannedDay> days;
    for (QDate date = first; std::ssize(days) < count; date = date.addDays(1)) {
        const DayHours hours = opening.on(date);
        const bool usual =
            !settings[keys::kHoursEnabled] || hours.text() == usualHours(settings, date.dayOfWeek() - 1).text();
        days.push_back({date, hours, usual, schedule.on(date)});
    }
    return days;
}

} // namespace gravwall
