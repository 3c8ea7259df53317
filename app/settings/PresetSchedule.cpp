#include "app/settings/PresetSchedule.h"

#include "app/base/Errors.h"
#include "app/base/Wording.h"
#include "app/settings/keys/HoursKeys.h"

#include <set>

namespace gravwall {

QStringList PresetSchedule::byPrecedence(QStringList entries) {
    std::stable_partition(entries.begin(), entries.end(),
                          [](const QString& text) { return !ScheduledPreset::parse(text).hours; });
    return entries;
}

PresetSchedule::PresetSchedule(const QStringList& entries, const Presets& presets) {
    for (const QString& text : byPrecedence(entries)) {
        ScheduledPreset entry = ScheduledPreset::parse(text);
        try {
            entry.preset = presets.require(entry.preset).name;
            m_entries.push_back(entry);
        } catch (const BadInput& cause) {
            m_faults.append(
                QString(R"(%1: in "%2", %3)").arg(keys::kScheduledPresets.key, printable(text), cause.message()) +
                (entry.preset.contains(',') ? "; part several entries with semicolons" : ""));
        }
    }
}

QString PresetSchedule::presetAt(QDate day, int minute) const {
    const auto entry = std::find_if(m_entries.rbegin(), m_entries.rend(), [&](const ScheduledPreset& each) {
        return each.on(day).cover(minute, each.on(day.addDays(-1)));
    });
    return entry == m_entries.rend() ? QString() : entry->preset;
}

QString PresetSchedule::presetAt(const QDateTime& localTime) const {
    return localTime.isValid() ? presetAt(localTime.date(), minuteOf(localTime.time())) : QString();
}

QStringList PresetSchedule::on(QDate day) const {
    std::set<int> turns{DayHours::kMinutesPerDay};
    for (const ScheduledPreset& entry : m_entries) {
        for (const DayHours::Span& span : entry.hours.value_or(DayHours()).spans) {
            turns.insert({span.from, span.to % DayHours::kMinutesPerDay});
        }
    }
    QStringList lines;
    int from = 0;
    for (const int minute : turns) {
        const QString preset = presetAt(day, from);
        if (minute == DayHours::kMinutesPerDay || presetAt(day, minute) != preset) {
            if (!preset.isEmpty()) {
                lines.append(DayHours{{{.from = from, .to = minute}}}.text() + " " + preset);
            }
            from = minute;
        }
    }
    return lines;
}

bool PresetSchedule::names(const Preset& preset) const {
    return std::ranges::find(m_entries, preset.name, &ScheduledPreset::preset) != m_entries.end();
}

} // namespace gravwall
