#pragma once

#include <QDateTime>
#include <QStringList>

#include <array>
#include <vector>

namespace gravwall {

/// The weekly hours and the closed dates. It keeps no state and sets no alarm, so daylight saving and a clock that
/// jumps need no care: the answer depends only on what the wall clock reads.
class OpeningHours {
public:
    /// Open all the time.
    OpeningHours() = default;
    /// Seven days from Monday, and dates, all in their tidy forms.
    OpeningHours(const QStringList& days, QStringList closedDates);

    /// Hours that run past midnight belong to the day on which they start.
    [[nodiscard]] bool isOpen(const QDateTime& localTime) const;

    /// These throw BadInput with the form that is wanted.
    static QString tidyDay(const QString& text);
    static QString tidyDate(const QString& text);

private:
    struct Span {
        int from = 0; ///< Minutes from the day's start.
        int to = 0;   ///< May lie in the next day.
    };

    static std::vector<Span> parseDay(const QString& text);
    [[nodiscard]] bool covers(QDate day, int minute) const;

    std::vector<std::vector<Span>> m_days;
    QStringList m_closedDates;
};

} // namespace gravwall
