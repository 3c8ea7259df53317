#include "app/core/calendar/DateRange.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

#include <QLocale>
#include <QRegularExpression>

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

/// What stands between the first and the last day.
QString untilPattern() {
    return R"( ?(?:\.\.\.?|\x{2026}|to|\p{Pd}) ?)";
}

QString monthPattern() {
    return R"((?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|)"
           R"(oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])(?:\.(?!\.))?)";
}

/// Matches dates with the name of a month. Group 1 is the first day, and group 2 the last, if there are several.
QString namedDatesPattern() {
    const QString day = R"(\d\d?(?:st|nd|rd|th|\.(?!\.))?)";
    const QString year = R"((?:19|20)\d\d)";
    const QString dayFirst = QString("%1(?: of |[ -])?%2(?:(?:,? |-)%3)?").arg(day, monthPattern(), year);
    const QString monthFirst = QString("%3 %2 ?%1|%2 ?%1(?:,? %3)?").arg(day, monthPattern(), year);
    const QString month = QString("%2 %1|%1(?: %2)?").arg(monthPattern(), year);
    // As in "24 Dec - 2 Jan" or "24-26 Dec"; "Dec 24-26"; "24 Dec"; and "Apr-Oct".
    return QString("(?|(%1|%2|%4)%6(%1|%2)|(%2)%6(%4(?:,? %5)?)|(%1|%2)|(%3)(?:%6(%3))?)")
        .arg(dayFirst, monthFirst, month, day, year, untilPattern());
}

/// One end of a range that names a month. What it leaves out is missing.
struct NamedDate {
    std::optional<int> year{};
    std::optional<int> month{};
    std::optional<int> day{};
};

NamedDate namedDate(const QString& text) {
    static const QRegularExpression numbers(R"(\d+)");
    NamedDate named;
    for (const QRegularExpressionMatch& number : numbers.globalMatch(text)) {
        (number.capturedLength() > 2 ? named.year : named.day) = number.captured().toInt();
    }
    for (int month = 1; month <= 12; ++month) {
        if (text.contains(QLocale::c().monthName(month, QLocale::ShortFormat), Qt::CaseInsensitive)) {
            named.month = month;
        }
    }
    return named;
}

/// Reads a match of namedDatesPattern(). Each end takes the month and the year that it lacks from the other.
std::pair<TypedDate, TypedDate> namedEnds(const QRegularExpressionMatch& match) {
    const NamedDate first = namedDate(match.captured(1));
    const NamedDate last = match.captured(2).isEmpty() ? first : namedDate(match.captured(2));
    const int firstMonth = first.month.value_or(last.month.value_or(1));
    const int lastMonth = last.month.value_or(firstMonth);
    const bool yearly = !first.year && !last.year;
    const int newYears = !yearly && lastMonth < firstMonth ? 1 : 0;
    const int firstYear = first.year.value_or(last.year.value_or(kAnyYear) - newYears);
    const int lastYear = last.year.value_or(firstYear + newYears);
    const QDate from(firstYear, firstMonth, first.day.value_or(1));
    const QDate to(lastYear, lastMonth, last.day.value_or(QDate(lastYear, lastMonth, 1).daysInMonth()));
    const QString text = printable(match.captured().trimmed());
    if (!from.isValid() || !to.isValid()) {
        throw BadInput(QString(R"("%1" is no date; %2 has no such day)")
                           .arg(text, QLocale::c().monthName(from.isValid() ? lastMonth : firstMonth)));
    }
    if (to < from && (!yearly || firstMonth == lastMonth)) {
        throw BadInput(QString(R"("%1" ends before it starts)").arg(text));
    }
    return {{from, yearly}, {to, yearly}};
}

/// Reads the first and the last day. `advice` ends the message if the text is no date.
std::pair<TypedDate, TypedDate> typedEnds(const QString& text, const QString& advice) {
    if (const std::optional<TypedDate> only = typedDate(text)) {
        return {*only, *only};
    }
    static const QRegularExpression named(QRegularExpression::anchoredPattern(namedDatesPattern()),
                                          QRegularExpression::CaseInsensitiveOption);
    // A month alone is refused: a list is also parted at spaces, so a mistyped "31 Feb" would close all of February.
    if (const QRegularExpressionMatch match = named.match(text); match.hasMatch()) {
        if (!namedDate(match.captured(1)).day) {
            throw BadInput(QString(R"("%1" has no day; write it like "24 Dec" or "1-31 Aug")").arg(printable(text)));
        }
        return namedEnds(match);
    }
    // A dash may be part of a date, so each is tried.
    static const QRegularExpression between(untilPattern());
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

DateRange DateRange::picked(QDate first, QDate last, bool yearly) {
    if (!yearly && last < first) {
        throw BadInput("The last day comes before the first.");
    }
    if (yearly && last >= first.addYears(1)) {
        throw BadInput("Dates that come back every year cannot last longer than a year.");
    }
    return {first, last, yearly};
}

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

std::optional<DateRange> DateRange::takeFrom(QString& text, Forms forms) {
    // A date has the same separator twice, which tells it from hours such as 9.30-17.
    static const QString date = R"((?:\*|\d+)([-/.]) ?\d+\g{-1} ?\d+)";
    static const QRegularExpression inDigits(QString(R"(\A(%1(?:%2%1)?)(?:[,:] ?| |\z))").arg(date, untilPattern()));
    // A number that begins a time is not the day or the year, as in "Dec 10:00-18:00" and "24 Dec 2000 - 2200".
    static const QRegularExpression named(
        QString(R"(\A(?:of |in )?%1(?!%2\d)(?:, ?|:(?!\d) ?| |\z))").arg(namedDatesPattern(), untilPattern()),
        QRegularExpression::CaseInsensitiveOption);
    const QString whole = text;
    if (const QRegularExpressionMatch match = inDigits.match(whole); match.hasMatch()) {
        text.remove(0, match.capturedEnd());
        return parse(match.captured(1));
    }
    const QRegularExpressionMatch match = forms == Forms::All ? named.match(whole) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    text.remove(0, match.capturedEnd());
    const auto [first, last] = namedEnds(match);
    return DateRange(first.date, last.date, first.yearly);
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

std::pair<QDate, QDate> DateRange::endsFrom(QDate day) const {
    if (!m_yearly || !day.isValid()) {
        return {m_first, m_last};
    }
    for (int year = day.year() - 1;; ++year) {
        const QDate first(year, m_first.month(), m_first.day());
        const QDate last(m_last < m_first ? year + 1 : year, m_last.month(), m_last.day());
        if (first.isValid() && last.isValid() && last >= day) {
            return {first, last};
        }
    }
}

} // namespace gravwall
