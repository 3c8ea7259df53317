#pragma once

#include "app/settings/PresetSchedule.h"
#include "app/settings/SettingsStore.h"
#include "app/show/Director.h"

namespace gravwall {

/// Brings the scheduled presets into force, between visitors where it can. What somebody chooses meanwhile wins, until
/// the schedule asks for something else or the day ends.
class Scheduler : public QObject {
public:
    Scheduler(SettingsStore& store, const Presets& presets, const Director& director, Clock clock);

    /// Call several times a second.
    void tick();
    /// Somebody has chosen a preset, or none.
    void giveWay();
    /// Somebody is changing these. Returns those that are not the scheduled preset's alone.
    [[nodiscard]] Values takeChanges(Values values);

    [[nodiscard]] const PresetSchedule& schedule() const { return m_schedule; }
    /// Throws BadInput if an entry that is new among these names no preset.
    void check(QStringList entries) const;

private:
    /// The schedule's answer, and the day on which it gave it.
    using Turn = std::pair<QString, QDate>;

    void read();
    [[nodiscard]] Turn turnNow() const;
    [[nodiscard]] bool isBetweenVisitors() const;
    void bringIn(const Turn& turn);

    SettingsStore& m_store;
    const Presets& m_presets;
    const Director& m_director;
    Clock m_clock;
    QStringList m_entries;
    PresetSchedule m_schedule;
    Turn m_turn;
    Values m_brought; ///< As the preset's file had them.
    std::optional<double> m_dueSince;
};

} // namespace gravwall
