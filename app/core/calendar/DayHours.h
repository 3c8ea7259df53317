#pragma once

#include "app/core/base/Doubt.h"

#include <QTime>

#include <vector>

namespace gravwall {

/// One day's opening hours, read from what people type. See docs/calendar.md.
struct DayHours {
    static constexpr int kMinutesPerDay = 24 * 60;

    struct Span {
        int from = 0; ///< Minutes from the day's start. After a break in the night it lies in the next day.
        int to = 0;   ///< May lie in the next day.
        /// It was typed like 1:00-5:00, which is read as night and may mean the afternoon.
        bool doubtful = false;
    };

    /// As they were typed, since the order says which belong to the night.
    std::vector<Span> spans;

    /// Throws BadInput with the form that is wanted.
    static DayHours parse(const QString& text);
    static DayHours allDay() { return {{{.from = 0, .to = kMinutesPerDay}}}; }

    /// Like "10:00-12:00, 13:00-17:00" or "closed". With `keepsDoubt` a doubtful span gets no leading zeros, so that it
    /// is still doubtful when it is read again.
    [[nodiscard]] QString text(bool keepsDoubt = false) const;
    /// Hours that run past midnight belong to the day on which they start.
    [[nodiscard]] bool cover(int minute, const DayHours& dayBefore) const;

    static QString normalize(const QString& text) { return parse(text).text(true); }
    static std::optional<Doubt> doubt(const QString& text);
};

inline int minuteOf(QTime time) {
    return 60 * time.hour() + time.minute();
}

} // namespace gravwall
