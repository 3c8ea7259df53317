#pragma once

#include "app/settings/PresetSchedule.h"
#include "app/settings/SettingsStore.h"
#include "app/show/Director.h"

namespace gravwall {

/// Brings the scheduled presets into force, between visitors where it can, and the staff's choice for today. Neither
/// touches what is saved. What somebody chooses wins until the schedule asks for something else, or the day ends.
class Scheduler : public QObject {
public:
    Scheduler(SettingsStore& store, const Presets& presets, const Director& director, Clock clock);

    /// Call several times a second.
    void tick();
    /// By its name, which is empty for none. It outlasts a restart.
    void chooseForToday(const QString& preset);
    /// A preset, or none, has been chosen and saved.
    void giveWay();
    /// Forgets all that has been chosen over the schedule.
    void resume();
    /// Somebody is changing these. Returns those that are not the scheduled preset's alone.
    [[nodiscard]] Values takeChanges(Values values);
    /// A change is undone, before which this was in force. It is so again, if its time is not over.
    void restore(const std::optional<Settings::Scheduled>& earlier);

    /// Whether resume() would change the preset.
    [[nodiscard]] bool isOverruled() const;
    [[nodiscard]] const PresetSchedule& schedule() const { return m_schedule; }
    /// Throws BadInput if an entry that is new among these names no preset.
    void check(QStringList entries) const;

private:
    /// What is due. Each day has a turn of its own.
    struct Turn {
        QString preset{};
        QDate day{}; ///< Invalid if nothing is due.
        bool byStaff = false;

        bool operator==(const Turn&) const = default;
    };

    void read();
    [[nodiscard]] QDate today() const;
    [[nodiscard]] Turn turnNow() const;
    [[nodiscard]] Values valuesOf(const Turn& turn) const;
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
