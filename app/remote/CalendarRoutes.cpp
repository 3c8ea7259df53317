#include "app/remote/CalendarRoutes.h"

#include "app/control/CalendarEditor.h"
#include "app/control/CalendarRemarks.h"
#include "app/core/calendar/HoursDraft.h"
#include "app/core/settings/Labels.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/remote/ChangeRoute.h"

#include <QJsonArray>
#include <QLocale>

namespace gravwall {
namespace {

constexpr int kComingDays = 14;
constexpr int kMidnightMinute = DayHours::kMinutesPerDay;
/// In the order of CalendarRule::Kind.
const QStringList kRuleKinds{"closed", "hours", "preset"};
/// The number on the wire for each bit of Weekdays, and of Ordinals.
const QList<int> kWeekdayNumbers{1, 2, 3, 4, 5, 6, 7};
const QList<int> kOrdinalNumbers{1, 2, 3, 4, 5, -1};

QJsonArray numbersOfBits(unsigned long bits, const QList<int>& numbers) {
    QJsonArray array;
    for (qsizetype bit = 0; bit < numbers.size(); ++bit) {
        if ((bits >> bit & 1U) != 0) {
            array.append(numbers[bit]);
        }
    }
    return array;
}

QJsonObject hoursJson(const DayHours& hours) {
    QJsonArray spans;
    for (const HoursDraft draft(hours); const DayHours::Span& span : draft.spans()) {
        spans.append(
            QJsonObject{{"from", span.from}, {"to", span.to > kMidnightMinute ? span.to - kMidnightMinute : span.to}});
    }
    QJsonArray bars;
    for (const auto& [from, to] : hours.bars()) {
        bars.append(QJsonArray{from, to});
    }
    return {{"spans", spans}, {"words", hours.inWords()}, {"bars", bars}};
}

QJsonObject datesJson(const DateRange& dates, QDate today) {
    const auto [first, last] = dates.endsFrom(today);
    return {{"first", first.toString(Qt::ISODate)}, {"last", last.toString(Qt::ISODate)}, {"yearly", dates.isYearly()}};
}

QJsonObject ruleJson(const CalendarRule& rule, QDate today) {
    return {{"kind", kRuleKinds[static_cast<int>(rule.kind)]},
            {"entry", rule.entry},
            {"when", rule.when()},
            {"what", rule.what()},
            {"remark", rule.remark},
            {"past", rule.isPast(today)},
            {"dates", rule.days.dates() ? datesJson(*rule.days.dates(), today) : QJsonValue()},
            {"weekdays", numbersOfBits(rule.days.weekdays().to_ulong(), kWeekdayNumbers)},
            {"ordinals", numbersOfBits(rule.days.ordinals().to_ulong(), kOrdinalNumbers)},
            {"hours", rule.hours ? hoursJson(*rule.hours) : QJsonValue()},
            {"preset", rule.preset}};
}

QJsonObject plannedDayJson(const PlannedDay& day) {
    QJsonArray presets;
    for (const auto& [preset, span] : day.presets) {
        const bool allDay = span.to - span.from == kMidnightMinute;
        presets.append(QJsonObject{{"name", preset},
                                   {"words", allDay ? CalendarRule::tr("all day") : DayHours{{span}}.inWords()}});
    }
    return {{"date", day.date.toString(Qt::ISODate)},
            {"name", QLocale::c().toString(day.date, "ddd d MMM")},
            {"hours", hoursJson(day.hours)},
            {"usual", day.usual},
            {"presets", presets}};
}

QJsonObject calendarJson(const Control& control, Role role) {
    const Settings& settings = control.settings();
    const QDate today = control.scheduler.localTime().date();
    QJsonArray week;
    for (std::size_t weekday = 0; weekday < keys::kWeekdays.size(); ++weekday) {
        const Key<QString>& day = keys::kWeekdays.at(weekday);
        week.append(QJsonObject{{"weekday", kWeekdayNumbers[static_cast<int>(weekday)]},
                                {"name", translated(day.label)},
                                {"entry", settings[day]},
                                {"hours", hoursJson(usualHours(settings, weekday))},
                                {"remark", day.doubtAbout(settings.value(day)).value_or(Doubt()).remark},
                                {"locked", control.editor.whyLocked(role, day)}});
    }
    QJsonArray rules;
    for (const CalendarRule& rule : calendarRules(settings, control.presets, today)) {
        rules.append(ruleJson(rule, today));
    }
    QJsonArray remarks;
    for (const QString& line : linesOf(remarksOnHoursOff(settings))) {
        remarks.append(withLabels(line));
    }
    QJsonArray days;
    for (const PlannedDay& day : plannedDays(settings, control.scheduler.schedule(), today, kComingDays)) {
        days.append(plannedDayJson(day));
    }
    return {{"enabled", settings[keys::kHoursEnabled]},
            {"today", today.toString(Qt::ISODate)},
            {"week", week},
            {"rules", rules},
            {"remarks", remarks},
            {"days", days}};
}

/// Keeps the answers to the GET, which phones ask for again and again, until something that they show changes.
class CalendarAnswers : public QObject {
public:
    explicit CalendarAnswers(const Control& control) : m_control(control) {
        connect(&control.presets, &Presets::changed, this, [this] { m_byRole.clear(); });
    }

    Response to(Role role) {
        const QVariantList basis = calendarValues(m_control.settings()) << m_control.scheduler.localTime().date();
        if (std::exchange(m_basis, basis) != basis) {
            m_byRole.clear();
        }
        return m_byRole.contains(role) ? m_byRole[role]
                                       : *m_byRole.insert(role, Response::json(calendarJson(m_control, role)));
    }

private:
    const Control& m_control;
    QVariantList m_basis;
    QMap<Role, Response> m_byRole;
};

[[noreturn]] void rejectField(const QString& key, const QString& form) {
    throw BadInput(QString(R"(the body must give "%1" as %2)").arg(key, form));
}

bool isLeftOut(const QJsonValue& value) {
    return value.isUndefined() || value.isNull();
}

/// A list that is left out is empty.
unsigned long bitsIn(const QJsonObject& body, const QString& key, const QList<int>& numbers, const QString& form) {
    if (!isLeftOut(body[key]) && !body[key].isArray()) {
        rejectField(key, form);
    }
    unsigned long bits = 0;
    for (const QJsonArray list = body[key].toArray(); const QJsonValue number : list) {
        const qsizetype bit = numbers.indexOf(number.toInt());
        if (bit < 0) {
            rejectField(key, form);
        }
        bits |= 1UL << bit;
    }
    return bits;
}

Weekdays weekdaysInBody(const QJsonObject& body) {
    return bitsIn(body, "weekdays", kWeekdayNumbers, "a list of numbers from 1 for Monday to 7");
}

DayHours hoursInBody(const QJsonObject& body) {
    const QString form = R"(a list of spans, each with "from" and "to" in minutes of the day)";
    if (!body["spans"].isArray()) {
        rejectField("spans", form);
    }
    DayHours hours;
    for (const QJsonArray spans = body["spans"].toArray(); const QJsonValue span : spans) {
        const int from = span["from"].toInt(-1);
        const int to = span["to"].toInt(-1);
        if (from < 0 || from >= kMidnightMinute || to < 0 || to > kMidnightMinute) {
            rejectField("spans", form);
        }
        hours.spans.push_back({from, to});
    }
    return HoursDraft(hours).toHours();
}

std::optional<DateRange> datesInBody(const QJsonObject& rule) {
    const QJsonValue dates = rule["dates"];
    if (isLeftOut(dates)) {
        return std::nullopt;
    }
    const QDate first = QDate::fromString(dates["first"].toString(), Qt::ISODate);
    const QDate last = QDate::fromString(dates["last"].toString(), Qt::ISODate);
    if (!first.isValid() || !last.isValid()) {
        throw BadInput("Choose a first and a last day.");
    }
    if (!isLeftOut(dates["yearly"]) && !dates["yearly"].isBool()) {
        rejectField("yearly", "true or false");
    }
    return DateRange::picked(first, last, dates["yearly"].toBool());
}

CalendarRule ruleInBody(CalendarRule::Kind kind, const QJsonObject& rule) {
    if (kind == CalendarRule::Kind::Closed) {
        return {.kind = kind, .days = DayRule(datesInBody(rule), {})};
    }
    const Ordinals ordinals =
        bitsIn(rule, "ordinals", kOrdinalNumbers, "a list of numbers from 1 to 5, or -1 for last");
    return {.kind = kind,
            .days = DayRule(datesInBody(rule), weekdaysInBody(rule), ordinals),
            .hours = isLeftOut(rule["spans"]) ? std::nullopt : std::optional(hoursInBody(rule)),
            .preset = kind == CalendarRule::Kind::Preset ? textIn(rule, "preset") : QString()};
}

void changeWeek(Control& control, const Request& request) {
    const QJsonObject body = request.object();
    if (!isLeftOut(body["seen"]) && !body["seen"].isObject()) {
        rejectField("seen", "an object with the entry that was read for each weekday");
    }
    const QJsonObject entries = body["seen"].toObject();
    QMap<std::size_t, QString> seen;
    for (const int number : kWeekdayNumbers) {
        if (const QString key = QString::number(number); entries.contains(key)) {
            seen.insert(number - 1, textIn(entries, key));
        }
    }
    CalendarEditor(control).setWeek(request.role, weekdaysInBody(body), hoursInBody(body), seen);
}

void changeRule(Control& control, const Request& request) {
    const QJsonObject body = request.object();
    const qsizetype index = kRuleKinds.indexOf(body["kind"].toString());
    if (index < 0) {
        rejectField("kind", R"("closed", "hours" or "preset")");
    }
    const auto kind = static_cast<CalendarRule::Kind>(index);
    const bool replaces = !isLeftOut(body["replaces"]);
    const CalendarRule old{.kind = kind, .entry = replaces ? textIn(body, "replaces") : QString()};
    CalendarEditor editor(control);
    if (replaces && isLeftOut(body["rule"])) {
        editor.remove(request.role, old);
    } else if (!body["rule"].isObject()) {
        rejectField("rule", R"(an object, or only "replaces" to remove an entry)");
    } else if (replaces) {
        editor.replace(request.role, old, ruleInBody(kind, body["rule"].toObject()));
    } else {
        editor.add(request.role, ruleInBody(kind, body["rule"].toObject()));
    }
}

} // namespace

void addCalendarRoutes(Api& api, Control& control) {
    api.addQuick("GET", "/api/calendar",
                 [answers = std::make_shared<CalendarAnswers>(control)](const Request& request) {
                     return answers->to(request.role);
                 });
    const auto add = [&](const QString& path, void (*verb)(Control&, const Request&)) {
        api.add("POST", path, [&control, verb](const Request& request, const Reply& reply) {
            const auto change = [&](const Request& asked) { verb(control, asked); };
            changing(control, silent(change), [&] { return calendarJson(control, request.role); })(request, reply);
        });
    };
    add("/api/calendar/week", changeWeek);
    add("/api/calendar/rules", changeRule);
}

} // namespace gravwall
