#include "app/ui/Planner.h"

#include "app/core/settings/keys/HoursKeys.h"
#include "app/ui/Attempt.h"

#include <QLocale>

namespace gravwall {

Planner::Planner(Operation& operation) : m_operation(operation) {
    connect(&m_month, &MonthModel::changed, this, &Planner::changed);
}

void Planner::editWeekday(int weekday) {
    finish();
    m_form.start({.hours = usualHours(m_control.settings(), weekday), .weekdays = Weekdays().set(weekday)},
                 [this](const HoursForm::Entered& entered) {
                     m_editor.setWeek(role(), entered.weekdays, entered.hours.value_or(DayHours()));
                 });
}

void Planner::edit(const ShownRule& shown) {
    const CalendarRule rule = shown.rule; // A copy, since the list that holds it follows the picks.
    m_edited = rule;
    m_preset = rule.preset;
    m_kindInForm.reset();
    if (rule.kind != CalendarRule::Kind::Closed) {
        const Weekdays weekdays = rule.days.weekdays();
        startForm(rule.kind, {rule.hours, weekdays.any() ? weekdays : ~Weekdays(), rule.days.ordinals()});
    }
    m_month.offer(rule.days.dates());
}

void Planner::editException() {
    const DayHours suggested{{HoursDraft::kSuggestedSpan}};
    if (!m_month.firstPicked().isValid()) {
        startForm(CalendarRule::Kind::Hours, {.hours = suggested, .ordinals = Ordinals().set(0)});
        return;
    }
    // A season is not meant to open the weekly day of rest.
    Weekdays open;
    for (std::size_t day = 0; day < open.size(); ++day) {
        open[day] = !usualHours(m_control.settings(), day).spans.empty();
    }
    startForm(CalendarRule::Kind::Hours, {suggested, m_month.severalPicked() && open.any() ? open : ~Weekdays()});
}

void Planner::editScheduled(const QString& preset) {
    m_preset = preset;
    startForm(CalendarRule::Kind::Preset, {.weekdays = m_month.firstPicked().isValid() ? ~Weekdays() : Weekdays()});
    emit changed();
}

void Planner::startForm(CalendarRule::Kind kind, const HoursForm::Entered& start) {
    if (std::exchange(m_kindInForm, kind) == kind) {
        return;
    }
    m_form.start(start, [this, kind](const HoursForm::Entered& entered) {
        const std::optional<DateRange> dates = m_month.picked();
        const DayRule days = asksWeekdays() ? DayRule(dates, entered.weekdays, entered.ordinals) : DayRule(dates, {});
        save({.kind = kind, .days = days, .hours = entered.hours, .preset = m_preset});
    });
}

QString Planner::closePickedDates() {
    return attempt([&] { save({.kind = CalendarRule::Kind::Closed, .days = DayRule(m_month.picked(), {})}); });
}

void Planner::save(const CalendarRule& rule) {
    if (m_edited) {
        m_editor.replace(role(), *m_edited, rule);
    } else {
        m_editor.add(role(), rule);
    }
}

void Planner::finish() {
    m_edited.reset();
    m_kindInForm.reset();
    m_preset.clear();
    m_month.clearPicks();
}

QString Planner::remove(const ShownRule& shown) {
    return attempt([&] { m_editor.remove(role(), shown.rule); });
}

void Planner::setHoursEnabled(bool enabled) {
    attempt([&] { m_control.editor.set(role(), {{keys::kHoursEnabled.key, enabled}}); });
}

bool Planner::hoursEnabled() const {
    return m_control.settings()[keys::kHoursEnabled];
}

QList<WeekDay> Planner::week() const {
    QList<WeekDay> days;
    for (int day = 0; day < std::ssize(keys::kWeekdays); ++day) {
        days.append({.key = keys::kWeekdays.at(day).key,
                     .shortName = QLocale::c().dayName(day + 1, QLocale::ShortFormat),
                     .hours = {usualHours(m_control.settings(), day)}});
    }
    return days;
}

QList<ShownRule> Planner::schedule() const {
    return rulesWhere([](const CalendarRule& rule) { return rule.kind == CalendarRule::Kind::Preset; });
}

QList<ShownRule> Planner::pickedRules() const {
    const QDate date = m_month.firstPicked();
    return rulesWhere([&](const CalendarRule& rule) { return !date.isValid() || rule.days.contains(date); });
}

QList<ShownRule> Planner::rulesWhere(const std::function<bool(const CalendarRule&)>& isWanted) const {
    QList<ShownRule> shown;
    for (const CalendarRule& rule : calendarRules(m_control.settings(), m_control.presets, QDate::currentDate())) {
        if (isWanted(rule)) {
            shown.append({rule});
        }
    }
    return shown;
}

QString Planner::editedText() const {
    return m_edited ? m_edited->when() : QString();
}

bool Planner::asksWeekdays() const {
    return !m_month.firstPicked().isValid() || m_month.severalPicked() || (m_edited && m_edited->days.weekdays().any());
}

} // namespace gravwall
