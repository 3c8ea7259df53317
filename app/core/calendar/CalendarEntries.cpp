#include "app/core/calendar/CalendarEntries.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

#include <QRegularExpression>

namespace gravwall {
namespace {

[[noreturn]] void rejectEntry(const QString& entry, const QString& cause) {
    throw BadInput(QString(R"(in "%1", %2)").arg(printable(entry), cause));
}

QString noHours(const QString& text, const QString& cause) {
    return QString(R"("%1" is no hours; %2)").arg(printable(text), cause);
}

/// Names what the text holds of OpenStreetMap's notation that the wall cannot follow, if it holds any.
std::optional<QString> whatCannotBeFollowed(const QString& text) {
    static const std::vector<std::pair<QRegularExpression, const char*>> causes{
        {QRegularExpression(R"("|\|\|)"), "leave out comments, and rules after ||"},
        {QRegularExpression(R"(\b(?:ph|sh|easter|holidays?)\b)"),
         "the wall does not know when holidays fall; give their dates"},
        {QRegularExpression(R"(\b(?:dawn|sunrise|sunset|dusk)\b)"), "the wall does not follow the sun; give a time"},
        {QRegularExpression(R"(\bweek ?\d)"), "the wall does not count the weeks of the year; give dates"},
        {QRegularExpression(R"(\d\+)"), "the wall needs a closing time in place of the +"},
        {QRegularExpression(R"(:\d\d (?:off|closed)\z)"),
         "hours cannot be taken out of a day; give those that are open"}};
    for (const auto& [form, cause] : causes) {
        if (text.toLower().contains(form)) {
            return cause;
        }
    }
    return std::nullopt;
}

/// Whether days stand at the start of the text, or after a comma or a semicolon.
bool namesDays(const QString& text) {
    static const QRegularExpression between("[,;]");
    return std::ranges::any_of(text.split(between), [](const QString& part) {
        try {
            QString rest = part.simplified();
            return DayRule::takeFrom(rest).namesAny();
        } catch (const BadInput&) {
            return false;
        }
    });
}

/// Reads hours. `aboutDays` is the cause that is given if the text names days too.
DayHours hoursAlone(const QString& text, const char* aboutDays) try {
    return DayHours::parse(text);
} catch (const BadInput& cause) {
    throw BadInput(namesDays(text) ? aboutDays : whatCannotBeFollowed(text).value_or(cause.message()));
}

DayHours hoursOfOneDay(const QString& text) {
    return hoursAlone(text, R"(give only the hours here, like "10:00-18:00"; a rule that names days goes in )"
                            "hours.exceptions");
}

DayHours hoursOfException(const QString& text) try {
    return hoursAlone(text, "an entry has its days once, at its start; give each rule an entry of its own");
} catch (const BadInput& cause) {
    throw BadInput(noHours(text, cause.message()));
}

/// Takes as many words as make hours off the front of the text. Throws BadInput if it starts with mistyped hours.
std::optional<DayHours> takeHours(QString& text, Forms forms) {
    static const QRegularExpression timeWords(
        R"(\A(?:(?:[\d:.,;&/*\p{Pd}\x{2212}]|(?:[ap]\.?m|h|uhr|to|until|till|and|noon|midnight)(?![a-z]))+(?: |\z))+)",
        QRegularExpression::CaseInsensitiveOption);
    std::optional<QString> firstCause;
    for (QString words = timeWords.match(text).captured().trimmed(); !words.isEmpty();
         words = words.section(' ', 0, -2)) {
        try {
            const DayHours hours = DayHours::parse(words, forms);
            text = text.mid(words.size()).trimmed();
            return hours;
        } catch (const BadInput& cause) {
            firstCause = firstCause.value_or(noHours(words, cause.message()));
        }
    }
    if (firstCause && !text.front().isLetter()) {
        throw BadInput(*firstCause);
    }
    return std::nullopt;
}

ScheduledPreset scheduledIn(const QString& text, Forms forms) {
    QString rest = text.simplified();
    ScheduledPreset entry;
    entry.days = DayRule::takeFrom(rest, forms);
    entry.hours = takeHours(rest, forms);
    const bool quoted = rest.size() > 1 && rest.startsWith('"') && rest.endsWith('"');
    entry.preset = quoted ? rest.mid(1, rest.size() - 2).trimmed() : rest;
    if (entry.preset.isEmpty() || (!entry.days.namesAny() && !entry.hours)) {
        throw BadInput(R"(give dates, weekdays or hours, and then a preset, like "tue 09:00-11:00 Calm" or )"
                       R"("*-12-01..*-12-26 Northern lights")");
    }
    return entry;
}

bool readsOnlyAs(const QString& text, const QString& preset) try {
    const std::vector<ScheduledPreset> readings = ScheduledPreset::readings(text);
    return readings.size() == 1 && readings.front().preset == preset;
} catch (const BadInput&) {
    return false;
}

} // namespace

DayHours parseHours(const QString& text) try { return hoursOfOneDay(text); } catch (const BadInput& cause) {
    throw BadInput(noHours(text, cause.message()));
}

QString normalizeWeekdayHours(const QString& text) {
    return hoursOfOneDay(text).text(true);
}

HoursException HoursException::parse(const QString& text) try {
    QString rest = text.simplified();
    const DayRule days = DayRule::takeFrom(rest);
    if (!days.namesAny()) {
        throw BadInput(whatCannotBeFollowed(rest).value_or(
            R"(the days are missing; start with dates, weekdays or both, like "2027-03-05 18:00-23:00" or )"
            R"("*-06-01..*-08-31 sat,sun 10:00-20:00")"));
    }
    if (rest.isEmpty()) {
        throw BadInput(R"(the hours are missing; end with hours like "10:00-20:00", or with "closed")");
    }
    return {days, hoursOfException(rest)};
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

std::vector<ScheduledPreset> ScheduledPreset::readings(const QString& text) {
    std::vector<ScheduledPreset> found;
    QString cause;
    for (const Forms forms : {Forms::Basic, Forms::All}) {
        try {
            if (ScheduledPreset entry = scheduledIn(text, forms);
                found.empty() || found.front().preset != entry.preset) {
                found.push_back(std::move(entry));
            }
        } catch (const BadInput& fault) {
            cause = fault.message();
        }
    }
    if (found.empty()) {
        rejectEntry(text, cause);
    }
    return found;
}

QString ScheduledPreset::normalize(const QString& text) {
    const std::vector<ScheduledPreset> found = readings(text);
    return found.size() == 1 ? found.front().text(true) : text.simplified();
}

QString ScheduledPreset::text(bool keepsDoubt) const {
    const QString when = (days.text() + " " + (hours ? hours->text(keepsDoubt) : "")).trimmed();
    // A name such as "Sun storm" needs quotes, or its start would be read as a weekday.
    const QString plain = when + " " + preset;
    return readsOnlyAs(plain, preset) ? plain : when + R"( ")" + preset + '"';
}

std::optional<Doubt> ScheduledPreset::doubt(const QString& text) {
    const std::vector<ScheduledPreset> found = readings(text);
    const ScheduledPreset& entry = found.front();
    std::optional<Doubt> doubt =
        entry.hours && found.size() == 1 ? DayHours::doubt(entry.hours->text(true)) : std::nullopt;
    if (doubt) {
        doubt->reading = entry.text(false);
    }
    return doubt;
}

DayHours ScheduledPreset::on(QDate day) const {
    return days.contains(day) ? hours.value_or(DayHours::allDay()) : DayHours();
}

} // namespace gravwall
