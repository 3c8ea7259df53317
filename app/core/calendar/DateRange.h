#pragma once

#include <QDate>

namespace gravwall {

/// A date, or all days from one to another, once or in every year. It is read from what people type.
class DateRange {
public:
    /// Throws BadInput with the cause and the form that is wanted.
    static DateRange parse(const QString& text);
    /// One day of one year. The message starts with `name`.
    static QDate parseDay(const QString& text, const QString& name);
    static QString normalize(const QString& text) { return parse(text).text(); }

    /// Like "2027-04-01", "*-12-25" or "*-12-24..*-01-02".
    [[nodiscard]] QString text() const;
    /// Like "24 Dec – 2 Jan, every year".
    [[nodiscard]] QString inWords() const;
    [[nodiscard]] bool contains(QDate day) const;
    /// Invalid if it is for every year.
    [[nodiscard]] QDate firstDay() const { return m_yearly ? QDate() : m_first; }
    /// Invalid unless it is one day of one year.
    [[nodiscard]] QDate onlyDay() const { return !m_yearly && m_first == m_last ? m_first : QDate(); }

private:
    QDate m_first;
    QDate m_last; ///< A yearly range may end before it starts, and then runs over New Year.
    bool m_yearly = false;
};

} // namespace gravwall
