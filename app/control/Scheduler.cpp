#include "app/control/Scheduler.h"

#include "app/base/Errors.h"
#include "app/base/Wording.h"
#include "app/settings/keys/HoursKeys.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gravwall {
namespace {

/// With no touch for this long, nobody is in the midst of playing.
constexpr qint64 kLullSeconds = 10;
/// A quiet hour has to begin even on a wall that is never left alone.
constexpr double kLongestPutOff = 120;

} // namespace

Scheduler::Scheduler(SettingsStore& store, const Presets& presets, const Director& director, Clock clock)
    : m_store(store), m_presets(presets), m_director(director), m_clock(std::move(clock)) {
    connect(&presets, &Presets::changed, this, &Scheduler::read);
    connect(&store, &SettingsStore::changed, this, [this] {
        if (m_entries != m_store.settings()[keys::kScheduledPresets]) {
            read();
        }
    });
    read();
}

void Scheduler::read() {
    m_entries = m_store.settings()[keys::kScheduledPresets];
    m_schedule = PresetSchedule(m_entries, m_presets);
    if (m_store.settings().scheduled && turnNow() == m_turn && valuesOf(m_turn) != m_brought) {
        m_turn.day = m_turn.day.addDays(-1); // Its file has been edited, so it is brought in anew.
    }
}

QDate Scheduler::today() const {
    const QDateTime now = m_clock.localTime();
    return now.date().addDays(now.time().hour() < kHourOfNewDay ? -1 : 0);
}

Scheduler::Turn Scheduler::turnNow() const {
    const QString scheduled = m_schedule.presetAt(m_clock.localTime());
    const QJsonObject choice = QJsonDocument::fromJson(m_store.folder().file(StateFolder::kToday).bytes).object();
    const QString chosen = choice["preset"].toString();
    if (!choice.isEmpty() && choice["day"] == today().toString(Qt::ISODate) && choice["instead_of"] == scheduled &&
        (chosen.isEmpty() || std::ranges::count(m_presets.all(), chosen, &Preset::name) > 0)) {
        return {chosen, today(), true};
    }
    return scheduled.isEmpty() ? Turn() : Turn{scheduled, today()};
}

Values Scheduler::valuesOf(const Turn& turn) const {
    return turn.preset.isEmpty() ? Values() : m_presets.require(turn.preset).allValues();
}

bool Scheduler::isBetweenVisitors() const {
    const QDateTime& touched = m_director.visitors().lastTouch();
    return !touched.isValid() || std::abs(touched.secsTo(m_clock.localTime())) >= kLullSeconds;
}

void Scheduler::tick() {
    const Turn turn = turnNow();
    if (turn == m_turn) {
        m_dueSince.reset();
        return;
    }
    m_dueSince = m_dueSince.value_or(m_clock.seconds());
    if (isBetweenVisitors() || m_clock.seconds() - *m_dueSince >= kLongestPutOff) {
        bringIn(turn);
    }
}

void Scheduler::bringIn(const Turn& turn) {
    if (turn.preset != m_turn.preset) {
        const QString cause = turn.byStaff ? "staff have chosen the preset " : "the schedule brings the preset ";
        qInfo().noquote() << (turn.preset.isEmpty() ? "the preset " + printable(m_turn.preset) + " has ended"
                                                    : cause + printable(turn.preset));
    }
    m_turn = turn;
    m_dueSince.reset();
    m_brought = valuesOf(turn);
    m_store.replaceScheduled(
        turn.day.isValid() ? std::optional(Settings::Scheduled{turn.preset, m_brought, turn.byStaff}) : std::nullopt);
}

void Scheduler::chooseForToday(const QString& preset) {
    const QString scheduled = m_schedule.presetAt(m_clock.localTime());
    if (preset == (scheduled.isEmpty() ? m_store.settings().saved.preset : scheduled)) {
        resume();
        return;
    }
    const QJsonObject choice{
        {"format", 1}, {"day", today().toString(Qt::ISODate)}, {"instead_of", scheduled}, {"preset", preset}};
    m_store.folder().write(StateFolder::kToday, QJsonDocument(choice).toJson());
    bringIn(turnNow());
}

void Scheduler::giveWay() {
    m_store.folder().remove(StateFolder::kToday);
    m_turn = turnNow();
    m_store.replaceScheduled({});
}

void Scheduler::resume() {
    m_store.folder().remove(StateFolder::kToday);
    bringIn(turnNow());
}

void Scheduler::restore(const std::optional<Settings::Scheduled>& earlier) {
    if (earlier && m_turn.day.isValid() && earlier->preset == m_turn.preset && earlier->byStaff == m_turn.byStaff) {
        m_store.replaceScheduled(earlier);
    }
}

bool Scheduler::isOverruled() const {
    return m_turn.byStaff || (m_turn.day.isValid() && !m_store.settings().scheduled);
}

Values Scheduler::takeChanges(Values values) {
    std::optional<Settings::Scheduled> scheduled = m_store.settings().scheduled;
    if (!scheduled) {
        return values;
    }
    scheduled->values.removeIf([&](const auto& value) { return values.contains(value.key()); });
    // Moving its picture must not move the venue's own, which comes back later.
    for (const QString& key : values.keys()) {
        if (goesWithSubjectIn(scheduled->values, SettingsTable::require(key))) {
            scheduled->values.insert(key, values.take(key));
        }
    }
    m_store.replaceScheduled(scheduled);
    return values;
}

void Scheduler::check(QStringList entries) const {
    entries.removeIf([&](const QString& entry) { return m_entries.contains(entry); });
    if (const QStringList faults = PresetSchedule(entries, m_presets).faults(); !faults.isEmpty()) {
        throw BadInput(faults.front());
    }
}

} // namespace gravwall
