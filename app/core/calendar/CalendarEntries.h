#pragma once

#include "app/core/calendar/DayHours.h"
#include "app/core/calendar/DayRule.h"

namespace gravwall {

/// Reads hours as DayHours::parse does, but names the text in its error.
DayHours parseHours(const QString& text);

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

    /// Throws BadInput with the cause and the form that is wanted.
    static ScheduledPreset parse(const QString& text);
    static QString normalize(const QString& text) { return parse(text).text(true); }
    static std::optional<Doubt> doubt(const QString& text);

    /// Returns the entry as a file holds it. See DayHours::text for `keepsDoubt`.
    [[nodiscard]] QString text(bool keepsDoubt) const;
    /// Returns the entry's hours on that day, which are none if the entry is for other days.
    [[nodiscard]] DayHours on(QDate day) const;
};

} // namespace gravwall
