#pragma once

#include "app/core/base/Doubt.h"
#include "app/core/calendar/Forms.h"

#include <QTime>

#include <vector>

namespace gravwall {

/// One day's opening hours, read from what people type. See docs/calendar.md.
struct DayHours {
    static constexpr int kMinutesPerDay = 24 * 60;

    struct Span {
        int from = 0; ///< Minutes from the day's start. After a break in the night, the span starts in the next day.
        int to = 0;   ///< Minutes from the day's start, so more than a day's for a span that passes midnight.
        /// The span was typed like 1:00-5:00, which is read as night and may mean the afternoon.
        bool doubtful = false;
    };

    /// The spans keep the order in which they were typed, since that says which belong to the night.
    std::vector<Span> spans;

    /// Throws BadInput with the form that is wanted.
    static DayHours parse(const QString& text, Forms forms = Forms::All);
    static DayHours allDay() { return {{{.from = 0, .to = kMinutesPerDay}}}; }

    /// Adds a span that starts at what the clock reads. If it follows one that reaches midnight, and is over by 06:00,
    /// it belongs to that night, and so moves into the next day.
    void append(Span span);

    /// Like "10:00-12:00, 13:00-17:00" or "closed". With `keepsDoubt` a doubtful span gets no leading zeros, so that it
    /// is still doubtful when it is read again.
    [[nodiscard]] QString text(bool keepsDoubt = false) const;
    /// Like "10:00–17:00" or "Closed".
    [[nodiscard]] QString inWords() const;
    /// The lit parts of a bar from midnight to midnight, with their ends as fractions of the day. Hours past midnight
    /// come in again at the start of the bar.
    [[nodiscard]] std::vector<std::pair<double, double>> bars() const;
    /// Returns whether the wall is open at that minute of the day, by these hours or by the night of the day before.
    [[nodiscard]] bool cover(int minute, const DayHours& dayBefore) const;

    static QString normalize(const QString& text) { return parse(text).text(true); }
    static std::optional<Doubt> doubt(const QString& text);
};

/// Writes minutes from a day's start as the clock reads them, like "09:30". The day's end is "24:00".
QString clockText(int minutes, bool padded = true);

inline int minuteOf(QTime time) {
    return 60 * time.hour() + time.minute();
}

} // namespace gravwall
