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

ScheduledPreset PresetSchedule::read(const QString& entry, const Presets& presets) {
    const std::vector<ScheduledPreset> readings = ScheduledPreset::readings(entry);
    const auto known = std::ranges::find_if(
        readings, [&](const ScheduledPreset& reading) { return presets.find(reading.preset) != nullptr; });
    return known == readings.end() ? readings.front() : *known;
}

QStringList PresetSchedule::byPrecedence(QStringList entries, const Presets& presets) {
    std::stable_partition(entries.begin(), entries.end(),
                          [&](const QString& text) { return !read(text, presets).hours; });
    return entries;
}

PresetSchedule::PresetSchedule(const QStringList& entries, const Presets& presets) {
    for (const QString& text : byPrecedence(entries, presets)) {
        ScheduledPreset entry = read(text, presets);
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

std::vector<PresetSchedule::Showing> PresetSchedule::on(QDate day) const {
    const auto presets = presetsByMinute(m_entries, day);
    std::vector<Showing> showings;
    int from = 0;
    for (int minute = 1; minute <= kDay; ++minute) {
        if (minute == kDay || presets[minute] != presets[from]) {
            if (!presets[from].isEmpty()) {
                showings.push_back({presets[from].toString(), {.from = from, .to = minute}});
            }
            from = minute;
        }
    }
    return showings;
}

bool PresetSchedule::names(const Preset& preset) const {
    return std::ranges::find(m_entries, preset.name, &ScheduledPreset::preset) != m_entries.end();
}

} // namespace gravwall
