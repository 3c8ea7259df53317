#include "app/core/calendar/DateRange.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

#include <QLocale>
#include <QRegularExpression>

#include <optional>

namespace gravwall {
namespace {

/// The year that stands for every year. It is a leap year, so that it has every date.
constexpr int kAnyYear = 2000;

QDate inAnyYear(QDate day) {
    return {kAnyYear, day.month(), day.day()};
}

struct TypedDate {
    QDate date;
    bool yearly = false;
};

/// With slashes or dashes, some countries put the day first and some the month.
QDate withYearLast(const QString& text, int first, int second, int year) {
    const QDate dayFirst(year, second, first);
    const QDate monthFirst(year, first, second);
    if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst) {
        const auto choice = [](QDate date) {
            return QString(R"("%1" for %2)").arg(date.toString(Qt::ISODate), QLocale::c().toString(date, "d MMMM"));
        };
        throw BadInput(
            QString(R"("%1" is ambiguous, as the day or the month may come first; write year-month-day: %2, or %3)")
                .arg(text, choice(dayFirst), choice(monthFirst)));
    }
    return dayFirst.isValid() ? dayFirst : monthFirst;
}

std::optional<TypedDate> typedDate(const QString& text) {
    static const QRegularExpression yearFirst(R"(\A(\*|\d{4})[-/.](\d\d?)[-/.](\d\d?)\z)");
    static const QRegularExpression dotted(R"(\A(\d\d?)\. ?(\d\d?)\. ?(\d{4})\z)");
    static const QRegularExpression yearLast(R"(\A(\d\d?)[-/](\d\d?)[-/](\d{4})\z)");
    QRegularExpressionMatch match;
    const auto number = [&](int group) { return match.captured(group).toInt(); };
    TypedDate typed{.date = {}, .yearly = text.startsWith('*')};
    if (text.contains(yearFirst, &match)) {
        typed.date = QDate(typed.yearly ? kAnyYear : number(1), number(2), number(3));
    } else if (text.contains(dotted, &match)) {
        typed.date = QDate(number(3), number(2), number(1));
    } else if (text.contains(yearLast, &match)) {
        typed.date = withYearLast(text, number(1), number(2), number(3));
    }
    return typed.date.isValid() ? std::optional(typed) : std::nullopt;
}

/// Reads the first and the last day. `advice` ends the message if the text is no date.
std::pair<TypedDate, TypedDate> typedEnds(const QString& text, const QString& advice) {
    if (const std::optional<TypedDate> only = typedDate(text)) {
        return {*only, *only};
    }
    // A dash may be part of a date, so each is tried.
    static const QRegularExpression between(R"( ?(?:\.\.\.?|\x{2026}|to|\p{Pd}) ?)");
    for (const QRegularExpressionMatch& match : between.globalMatch(text)) {
        const std::optional<TypedDate> first = typedDate(text.left(match.capturedStart()));
        const std::optional<TypedDate> last = typedDate(text.mid(match.capturedEnd()));
        if (first && last) {
            return {*first, *last};
        }
    }
    throw BadInput(QString(R"("%1" is no date; %2)").arg(printable(text), advice));
}

} // namespace

DateRange::DateRange(QDate first, QDate last, bool yearly)
    : m_first(yearly ? inAnyYear(first) : first), m_last(yearly ? inAnyYear(last) : last), m_yearly(yearly) {}

DateRange DateRange::parse(const QString& text) {
    const QString advice = R"(write year-month-day like "2027-04-01", "*-12-25" for every year, )"
                           R"(or "2027-12-24..2027-12-26" for several days)";
    const auto [first, last] = typedEnds(text.simplified(), advice);
    if (first.yearly != last.yearly) {
        throw BadInput(
            QString(R"("%1" has a year at one end only; give both a year, or both a *)").arg(printable(text)));
    }
    if (!first.yearly && last.date < first.date) {
        throw BadInput(QString(R"("%1" ends before it starts)").arg(printable(text)));
    }
    return {first.date, last.date, first.yearly};
}

QDate DateRange::parseDay(const QString& text, const QString& name) try {
    const QString advice = "write it like 2027-04-01";
    const auto [first, last] = typedEnds(text.simplified(), advice);
    if (first.yearly || last.yearly || first.date != last.date) {
        throw BadInput(QString(R"("%1" is more than one day; %2)").arg(printable(text), advice));
    }
    return first.date;
} catch (const BadInput& fault) {
    throw BadInput(name + ": " + fault.message());
}

QString DateRange::text() const {
    const QString format = m_yearly ? "*-MM-dd" : "yyyy-MM-dd";
    return m_first.toString(format) + (m_last == m_first ? "" : ".." + m_last.toString(format));
}

QString DateRange::inWords() const {
    const auto words = [&](QDate day) { return QLocale::c().toString(day, m_yearly ? "d MMM" : "d MMM yyyy"); };
    return words(m_first) + (m_last == m_first ? "" : " – " + words(m_last)) + (m_yearly ? ", every year" : "");
}

bool DateRange::contains(QDate day) const {
    const QDate date = m_yearly ? inAnyYear(day) : day;
    return m_first <= m_last ? m_first <= date && date <= m_last : m_first <= date || date <= m_last;
}

} // namespace gravwall
