#include "app/control/Scheduler.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/wall/show/Calendar.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gravwall {
namespace {

/// With no touch for this long, nobody is in the midst of playing.
constexpr qint64 kLullSeconds = 10;
/// A quiet hour has to begin even on a wall that is never left alone.
constexpr double kLongestPutOff = 120;

} // namespace

Scheduler::Scheduler(SettingsStore& store, EditRecorder& recorder, const Presets& presets, Clock clock)
    : m_store(store), m_recorder(recorder), m_presets(presets), m_clock(std::move(clock)) {
    connect(&presets, &Presets::changed, this, &Scheduler::read);
    connect(&store, &SettingsStore::changed, this, [this] {
        storeStaffChoice();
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
        (chosen.isEmpty() || m_presets.find(chosen) != nullptr)) {
        return {chosen, today(), true};
    }
    return {scheduled, today()};
}

Values Scheduler::valuesOf(const Turn& turn) const {
    return turn.preset.isEmpty() ? Values() : m_presets.require(turn.preset).choice().values;
}

void Scheduler::tick(const QDateTime& lastTouch) {
    const Turn turn = turnNow();
    if (turn == m_turn) {
        m_dueSince.reset();
        return;
    }
    m_dueSince = m_dueSince.value_or(m_clock.seconds());
    const bool isLull = !lastTouch.isValid() || std::abs(lastTouch.secsTo(m_clock.localTime())) >= kLullSeconds;
    if (isLull || m_clock.seconds() - *m_dueSince >= kLongestPutOff) {
        logChangeTo(turn);
        bringIn(turn);
    }
}

void Scheduler::logChangeTo(const Turn& turn) const {
    if (turn.preset != m_turn.preset) {
        const QString cause = turn.byStaff ? "staff have chosen the preset " : "the schedule brings the preset ";
        qInfo().noquote() << (turn.preset.isEmpty() ? "the preset " + printable(m_turn.preset) + " has ended"
                                                    : cause + printable(turn.preset));
    }
}

void Scheduler::bringIn(const Turn& turn) {
    m_turn = turn;
    m_dueSince.reset();
    m_brought = valuesOf(turn);
    m_recorder.follow(
        {edits::ChoosePreset{turn.preset, m_brought}, turn.byStaff ? Lifetime::Today : Lifetime::WhileScheduled});
}

void Scheduler::catchUp() {
    if (const Turn turn = turnNow(); turn != m_turn) {
        bringIn(turn);
    }
}

/// Keeps the file in step with the settings, in which an edit or its undo may have ended, renamed or restored the
/// choice.
void Scheduler::storeStaffChoice() {
    const std::optional<Settings::Scheduled>& passing = m_store.settings().scheduled;
    if (passing && passing->byStaff && (!m_turn.byStaff || m_turn.preset != passing->preset)) {
        const QJsonObject choice{{"format", 1},
                                 {"day", today().toString(Qt::ISODate)},
                                 {"instead_of", m_schedule.presetAt(m_clock.localTime())},
                                 {"preset", passing->preset}};
        m_store.folder().write(StateFolder::kToday, QJsonDocument(choice).toJson());
        m_turn = {passing->preset, today(), true};
        m_brought = valuesOf(turnNow());
    } else if (!passing && m_turn.byStaff) {
        m_store.folder().remove(StateFolder::kToday);
        m_turn = turnNow();
        m_brought = valuesOf(m_turn);
    }
}

void Scheduler::chooseForToday(const edits::ChoosePreset& preset) {
    catchUp();
    logChangeTo({preset.name, today(), true});
    m_recorder.follow({preset, Lifetime::Today});
    if (const QString scheduled = m_schedule.presetAt(m_clock.localTime());
        preset.name == (scheduled.isEmpty() ? m_store.settings().saved.preset : scheduled)) {
        resume();
    }
}

void Scheduler::resume() {
    m_store.folder().remove(StateFolder::kToday);
    logChangeTo(turnNow());
    bringIn(turnNow());
}

bool Scheduler::isOverruled() const {
    return m_turn.byStaff || (!m_turn.preset.isEmpty() && !m_store.settings().scheduled);
}

void requireScheduledPresets(QStringList entries, const Settings& settings, const Presets& presets) {
    const QStringList inForce = settings[keys::kScheduledPresets];
    if (entries == inForce) {
        return;
    }
    entries.removeIf([&](const QString& entry) { return inForce.contains(entry); });
    if (const QStringList faults = PresetSchedule(entries, presets).faults(); !faults.isEmpty()) {
        throw BadInput(faults.front());
    }
}

} // namespace gravwall
