#pragma once

#include "app/core/calendar/Forms.h"

#include <QDate>

#include <optional>

namespace gravwall {

/// A date, or all days from one to another, once or in every year.
class DateRange {
public:
    /// A yearly range ignores the years of both dates.
    DateRange(QDate first, QDate last, bool yearly);

    /// Makes a range of days that somebody has picked. Throws BadInput if it would not hold those days.
    static DateRange picked(QDate first, QDate last, bool yearly);
    /// Reads what people type. Throws BadInput with the cause and the form that is wanted.
    static DateRange parse(const QString& text);
    /// Reads the dates or the whole months that the text starts with, and takes them off it. Throws BadInput.
    static std::optional<DateRange> takeFrom(QString& text, Forms forms);
    /// Reads one day of one year. Throws BadInput with a message that starts with `name`.
    static QDate parseDay(const QString& text, const QString& name);
    static QString normalize(const QString& text) { return parse(text).text(); }

    /// Like "2027-04-01", "*-12-25" or "*-12-24..*-01-02".
    [[nodiscard]] QString text() const;
    /// Like "24 Dec – 2 Jan, every year".
    [[nodiscard]] QString inWords() const;
    [[nodiscard]] bool contains(QDate day) const;
    [[nodiscard]] bool isYearly() const { return m_yearly; }
    /// Returns the first and the last day. A yearly range gets the first years that have both of its dates, and in
    /// which it is not over on `day`.
    [[nodiscard]] std::pair<QDate, QDate> endsFrom(QDate day) const;

private:
    QDate m_first;
    QDate m_last; ///< A yearly range may end before it starts, and then runs over New Year.
    bool m_yearly;
};

} // namespace gravwall
