#pragma once

#include "app/core/calendar/CalendarEntries.h"
#include "app/core/settings/Presets.h"

#include <QDateTime>

namespace gravwall {

/// Which preset the clock asks for. Like OpeningHours, it depends only on what the wall clock reads.
class PresetSchedule {
public:
    /// A time in which one preset is on show.
    struct Showing {
        QString preset;
        DayHours::Span span;
    };

    PresetSchedule() = default;
    /// The entries are valid. One whose preset is missing is left out, and is a fault.
    PresetSchedule(const QStringList& entries, const Presets& presets);

    /// Reads a valid entry. Of two readings it takes the first, unless only the second names one of the presets.
    static ScheduledPreset read(const QString& entry, const Presets& presets);
    /// Valid entries, each winning over those before it. One with hours wins over one for all day, so that a season
    /// keeps its quiet hour. Otherwise the later wins.
    static QStringList byPrecedence(QStringList entries, const Presets& presets);

    /// Empty if there is none.
    [[nodiscard]] QString presetAt(const QDateTime& localTime) const;
    /// What is on show that day, in order.
    [[nodiscard]] std::vector<Showing> on(QDate day) const;
    [[nodiscard]] bool names(const Preset& preset) const;
    [[nodiscard]] const QStringList& faults() const { return m_faults; }

private:
    std::vector<ScheduledPreset> m_entries;
    QStringList m_faults;
};

} // namespace gravwall
