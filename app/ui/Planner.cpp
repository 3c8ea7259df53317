#include "app/ui/Planner.h"

#include "app/core/settings/keys/HoursKeys.h"
#include "app/ui/Attempt.h"

#include <QLocale>

namespace gravwall {
namespace {

/// A rule with dates leaves the weekdays out if it is for all of them.
DayRule dayRuleOf(const std::optional<DateRange>& dates, Weekdays weekdays) {
    return {dates, dates && weekdays.all() ? Weekdays() : weekdays};
}

} // namespace

Planner::Planner(Operation& operation) : m_operation(operation) {
    connect(&m_month, &MonthModel::changed, this, &Planner::changed);
}

void Planner::editWeekday(int weekday) {
    const auto save = [this](Weekdays weekdays, const std::optional<DayHours>& hours) {
        Values values;
        for (std::size_t day = 0; day < weekdays.size(); ++day) {
            if (weekdays[day]) {
                values.insert(keys::kWeekdays.at(day).key, hours.value_or(DayHours()).text(true));
            }
        }
        if (m_control.editor.whyLocked(Role::Operator, keys::kHoursEnabled).isEmpty()) {
            values.insert(keys::kHoursEnabled.key, true);
        }
        set(values);
    };
    m_form.start(usualHours(weekday), Weekdays().set(weekday), save);
}

void Planner::editException() {
    const auto save = [this, dates = m_month.picked()](Weekdays weekdays, const std::optional<DayHours>& hours) {
        append(keys::kExceptions, HoursException{dayRuleOf(dates, weekdays), hours.value_or(DayHours())}.text(true));
    };
    // A season is not meant to open the weekly day of rest.
    Weekdays open;
    for (std::size_t day = 0; day < open.size(); ++day) {
        open[day] = !usualHours(day).spans.empty();
    }
    m_form.start({{HoursDraft::kSuggestedSpan}}, m_month.severalPicked() && open.any() ? open : ~Weekdays(), save);
}

void Planner::editScheduled(const QString& preset, bool forPickedDates) {
    const std::optional<DateRange> dates = forPickedDates ? m_month.picked() : std::nullopt;
    const auto save = [this, dates, preset](Weekdays weekdays, const std::optional<DayHours>& hours) {
        if (hours && hours->spans.empty()) {
            throw BadInput(tr("A preset cannot be closed. Type its hours, or nothing for all day."));
        }
        append(keys::kScheduledPresets, ScheduledPreset{dayRuleOf(dates, weekdays), hours, preset}.text(true));
    };
    m_form.start({}, dates ? ~Weekdays() : Weekdays(), save);
}

QString Planner::closePickedDates() {
    const std::optional<DateRange> dates = m_month.picked();
    return dates ? attempt([&] { append(keys::kClosedDates, dates->text()); }) : QString();
}

QString Planner::remove(const CalendarRule& rule) {
    QStringList entries = m_control.settings()[*rule.list];
    entries.removeAll(rule.entry);
    return attempt([&] { set({{rule.list->key, entries}}); });
}

void Planner::setHoursEnabled(bool enabled) {
    attempt([&] { set({{keys::kHoursEnabled.key, enabled}}); });
}

void Planner::set(const Values& values) {
    m_control.editor.set(m_operation.access().role(), values);
}

void Planner::append(const Key<QStringList>& list, const QString& entry) {
    QStringList entries = m_control.settings()[list];
    entries.removeAll(entry);
    set({{list.key, entries << entry}});
}

bool Planner::hoursEnabled() const {
    return m_control.settings()[keys::kHoursEnabled];
}

DayHours Planner::usualHours(std::size_t weekday) const {
    return DayHours::parse(m_control.settings()[keys::kWeekdays.at(weekday)]);
}

QList<WeekDay> Planner::week() const {
    QList<WeekDay> days;
    for (int day = 0; day < std::ssize(keys::kWeekdays); ++day) {
        days.append({.key = keys::kWeekdays.at(day).key,
                     .shortName = QLocale::c().dayName(day + 1, QLocale::ShortFormat),
                     .hours = {usualHours(day)}});
    }
    return days;
}

QList<CalendarRule> Planner::schedule() const {
    QList<CalendarRule> rules = rulesOn({});
    rules.removeIf([](const CalendarRule& rule) { return rule.list != &keys::kScheduledPresets; });
    return rules;
}

QList<CalendarRule> Planner::rulesOn(QDate date) const {
    const Settings& settings = m_control.settings();
    QList<CalendarRule> rules;
    // Each rule wins over those that were offered before it, and so goes in front of them.
    const auto offer = [&](const Key<QStringList>& list, const QString& entry, const auto& days, const QString& what) {
        if (!date.isValid() || days.contains(date)) {
            rules.prepend({.list = &list, .entry = entry, .when = days.inWords(), .what = what});
        }
    };
    for (const QString& text : PresetSchedule::byPrecedence(settings[keys::kScheduledPresets])) {
        const ScheduledPreset entry = ScheduledPreset::parse(text);
        offer(keys::kScheduledPresets, text, entry.days,
              entry.preset + ", " + (entry.hours ? ShownHours{*entry.hours}.text() : tr("all day")));
    }
    for (const QString& text : settings[keys::kExceptions]) {
        const HoursException entry = HoursException::parse(text);
        offer(keys::kExceptions, text, entry.days, ShownHours{entry.hours}.text());
    }
    for (const QString& text : settings[keys::kClosedDates]) {
        offer(keys::kClosedDates, text, DateRange::parse(text), tr("Closed, whatever else is set"));
    }
    return rules;
}

} // namespace gravwall
