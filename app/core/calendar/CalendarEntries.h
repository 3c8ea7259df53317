#pragma once

#include "app/core/calendar/DayHours.h"
#include "app/core/calendar/DayRule.h"

namespace gravwall {

/// Other hours than the week's, like "*-06-01..*-08-31 sat,sun 10:00-20:00".
struct HoursException {
    DayRule days;
    DayHours hours;

    /// Throws BadInput with the cause and the form that is wanted.
    static HoursException parse(const QString& text);
    static QString normalize(const QString& text);
    static std::optional<Doubt> doubt(const QString& text);
};

/// A preset by the clock, like "tue 09:00-11:00 Calm".
struct ScheduledPreset {
    DayRule days;
    std::optional<DayHours> hours; ///< None is all day.
    QString preset;

    /// Throws BadInput with the cause and the form that is wanted.
    static ScheduledPreset parse(const QString& text);
    static QString normalize(const QString& text);
    static std::optional<Doubt> doubt(const QString& text);

    /// No hours if it is not for that day.
    [[nodiscard]] DayHours on(QDate day) const;
};

} // namespace gravwall
