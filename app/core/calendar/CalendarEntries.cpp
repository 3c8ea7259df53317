#include "app/core/calendar/CalendarEntries.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

#include <QRegularExpression>

namespace gravwall {
namespace {

[[noreturn]] void rejectEntry(const QString& entry, const QString& cause) {
    throw BadInput(QString(R"(in "%1", %2)").arg(printable(entry), cause));
}

/// Takes as many words as make hours off the front of the text. Throws BadInput if it starts with mistyped hours.
std::optional<DayHours> takeHours(QString& text) {
    static const QRegularExpression timeWords(
        R"(\A(?:(?:[\d:.,;&/*\p{Pd}\x{2212}]|(?:[ap]\.?m|h|uhr|to|until|till|and|noon|midnight)(?![a-z]))+(?: |\z))+)",
        QRegularExpression::CaseInsensitiveOption);
    std::optional<QString> firstCause;
    for (QString words = timeWords.match(text).captured().trimmed(); !words.isEmpty();
         words = words.section(' ', 0, -2)) {
        try {
            const DayHours hours = parseHours(words);
            text = text.mid(words.size()).trimmed();
            return hours;
        } catch (const BadInput& cause) {
            firstCause = firstCause.value_or(cause.message());
        }
    }
    if (firstCause && !text.front().isLetter()) {
        throw BadInput(*firstCause);
    }
    return std::nullopt;
}

bool readsAs(const QString& text, const QString& preset) try {
    return ScheduledPreset::parse(text).preset == preset;
} catch (const BadInput&) {
    return false;
}

} // namespace

DayHours parseHours(const QString& text) try { return DayHours::parse(text); } catch (const BadInput& cause) {
    throw BadInput(QString(R"("%1" is no hours; %2)").arg(printable(text), cause.message()));
}

HoursException HoursException::parse(const QString& text) try {
    QString rest = text.simplified();
    const DayRule days = DayRule::takeFrom(rest);
    if (!days.namesAny()) {
        throw BadInput(R"(the days are missing; start with dates, weekdays or both, like "2027-03-05 18:00-23:00" or )"
                       R"("*-06-01..*-08-31 sat,sun 10:00-20:00")");
    }
    if (rest.isEmpty()) {
        throw BadInput(R"(the hours are missing; end with hours like "10:00-20:00", or with "closed")");
    }
    return {days, parseHours(rest)};
} catch (const BadInput& cause) {
    rejectEntry(text, cause.message());
}

std::optional<Doubt> HoursException::doubt(const QString& text) {
    const HoursException entry = parse(text);
    std::optional<Doubt> doubt = DayHours::doubt(entry.hours.text(true));
    if (doubt) {
        doubt->reading = entry.text(false);
    }
    return doubt;
}

ScheduledPreset ScheduledPreset::parse(const QString& text) try {
    QString rest = text.simplified();
    ScheduledPreset entry;
    entry.days = DayRule::takeFrom(rest);
    entry.hours = takeHours(rest);
    const bool quoted = rest.size() > 1 && rest.startsWith('"') && rest.endsWith('"');
    entry.preset = quoted ? rest.mid(1, rest.size() - 2).trimmed() : rest;
    if (entry.preset.isEmpty() || (!entry.days.namesAny() && !entry.hours)) {
        throw BadInput(R"(give dates, weekdays or hours, and then a preset, like "tue 09:00-11:00 Calm" or )"
                       R"("*-12-01..*-12-26 Northern lights")");
    }
    return entry;
} catch (const BadInput& cause) {
    rejectEntry(text, cause.message());
}

QString ScheduledPreset::text(bool keepsDoubt) const {
    const QString when = (days.text() + " " + (hours ? hours->text(keepsDoubt) : "")).trimmed();
    // A name such as "Sun storm" needs quotes, or its start would be read as a weekday.
    const QString plain = when + " " + preset;
    return readsAs(plain, preset) ? plain : when + R"( ")" + preset + '"';
}

std::optional<Doubt> ScheduledPreset::doubt(const QString& text) {
    const ScheduledPreset entry = parse(text);
    std::optional<Doubt> doubt = entry.hours ? DayHours::doubt(entry.hours->text(true)) : std::nullopt;
    if (doubt) {
        doubt->reading = entry.text(false);
    }
    return doubt;
}

DayHours ScheduledPreset::on(QDate day) const {
    return days.contains(day) ? hours.value_or(DayHours::allDay()) : DayHours();
}

} // namespace gravwall
