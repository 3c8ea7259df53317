#include "app/core/calendar/DayRule.h"

#include "app/core/base/Errors.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>

namespace gravwall {
namespace {

constexpr int kWeek = 7;
constexpr Ordinals kEveryWeek{0b011111};
constexpr std::array kOrdinalNames{"1st", "2nd", "3rd", "4th", "5th", "last"};
constexpr std::array kOrdinalWords{"first", "second", "third", "fourth", "fifth", "last"};

QString shortNameOf(int weekday) {
    return QLocale::c().dayName(weekday + 1, QLocale::ShortFormat);
}

int weekdayCalled(const QString& name) {
    int weekday = 0;
    while (!name.startsWith(shortNameOf(weekday).left(2), Qt::CaseInsensitive)) {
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

QStringList namesOf(Ordinals ordinals) {
    QStringList names;
    for (std::size_t index = 0; index < ordinals.size(); ++index) {
        if (ordinals[index]) {
            names.append(kOrdinalNames.at(index));
        }
    }
    return names;
}

Ordinals ordinalsInWords(const QString& words) {
    Ordinals ordinals;
    for (std::size_t index = 0; index < ordinals.size(); ++index) {
        ordinals[index] = words.contains(kOrdinalNames.at(index)) || words.contains(kOrdinalWords.at(index));
    }
    return ordinals;
}

/// Reads what OpenStreetMap puts in the brackets of Su[1], Th[1,3], Sa[2-4] and Fr[-1].
Ordinals ordinalsInBrackets(const QString& list) {
    static const QRegularExpression form(R"(\A ?(?:-1|([1-5])(?:-([1-5]))?) ?\z)");
    Ordinals ordinals;
    for (const QString& part : list.split(',')) {
        const QRegularExpressionMatch match = form.match(part);
        const int first = match.captured(1).isEmpty() ? int{kLastOfMonth} + 1 : match.captured(1).toInt();
        const int last = match.captured(2).isEmpty() ? first : match.captured(2).toInt();
        if (!match.hasMatch() || last < first) {
            throw BadInput("the brackets after a weekday take 1 to 5, or -1 for the month's last");
        }
        for (int ordinal = first; ordinal <= last; ++ordinal) {
            ordinals.set(ordinal - 1);
        }
    }
    return ordinals;
}

/// The patterns for a list of weekdays, in lower case.
struct WeekdayGrammar {
    enum Group { OrdinalWords = 1, FirstDay, LastDay, Brackets, SeveralDays };

    QRegularExpression part; ///< One weekday or one run of them, with the groups above.
    QRegularExpression list; ///< Group 1 is all the parts at the start of a text.

    explicit WeekdayGrammar(Forms forms) {
        const auto further = [&](const QString& pattern) { return forms == Forms::All ? pattern : QString("(?!)"); };
        const QString also = R"((?: ?(?:,|&|/|\+|and) ?| ))";
        const QString through = R"( ?(?:\.\.\.?|\x{2026}|to|\p{Pd}) ?)";
        const QString day =
            QString(R"((?:(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|%1)\b(?:\.(?!\.))?)")
                .arg(further("mo|tu|we|th|fr|sa|su"));
        const QString ordinal = further("first|second|third|fourth|fifth|last|1st|2nd|3rd|4th|5th");
        const QString one =
            QString(R"((?:((?:(?:%1)%2)*)(%3)(?:%4(%3))?(?:\[(%5)\])?|(weekdays?|weekends?|daily|every day)\b))")
                .arg(ordinal, also, day, through, further(R"([^\]]+)"));
        part.setPattern(one);
        list.setPattern(QString(R"(\A(%1(?:%2%1){0,13})(?:%3)?(?:[,:] ?| |\z))")
                            .arg(one, also, further(" (?:of|in) (?:the|each|every) month")));
    }
};

Weekdays weekdaysIn(const QRegularExpressionMatch& part) {
    if (const QString word = part.captured(WeekdayGrammar::SeveralDays); !word.isEmpty()) {
        return word.startsWith("weekd") ? 0b0011111 : word.startsWith("weeke") ? 0b1100000 : 0b1111111;
    }
    const int first = weekdayCalled(part.captured(WeekdayGrammar::FirstDay));
    const QString lastName = part.captured(WeekdayGrammar::LastDay);
    const int last = lastName.isEmpty() ? first : weekdayCalled(lastName);
    Weekdays weekdays;
    for (int further = 0; further <= (last - first + kWeek) % kWeek; ++further) {
        weekdays.set((first + further) % kWeek);
    }
    return weekdays;
}

std::pair<Weekdays, Ordinals> takeWeekdays(QString& text, Forms forms) {
    static const WeekdayGrammar basic(Forms::Basic);
    static const WeekdayGrammar all(Forms::All);
    const WeekdayGrammar& grammar = forms == Forms::All ? all : basic;
    const QRegularExpressionMatch list = grammar.list.match(text.toLower());
    Weekdays weekdays;
    std::array<Ordinals, kWeek> byWeekday{};
    Ordinals spoken = kEveryWeek; // In "first sat and sun", the word holds for both days.
    for (const QRegularExpressionMatch& part : grammar.part.globalMatch(list.captured(1))) {
        if (const Ordinals words = ordinalsInWords(part.captured(WeekdayGrammar::OrdinalWords)); words.any()) {
            spoken = words;
        }
        const QString brackets = part.captured(WeekdayGrammar::Brackets);
        const Ordinals ordinals = brackets.isEmpty() ? spoken : ordinalsInBrackets(brackets);
        const Weekdays named = weekdaysIn(part);
        weekdays |= named;
        for (int day = 0; day < kWeek; ++day) {
            byWeekday.at(day) |= named[day] ? ordinals : Ordinals();
        }
    }
    Ordinals shared;
    for (const Ordinals ordinals : byWeekday) {
        if (shared.any() && ordinals.any() && ordinals != shared) {
            throw BadInput("the weekdays are not all for the same weeks of the month; give each an entry of its own");
        }
        shared |= ordinals;
    }
    text.remove(0, list.capturedLength());
    return {weekdays, shared};
}

} // namespace

DayRule::DayRule(const std::optional<DateRange>& dates, Weekdays weekdays, Ordinals ordinals)
    : m_dates(dates), m_weekdays(weekdays.none() && ordinals.any() ? ~Weekdays() : weekdays),
      m_ordinals((ordinals & kEveryWeek) == kEveryWeek ? Ordinals() : ordinals) {
    if (m_dates && m_weekdays.any()) {
        requireSomeDay();
    }
}

void DayRule::requireSomeDay() const {
    // Within 28 years, each date falls on each weekday.
    constexpr int kFirstYear = 2001;
    for (int year = kFirstYear; year < kFirstYear + (m_dates->isYearly() ? 28 : 1); ++year) {
        const auto [first, last] = m_dates->endsFrom({year, 1, 1});
        for (QDate day = first; day <= last; day = day.addDays(1)) {
            if (contains(day)) {
                return;
            }
        }
    }
    if (m_ordinals.any()) {
        throw BadInput("none of the dates falls on those weekdays in those weeks of the month");
    }
    const QDate first = m_dates->endsFrom({}).first;
    throw BadInput(QString("none of the dates falls on those weekdays: %1 is a %2")
                       .arg(first.toString(Qt::ISODate), QLocale::c().dayName(first.dayOfWeek())));
}

DayRule DayRule::takeFrom(QString& text, Forms forms) {
    const std::pair<Weekdays, Ordinals> leading = takeWeekdays(text, forms);
    const std::optional<DateRange> dates = DateRange::takeFrom(text, forms);
    const auto [weekdays, ordinals] = leading.first.any() ? leading : takeWeekdays(text, forms);
    return {dates, weekdays, ordinals};
}

QString DayRule::text() const {
    const QString dates = m_dates ? m_dates->text() : "";
    const QString weekdays = weekdaysText(m_weekdays, ",", "-").toLower();
    // After dates, an ordinal could also be the start of a preset's name.
    return (m_ordinals.any() ? namesOf(m_ordinals).join(',') + " " + weekdays + " " + dates : dates + " " + weekdays)
        .trimmed();
}

QString DayRule::inWords() const {
    QString weekdays = weekdaysText(m_weekdays, ", ", " – ");
    if (m_ordinals.any()) {
        weekdays = QString("%1 %2 of the month").arg(namesOf(m_ordinals).join(", "), weekdays);
        weekdays.front() = weekdays.front().toUpper();
    }
    QStringList parts{m_dates ? m_dates->inWords() : "", weekdays};
    parts.removeAll("");
    return parts.isEmpty() ? "Every day" : parts.join(" · ");
}

bool DayRule::contains(QDate day) const {
    return day.isValid() && (m_weekdays.none() || m_weekdays[day.dayOfWeek() - 1]) &&
           (m_ordinals.none() || m_ordinals[(day.day() - 1) / kWeek] ||
            (m_ordinals[kLastOfMonth] && day.day() + kWeek > day.daysInMonth())) &&
           (!m_dates || m_dates->contains(day));
}

} // namespace gravwall
