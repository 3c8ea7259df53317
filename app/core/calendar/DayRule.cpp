#include "app/core/calendar/DayRule.h"

#include "app/core/base/Errors.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>

namespace gravwall {
namespace {

constexpr int kWeek = 7;
const QString kThrough = R"( ?(?:\.\.\.?|\x{2026}|to|\p{Pd}) ?)";
const QString kAlso = R"((?: ?(?:,|&|/|\+|and) ?| ))";
/// What may stand between one part of an entry and the next.
const QString kGap = R"((?:[,:] ?| |\z))";

QString shortNameOf(int weekday) {
    return QLocale::c().dayName(weekday + 1, QLocale::ShortFormat);
}

int weekdayCalled(const QString& name) {
    int weekday = 0;
    while (!name.startsWith(shortNameOf(weekday), Qt::CaseInsensitive)) {
        ++weekday;
    }
    return weekday;
}

/// Writes each run of weekdays as its first and its last, like "Mon,Wed-Fri".
QString weekdaysText(Weekdays weekdays, const QString& also, const QString& through) {
    QStringList runs;
    for (int day = 0; day < kWeek; ++day) {
        if (weekdays[day]) {
            const int first = day;
            while (day + 1 < kWeek && weekdays[day + 1]) {
                ++day;
            }
            runs.append(shortNameOf(first) +
                        (day == first ? "" : (day == first + 1 ? also : through) + shortNameOf(day)));
        }
    }
    return runs.join(also);
}

std::optional<DateRange> takeDates(QString& text) {
    // A date has the same separator twice, which tells it from hours such as 9.30-17.
    static const QString date = R"((?:\*|\d+)([-/.]) ?\d+\g{-1} ?\d+)";
    static const QRegularExpression dates(QString(R"(\A(%1(?:%2%1)?)%3)").arg(date, kThrough, kGap));
    const QRegularExpressionMatch match = dates.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    text.remove(0, match.capturedEnd());
    return DateRange::parse(match.captured(1));
}

Weekdays takeWeekdays(QString& text) {
    static const QString day = R"((?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b(?:\.(?!\.))?)";
    static const QString part =
        QString(R"((?:(%1)(?:%2(%1))?|(weekdays?|weekends?|daily|every day)\b))").arg(day, kThrough);
    static const QRegularExpression one(part);
    static const QRegularExpression list(QString(R"(\A%1(?:%2%1){0,13}%3)").arg(part, kAlso, kGap));
    const QRegularExpressionMatch all = list.match(text.toLower());
    Weekdays weekdays;
    for (const QRegularExpressionMatch& match : one.globalMatch(all.captured())) {
        if (const QString word = match.captured(3); !word.isEmpty()) {
            weekdays |= word.startsWith("weekd") ? 0b0011111 : word.startsWith("weeke") ? 0b1100000 : 0b1111111;
            continue;
        }
        const int first = weekdayCalled(match.captured(1));
        const int last = match.hasCaptured(2) ? weekdayCalled(match.captured(2)) : first;
        for (int further = 0; further <= (last - first + kWeek) % kWeek; ++further) {
            weekdays.set((first + further) % kWeek);
        }
    }
    text.remove(0, all.capturedLength());
    return weekdays;
}

} // namespace

DayRule::DayRule(const std::optional<DateRange>& dates, Weekdays weekdays) : m_dates(dates), m_weekdays(weekdays) {
    const QDate first = dates ? dates->firstDay() : QDate();
    const auto holds = [&](int further) { return contains(first.addDays(further)); };
    if (first.isValid() && std::ranges::none_of(std::array{0, 1, 2, 3, 4, 5, 6}, holds)) {
        throw BadInput(QString("none of the dates falls on those weekdays: %1 is a %2")
                           .arg(first.toString(Qt::ISODate), QLocale::c().dayName(first.dayOfWeek())));
    }
}

DayRule DayRule::takeFrom(QString& text) {
    const Weekdays leading = takeWeekdays(text);
    const std::optional<DateRange> dates = takeDates(text);
    return {dates, leading.any() ? leading : takeWeekdays(text)};
}

QString DayRule::text() const {
    return ((m_dates ? m_dates->text() : "") + " " + weekdaysText(m_weekdays, ",", "-").toLower()).trimmed();
}

QString DayRule::inWords() const {
    QStringList parts{m_dates ? m_dates->inWords() : "", weekdaysText(m_weekdays, ", ", " – ")};
    parts.removeAll("");
    return parts.isEmpty() ? "Every day" : parts.join(" · ");
}

bool DayRule::contains(QDate day) const {
    return (!m_dates || m_dates->contains(day)) && (m_weekdays.none() || m_weekdays[day.dayOfWeek() - 1]);
}

} // namespace gravwall
