#pragma once

#include "app/core/calendar/DayHours.h"
#include "app/core/calendar/DayRule.h"

namespace gravwall {

/// Reads hours as DayHours::parse does, but its error names the text, and what else than hours it holds.
DayHours parseHours(const QString& text);

/// Returns a weekday's hours in their normal form. Its error says where a rule for several days belongs.
QString normalizeWeekdayHours(const QString& text);

/// Other hours than the week's, like "*-06-01..*-08-31 sat,sun 10:00-20:00".
struct HoursException {
    DayRule days;
    DayHours hours;

    /// Throws BadInput with the cause and the form that is wanted.
    static HoursException parse(const QString& text);
    static QString normalize(const QString& text) { return parse(text).text(true); }
    static std::optional<Doubt> doubt(const QString& text);

    /// Returns the entry as a file holds it. See DayHours::text for `keepsDoubt`.
    [[nodiscard]] QString text(bool keepsDoubt) const { return days.text() + " " + hours.text(keepsDoubt); }
};

/// A preset by the clock, like "tue 09:00-11:00 Calm".
struct ScheduledPreset {
    DayRule days;
    std::optional<DayHours> hours; ///< Without hours, the entry lasts all day.
    QString preset;

    /// Returns what the text may mean, which is one entry or two. "10-12 May Day" is first the preset May Day for two
    /// hours, and second the preset Day for three days; PresetSchedule::read decides. Throws BadInput with the cause
    /// and the form that is wanted.
    static std::vector<ScheduledPreset> readings(const QString& text);
    static ScheduledPreset parse(const QString& text) { return readings(text).front(); }
    /// A text with two readings keeps its words.
    static QString normalize(const QString& text);
    static std::optional<Doubt> doubt(const QString& text);

    /// Returns the entry as a file holds it, with only one reading. See DayHours::text for `keepsDoubt`.
    [[nodiscard]] QString text(bool keepsDoubt) const;
    /// Returns the entry's hours on that day, which are none if the entry is for other days.
    [[nodiscard]] DayHours on(QDate day) const;
};

} // namespace gravwall
