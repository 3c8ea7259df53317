#include "app/core/calendar/DayHours.h"

#include "app/core/base/Errors.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace gravwall {
namespace {

constexpr int kNoon = 12 * 60;
constexpr int kMidnight = DayHours::kMinutesPerDay;
/// No venue is likely to open before this in the morning.
constexpr int kEarliestMorning = 7 * 60;
constexpr int kShortestNight = 5 * 60;
constexpr int kEvening = 18 * 60;
constexpr int kEndOfNight = 6 * 60;

struct TypedTime {
    int minutes = 0;
    bool namesHalf = false; ///< The time was typed with am or pm.
    bool mayBeEitherHalf = false;
    bool oneDigit = false;
};

[[noreturn]] void rejectHours() {
    throw BadInput(R"(write hours like "09:00-17:30", "9am-5:30pm" or "09:00-12:00, 14:00-01:00", or "closed")");
}

TypedTime typedTime(const QString& text) {
    static const QRegularExpression form(R"(\A(\d\d?)(?:[:.h]([0-5]\d))? ?(?:([ap])\.? ?m\.?|h|uhr)?\z)");
    const QRegularExpressionMatch match = form.match(text == "noon" ? "12pm" : text == "midnight" ? "00" : text);
    const int hour = match.captured(1).toInt();
    const int minute = match.captured(2).toInt();
    const QString half = match.captured(3);
    const bool onDial = hour >= 1 && hour <= 12;
    if (!match.hasMatch() || 60 * hour + minute > kMidnight || (!half.isEmpty() && !onDial)) {
        rejectHours();
    }
    if (!half.isEmpty()) {
        return {.minutes = 60 * (hour % 12) + minute + (half == "p" ? kNoon : 0), .namesHalf = true};
    }
    return {.minutes = 60 * hour + minute,
            .mayBeEitherHalf = onDial && !text.startsWith('0'),
            .oneDigit = onDial && match.capturedLength(1) == 1};
}

/// In "10-5pm" and "1-5pm", one time says which half of the day the other is in: the one that is nearer.
void shareHalfOfDay(TypedTime& from, TypedTime& to) {
    const int length = (to.minutes - from.minutes + kMidnight) % kMidnight;
    TypedTime& other = from.namesHalf ? to : from;
    if (from.namesHalf == to.namesHalf || !other.mayBeEitherHalf) {
        return;
    }
    // As in "9-10pm" and "8am-11".
    const bool twoReadings = to.namesHalf ? length > kNoon : to.minutes > from.minutes && to.minutes < kNoon;
    if (twoReadings && from.minutes >= kEarliestMorning && from.minutes < kNoon) {
        throw BadInput("one time may be in the morning or in the evening; write am or pm after both times");
    }
    other = {.minutes = (other.minutes + (length == 0 || length > kNoon ? kNoon : 0)) % kMidnight};
}

QString spanText(const DayHours::Span& span, bool padded = true) {
    return clockText(span.from % kMidnight, padded) + "-" + clockText(span.to, padded);
}

/// Writes "1000" as "10:00", and drops the word "open" with which OpenStreetMap may end hours.
QString withColons(QString words) {
    static const QRegularExpression compact(R"((?<![\d:.])(\d\d?)([0-5]\d)(?![\d:.]))");
    static const QRegularExpression modifier(R"( open\z)");
    return words.replace(compact, R"(\1:\2)").remove(modifier);
}

/// OpenStreetMap counts on past midnight, so that 26:00 is 02:00 of the next day.
std::optional<TypedTime> timeOfNextDay(const QString& text) {
    static const QRegularExpression form(R"(\A(?!24:00)(2[4-9]|3\d|4[0-7])(:[0-5]\d)\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return typedTime(QString::asprintf("%02d", match.captured(1).toInt() - 24) + match.captured(2));
}

/// `lastClosing` is the end of the span before it, or 0.
DayHours::Span typedSpan(const QString& text, int lastClosing, Forms forms) {
    static const QRegularExpression between(R"( ?(?:[\p{Pd}\x{2212}]+|to|until|till) ?)");
    const QStringList ends = text.split(between);
    if (ends.size() != 2) {
        rejectHours();
    }
    TypedTime from = typedTime(ends[0]);
    const std::optional<TypedTime> nextDay = forms == Forms::All ? timeOfNextDay(ends[1]) : std::nullopt;
    TypedTime to = nextDay ? *nextDay : typedTime(ends[1]);
    shareHalfOfDay(from, to);
    if (from.minutes == kMidnight) {
        rejectHours();
    }
    if (nextDay && to.minutes > from.minutes) {
        throw BadInput("it lasts more than a day; put the rest among the next day's hours");
    }
    if (from.minutes == to.minutes) {
        throw BadInput(R"(it opens and closes at the same time; write "00:00-24:00" for all day, or "closed")");
    }
    const bool overnight = to.minutes < from.minutes;
    // "9:00-5:00" is nearly always meant to end in the afternoon.
    if (overnight && from.minutes < kNoon && to.oneDigit) {
        throw BadInput(QString("write %1 for the afternoon, or %2 for the next morning")
                           .arg(clockText(to.minutes + kNoon), clockText(to.minutes)));
    }
    // "12:00-10:00" could have no leading zero to mark the morning, but no venue closes for only a few hours.
    const bool nearlyAllDay = to.mayBeEitherHalf && to.minutes < kNoon && from.minutes - to.minutes <= kShortestNight;
    const bool doubtful = overnight ? (to.oneDigit || nearlyAllDay) && to.minutes + kNoon > from.minutes
                                    : from.oneDigit && to.mayBeEitherHalf && to.minutes <= kNoon &&
                                          from.minutes < std::max(kEarliestMorning, lastClosing);
    return {from.minutes, overnight ? to.minutes + kMidnight : to.minutes, doubtful};
}

/// Remarks on early hours that follow an evening but are read as the same day's morning, since the night may be meant.
std::optional<Doubt> doubtAboutNight(const DayHours& day) {
    const auto evening =
        std::ranges::adjacent_find(day.spans, [](const DayHours::Span& last, const DayHours::Span& span) {
            return last.to > kEvening && span.from < kEndOfNight;
        });
    if (evening == day.spans.end()) {
        return std::nullopt;
    }
    return Doubt{.reading = day.text(),
                 .remark = spanText(*std::next(evening)) +
                           " is read as the morning of that same day. For the night after, "
                           "put it among the next day's hours; for that morning, write it first"};
}

} // namespace

QString clockText(int minutes, bool padded) {
    const int shown = minutes > kMidnight ? minutes - kMidnight : minutes;
    return QString::asprintf(padded ? "%02d:%02d" : "%d:%02d", shown / 60, shown % 60);
}

DayHours DayHours::parse(const QString& text, Forms forms) {
    const QString typed = text.simplified().toLower();
    const QString words = forms == Forms::All ? withColons(typed) : typed;
    if (QStringList{"", "closed", "off"}.contains(words)) {
        return {};
    }
    if (QStringList{"24/7", "24h", "24 hours", "open 24 hours", "all day"}.contains(words)) {
        return allDay();
    }
    static const QRegularExpression between(" ?(?:[,;&/]|and) ?");
    DayHours day;
    for (const QString& part : words.split(between, Qt::SkipEmptyParts)) {
        day.append(typedSpan(part, day.spans.empty() ? 0 : day.spans.back().to, forms));
    }
    if (day.spans.empty()) {
        rejectHours();
    }
    return day;
}

void DayHours::append(Span span) {
    if (!spans.empty() && spans.back().to >= kMidnight && span.to <= kEndOfNight) {
        span = {span.from + kMidnight, span.to + kMidnight, span.doubtful && spans.back().doubtful};
    }
    spans.push_back(span);
}

QString DayHours::text(bool keepsDoubt) const {
    QStringList parts;
    for (const Span& span : spans) {
        parts.append(spanText(span, !keepsDoubt || !span.doubtful));
    }
    return parts.isEmpty() ? "closed" : parts.join(", ");
}

QString DayHours::inWords() const {
    return spans.empty() ? QCoreApplication::translate("DayHours", "Closed") : text().replace('-', "–");
}

std::vector<std::pair<double, double>> DayHours::bars() const {
    constexpr double kWhole = kMinutesPerDay;
    std::vector<std::pair<double, double>> lit;
    for (const Span& span : spans) {
        for (const int midnight : {0, kMidnight}) {
            if (span.to > midnight && span.from < midnight + kMidnight) {
                lit.emplace_back(std::max((span.from - midnight) / kWhole, 0.0),
                                 std::min((span.to - midnight) / kWhole, 1.0));
            }
        }
    }
    return lit;
}

bool DayHours::cover(int minute, const DayHours& dayBefore) const {
    const auto holds = [](const DayHours& hours, int at) {
        return std::ranges::any_of(hours.spans, [&](const Span& span) { return span.from <= at && at < span.to; });
    };
    return holds(*this, minute) || holds(dayBefore, minute + kMinutesPerDay);
}

std::optional<Doubt> DayHours::doubt(const QString& text) {
    const DayHours day = parse(text);
    DayHours afternoon = day;
    QStringList typed;
    for (Span& span : afternoon.spans) {
        if (span.doubtful) {
            typed.append(spanText(span, false));
            span = span.from >= kMidnight ? Span{span.from - kNoon, span.to - kNoon}
                   : span.to > kMidnight  ? Span{span.from, span.to - kNoon}
                                          : Span{span.from + kNoon, span.to + kNoon};
        }
    }
    if (typed.isEmpty()) {
        return doubtAboutNight(day);
    }
    const QString remark = QString(R"(%1 is read on the 24-hour clock. For the afternoon write "%2")")
                               .arg(typed.join(", "), afternoon.text());
    const bool zerosHelp = std::ranges::none_of(parse(day.text()).spans, &Span::doubtful);
    return Doubt{.reading = day.text(),
                 .remark = zerosHelp ? remark + QString(R"(; for the night, "%1")").arg(day.text()) : remark};
}

} // namespace gravwall
