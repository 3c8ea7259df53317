#include "app/control/CalendarEditor.h"

#include "app/control/Rights.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {
namespace {

using RuleKind = CalendarRule::Kind;

/// The rule's days as its entry names them. All seven weekdays are named only if nothing else says when.
DayRule daysToName(const CalendarRule& rule) {
    const DayRule& days = rule.days;
    if (rule.kind == RuleKind::Closed) {
        return {days.dates(), {}};
    }
    if (days.ordinals().any() || (days.weekdays().any() && !days.weekdays().all())) {
        return days;
    }
    const bool saysWhen = days.dates() || (rule.kind == RuleKind::Preset && rule.hours);
    return {days.dates(), saysWhen ? Weekdays() : ~Weekdays()};
}

/// Like "closing 24 Dec 2027".
QString nameOfRule(const CalendarRule& rule) {
    const QString when = daysToName(rule).inWords();
    return rule.kind == RuleKind::Closed  ? CalendarEditor::tr("closing %1").arg(when)
           : rule.kind == RuleKind::Hours ? CalendarEditor::tr("the hours for %1").arg(when)
                                          : CalendarEditor::tr("scheduling %1").arg(rule.preset);
}

/// Like "24 Dec 2027" or "Calm".
QString subjectOfRule(const CalendarRule& rule) {
    return rule.kind == RuleKind::Preset ? rule.preset : daysToName(rule).inWords();
}

} // namespace

void CalendarEditor::setWeek(Role role, Weekdays weekdays, const DayHours& hours,
                             const QMap<std::size_t, QString>& seen) {
    if (weekdays.none()) {
        throw BadInput(tr("Choose at least one day."));
    }
    const QString wanted = hours.text(true);
    Values values;
    for (std::size_t weekday = 0; weekday < weekdays.size(); ++weekday) {
        if (!weekdays[weekday]) {
            continue;
        }
        const Key<QString>& day = keys::kWeekdays.at(weekday);
        if (const QString now = m_control.settings()[day]; now != wanted && now != seen.value(weekday, now)) {
            throw Conflict(tr("Nothing was saved, because somebody has changed %1 meanwhile. It is now: %2.")
                               .arg(translated(day.label), DayHours::parse(now).inWords()));
        }
        values.insert(day.key, wanted);
    }
    if (m_control.editor.whyLocked(role, keys::kHoursEnabled).isEmpty()) {
        values.insert(keys::kHoursEnabled.key, true);
    }
    choose(role, values, tr("the hours for %1").arg(DayRule({}, weekdays).inWords()));
}

void CalendarEditor::add(Role role, const CalendarRule& rule) {
    const QString entry = entryFor(rule);
    QStringList entries = entriesOf(rule.kind);
    entries.removeAll(entry);
    choose(role, {{CalendarRule::settingOf(rule.kind).key, entries << entry}}, nameOfRule(rule));
}

void CalendarEditor::replace(Role role, const CalendarRule& old, const CalendarRule& rule) {
    const QString entry = entryFor(rule);
    QStringList others = entriesOf(old.kind);
    QStringList entries = entriesOf(rule.kind);
    if (others.removeAll(old.entry) == 0) {
        if (!entries.contains(entry)) {
            throw Conflict(tr("Nothing was saved, because somebody has changed or removed that entry meanwhile."));
        }
        return;
    }
    if (old.kind == rule.kind) {
        std::ranges::replace(entries, old.entry, entry);
    } else {
        entries.append(entry);
    }
    // Of equal entries only the last has any effect.
    while (entries.count(entry) > 1) {
        entries.removeOne(entry);
    }
    Values values{{CalendarRule::settingOf(old.kind).key, others}};
    values.insert(CalendarRule::settingOf(rule.kind).key, entries);
    choose(role, values, tr("the edit of %1").arg(subjectOfRule(rule)));
}

void CalendarEditor::remove(Role role, const CalendarRule& rule) {
    if (QStringList entries = entriesOf(rule.kind); entries.removeAll(rule.entry) > 0) {
        const QString subject = subjectOfRule(CalendarRule::read(rule.kind, rule.entry, m_control.presets));
        choose(role, {{CalendarRule::settingOf(rule.kind).key, entries}},
               tr("removing %1 from the calendar").arg(subject));
    }
}

QStringList CalendarEditor::entriesOf(CalendarRule::Kind kind) const {
    return m_control.settings()[CalendarRule::settingOf(kind)];
}

QString CalendarEditor::entryFor(const CalendarRule& rule) const {
    const DayRule days = daysToName(rule);
    if (rule.kind == RuleKind::Closed) {
        if (!days.dates()) {
            throw BadInput(tr("Choose the dates that are closed."));
        }
        return days.text();
    }
    if (rule.kind == RuleKind::Hours) {
        return HoursException{days, rule.hours.value_or(DayHours())}.text(true);
    }
    if (rule.hours && rule.hours->spans.empty()) {
        throw BadInput(tr("A preset cannot be closed. Give its hours, or none for all day."));
    }
    if (rule.preset.isEmpty()) {
        throw BadInput(tr("Choose a preset."));
    }
    return ScheduledPreset{days, rule.hours, m_control.presets.require(rule.preset).name}.text(true);
}

void CalendarEditor::choose(Role role, const Values& values, const QString& what) {
    require(role, Verb::ChangeSettings);
    Values changes;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        if (const QVariant valid = setting.validated(*value); valid != m_control.settings().value(setting)) {
            if (const QString refusal = m_control.editor.whyLocked(role, setting); !refusal.isEmpty()) {
                throw Forbidden(setting.key + ": " + refusal);
            }
            changes.insert(setting.key, valid);
        }
    }
    if (!changes.isEmpty()) {
        m_control.recorder.takeStep(role, edits::Choose{changes}, {what});
    }
}

} // namespace gravwall
