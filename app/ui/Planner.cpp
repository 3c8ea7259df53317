#include "app/ui/Planner.h"

#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/ui/Attempt.h"

namespace gravwall {
namespace {

constexpr int kDaysInView = 42;

/// Each starts at what the clock reads, also one that lies wholly after midnight.
QVariantList spansOf(const DayHours& hours) {
    QVariantList spans;
    for (const DayHours::Span& span : hours.spans) {
        const int from = span.from % DayHours::kMinutesPerDay;
        spans.append(QVariant(QVariantList{from, from + span.to - span.from}));
    }
    return spans;
}

QString hoursInWords(const DayHours& hours) {
    return hours.spans.empty() ? Planner::tr("Closed") : hours.text().replace('-', "–");
}

} // namespace

Planner::Planner(Operation& operation) : m_operation(operation) {
    connect(&m_control.store, &SettingsStore::changed, this, &Planner::changed);
    connect(&m_control.presets, &Presets::changed, this, &Planner::changed);
}

QString Planner::set(const Values& values) {
    return attempt([&] { m_control.editor.set(m_operation.access().role(), values); });
}

QString Planner::setWeekdays(const QList<int>& weekdays, const QString& hours) {
    Values values;
    for (const int weekday : weekdays) {
        values.insert(keys::kWeekdays.at(weekday).key, hours);
    }
    if (m_control.editor.whyLocked(Role::Operator, keys::kHoursEnabled).isEmpty()) {
        values.insert(keys::kHoursEnabled.key, true);
    }
    return set(values);
}

QString Planner::append(const Key<QStringList>& key, const QString& entry) try {
    const QString tidy = key.normalize(entry);
    QStringList entries = m_control.settings()[key];
    entries.removeAll(tidy);
    return set({{key.key, entries << tidy}});
} catch (const BadInput& fault) {
    return fault.message();
}

QString Planner::closeOn(const QString& dates) {
    return append(keys::kClosedDates, dates);
}

QString Planner::addException(const QString& days, const QString& hours) {
    return append(keys::kExceptions, days + " " + hours);
}

QString Planner::schedule(const QString& days, const QString& hours, const QString& preset) {
    return append(keys::kScheduledPresets, days + " " + hours + R"( ")" + preset + '"');
}

QString Planner::remove(const QString& key, const QString& entry) {
    QStringList entries = m_control.settings().value(SettingsTable::require(key)).toStringList();
    entries.removeAll(entry);
    return set({{key, entries}});
}

QVariantList Planner::week() const {
    QVariantList days;
    for (const Key<QString>& day : keys::kWeekdays) {
        const DayHours hours = DayHours::parse(m_control.settings()[day]);
        days.append(QVariantMap{{"key", day.key}, {"spans", spansOf(hours)}, {"text", hoursInWords(hours)}});
    }
    return days;
}

QVariantList Planner::month(int year, int month) const {
    Settings settings = m_control.settings();
    settings.commandLine.insert(keys::kHoursEnabled.key, true);
    const OpeningHours hours = openingHoursFrom(settings);
    const QDate first(year, month, 1);
    QVariantList days;
    for (int index = 0; index < kDaysInView; ++index) {
        const QDate day = first.addDays(index + 1 - first.dayOfWeek());
        const DayHours usual = DayHours::parse(settings[keys::kWeekdays.at(index % keys::kWeekdays.size())]);
        days.append(QVariantMap{{"date", day.toString(Qt::ISODate)},
                                {"spans", spansOf(hours.on(day))},
                                {"unusual", hours.on(day).text() != usual.text()},
                                {"hasPreset", !m_control.scheduler.schedule().on(day).isEmpty()}});
    }
    return days;
}

QVariantList Planner::rulesOn(const QString& date) const {
    const QDate day = QDate::fromString(date, Qt::ISODate);
    const Settings& settings = m_control.settings();
    QVariantList found;
    const auto offer = [&](const Setting& key, const QString& entry, const auto& days, const QString& what) {
        if (!day.isValid() || days.contains(day)) {
            found.prepend(QVariantMap{{"key", key.key}, {"entry", entry}, {"when", days.inWords()}, {"what", what}});
        }
    };
    // So that what wins comes first.
    for (const QString& text : PresetSchedule::byPrecedence(settings[keys::kScheduledPresets])) {
        const ScheduledPreset entry = ScheduledPreset::parse(text);
        offer(keys::kScheduledPresets, text, entry.days,
              entry.preset + ", " + (entry.hours ? hoursInWords(*entry.hours) : tr("all day")));
    }
    for (const QString& text : settings[keys::kExceptions]) {
        const HoursException entry = HoursException::parse(text);
        offer(keys::kExceptions, text, entry.days, hoursInWords(entry.hours));
    }
    for (const QString& text : settings[keys::kClosedDates]) {
        offer(keys::kClosedDates, text, DateRange::parse(text), tr("Closed, whatever else is set"));
    }
    return found;
}

} // namespace gravwall
