#include "app/core/settings/PresetSchedule.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/keys/HoursKeys.h"

#include <array>

namespace gravwall {
namespace {

constexpr int kDay = DayHours::kMinutesPerDay;

/// The name of the preset for each minute of the day. Each entry paints over those before it.
std::array<QStringView, kDay> presetsByMinute(const std::vector<ScheduledPreset>& entries, QDate day) {
    std::array<QStringView, kDay> presets{};
    for (const ScheduledPreset& entry : entries) {
        for (const int daysAgo : {0, 1}) { // Hours that run past midnight belong to the day on which they start.
            const auto at = [&](int minute) { return presets.begin() + std::clamp(minute - daysAgo * kDay, 0, kDay); };
            for (const DayHours hours = entry.on(day.addDays(-daysAgo)); const DayHours::Span& span : hours.spans) {
                std::fill(at(span.from), at(span.to), entry.preset);
            }
        }
    }
    return presets;
}

} // namespace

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

QString PresetSchedule::presetAt(const QDateTime& localTime) const {
    return localTime.isValid() ? presetsByMinute(m_entries, localTime.date())[minuteOf(localTime.time())].toString()
                               : QString();
}

QStringList PresetSchedule::on(QDate day) const {
    const auto presets = presetsByMinute(m_entries, day);
    QStringList lines;
    int from = 0;
    for (int minute = 1; minute <= kDay; ++minute) {
        if (minute == kDay || presets[minute] != presets[from]) {
            if (!presets[from].isEmpty()) {
                lines.append(DayHours{{{.from = from, .to = minute}}}.text().append(' ').append(presets[from]));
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
