#include "app/control/Scheduler.h"

#include "app/base/Errors.h"
#include "app/base/Wording.h"
#include "app/settings/keys/HoursKeys.h"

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
    const QString due = turnNow().first;
    if (m_store.settings().scheduled && due == m_turn.first && m_presets.require(due).allValues() != m_brought) {
        m_turn.second = {}; // Its file has been edited, so it is brought in anew.
    }
}

Scheduler::Turn Scheduler::turnNow() const {
    const QDateTime now = m_clock.localTime();
    const QString preset = m_schedule.presetAt(now);
    return {preset, preset.isEmpty() ? QDate() : now.date()};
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
    const QString& preset = turn.first;
    if (preset != m_turn.first) {
        qInfo().noquote() << (preset.isEmpty() ? "the scheduled preset has ended"
                                               : "the schedule brings the preset " + printable(preset));
    }
    m_turn = turn;
    m_dueSince.reset();
    m_brought = preset.isEmpty() ? Values() : m_presets.require(preset).allValues();
    m_store.replaceScheduled(preset.isEmpty() ? std::nullopt : std::optional(Settings::Scheduled{preset, m_brought}));
}

void Scheduler::giveWay() {
    m_turn = turnNow();
    m_store.replaceScheduled({});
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
