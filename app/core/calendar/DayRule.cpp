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

QString textOfRuns(const std::vector<std::pair<int, int>>& runs, const QString& also, const QString& through) {
    QStringList parts;
    for (const auto& [first, last] : runs) {
        parts.append(shortNameOf(first) +
                     (last == first ? "" : (last == first + 1 ? also : through) + shortNameOf(last)));
    }
    return parts.join(also);
}

} // namespace

DayRule DayRule::takeFrom(QString& text) {
    DayRule days;
    days.takeWeekdays(text);
    days.takeDates(text);
    if (days.m_weekdays.none()) {
        days.takeWeekdays(text);
    }
    const QDate first = days.m_dates ? days.m_dates->firstDay() : QDate();
    const auto holds = [&](int further) { return days.contains(first.addDays(further)); };
    if (first.isValid() && std::ranges::none_of(std::array{0, 1, 2, 3, 4, 5, 6}, holds)) {
        throw BadInput(QString("none of the dates falls on those weekdays: %1 is a %2")
                           .arg(first.toString(Qt::ISODate), QLocale::c().dayName(first.dayOfWeek())));
    }
    return days;
}

void DayRule::takeDates(QString& text) {
    // Its three numbers are parted alike, which tells a date from hours such as 9.30-17.
    static const QString date = R"((?:\*|\d+)([-/.]) ?\d+\g{-1} ?\d+)";
    static const QRegularExpression dates(QString(R"(\A(%1(?:%2%1)?)%3)").arg(date, kThrough, kGap));
    if (QRegularExpressionMatch match; text.contains(dates, &match)) {
        m_dates = DateRange::parse(match.captured(1));
        text.remove(0, match.capturedEnd());
    }
}

void DayRule::takeWeekdays(QString& text) {
    static const QString day = R"((?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b(?:\.(?!\.))?)";
    static const QString part =
        QString(R"((?:(%1)(?:%2(%1))?|(weekdays?|weekends?|daily|every day)\b))").arg(day, kThrough);
    static const QRegularExpression one(part);
    static const QRegularExpression list(QString(R"(\A%1(?:%2%1){0,13}%3)").arg(part, kAlso, kGap));
    const QRegularExpressionMatch all = list.match(text.toLower());
    for (const QRegularExpressionMatch& match : one.globalMatch(all.captured())) {
        if (const QString word = match.captured(3); !word.isEmpty()) {
            m_weekdays |= word.startsWith("weekd") ? 0b0011111 : word.startsWith("weeke") ? 0b1100000 : 0b1111111;
            continue;
        }
        const int first = weekdayCalled(match.captured(1));
        const int last = match.hasCaptured(2) ? weekdayCalled(match.captured(2)) : first;
        for (int further = 0; further <= (last - first + kWeek) % kWeek; ++further) {
            m_weekdays.set((first + further) % kWeek);
        }
    }
    text.remove(0, all.capturedLength());
}

std::vector<std::pair<int, int>> DayRule::runs() const {
    std::vector<std::pair<int, int>> found;
    for (int day = 0; day < kWeek; ++day) {
        if (m_weekdays[day] && day > 0 && m_weekdays[day - 1]) {
            found.back().second = day;
        } else if (m_weekdays[day]) {
            found.emplace_back(day, day);
        }
    }
    return found;
}

QString DayRule::text() const {
    return ((m_dates ? m_dates->text() : "") + " " + textOfRuns(runs(), ",", "-").toLower()).trimmed();
}

QString DayRule::inWords() const {
    QStringList parts{m_dates ? m_dates->inWords() : "", textOfRuns(runs(), ", ", " – ")};
    parts.removeAll("");
    return parts.isEmpty() ? "Every day" : parts.join(" · ");
}

bool DayRule::contains(QDate day) const {
    return (!m_dates || m_dates->contains(day)) && (m_weekdays.none() || m_weekdays[day.dayOfWeek() - 1]);
}

} // namespace gravwall
