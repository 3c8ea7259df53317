#pragma once

#include "app/control/EditRecorder.h"
#include "app/core/settings/PresetSchedule.h"

namespace gravwall {

/// Brings the scheduled presets into force, between visitors where it can, and the staff's choice for today. Neither
/// touches what is saved. What somebody chooses wins until the schedule asks for something else, or the day ends.
class Scheduler : public QObject {
public:
    Scheduler(SettingsStore& store, EditRecorder& recorder, const Presets& presets, Clock clock);

    /// Call several times a second. `lastTouch` is invalid if nobody has touched the wall.
    void tick(const QDateTime& lastTouch);
    /// Brings in at once what is due, so that a preset which is chosen next wins over it.
    void catchUp();
    /// An empty name chooses no preset. The choice outlasts a restart.
    void chooseForToday(const edits::ChoosePreset& preset);
    /// Forgets all that has been chosen over the schedule.
    void resume();

    /// Whether resume() would change the preset.
    [[nodiscard]] bool isOverruled() const;
    [[nodiscard]] const PresetSchedule& schedule() const { return m_schedule; }
    /// What the clock that the schedule goes by reads.
    [[nodiscard]] QDateTime localTime() const { return m_clock.localTime(); }

private:
    /// What is due. Each day has a turn of its own.
    struct Turn {
        QString preset{}; ///< Empty for none.
        QDate day{};
        bool byStaff = false;

        bool operator==(const Turn&) const = default;
    };

    void read();
    [[nodiscard]] QDate today() const;
    [[nodiscard]] Turn turnNow() const;
    [[nodiscard]] Values valuesOf(const Turn& turn) const;
    void logChangeTo(const Turn& turn) const;
    void bringIn(const Turn& turn);
    void storeStaffChoice();

    SettingsStore& m_store;
    EditRecorder& m_recorder;
    const Presets& m_presets;
    Clock m_clock;
    QStringList m_entries;
    PresetSchedule m_schedule;
    Turn m_turn;
    Values m_brought; ///< The values of the turn's preset, as its file had them.
    std::optional<double> m_dueSince;
};

/// Throws BadInput if one of the schedule's `entries` that is not in force yet names no preset.
void requireScheduledPresets(QStringList entries, const Settings& settings, const Presets& presets);

} // namespace gravwall
