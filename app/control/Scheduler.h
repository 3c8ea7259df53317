#pragma once

#include "app/control/SettingsEditor.h"
#include "app/settings/PresetSchedule.h"
#include "app/show/Director.h"

namespace gravwall {

/// Brings the scheduled presets into force, between visitors where it can, and the staff's choice for today. Neither
/// touches what is saved. What somebody chooses wins until the schedule asks for something else, or the day ends.
class Scheduler : public QObject {
public:
    Scheduler(SettingsStore& store, SettingsEditor& editor, const Presets& presets, const Director& director,
              Clock clock);

    /// Call several times a second.
    void tick();
    /// Brings in at once what is due, so that a preset which is chosen next wins over it.
    void catchUp();
    /// Its name is empty for none. The choice outlasts a restart.
    void chooseForToday(const edits::ChoosePreset& preset);
    /// Forgets all that has been chosen over the schedule.
    void resume();

    /// Whether resume() would change the preset.
    [[nodiscard]] bool isOverruled() const;
    [[nodiscard]] const PresetSchedule& schedule() const { return m_schedule; }
    /// Throws BadInput if an entry that is new among these names no preset.
    void check(QStringList entries) const;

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
    [[nodiscard]] bool isBetweenVisitors() const;
    void logChangeTo(const Turn& turn) const;
    void bringIn(const Turn& turn);
    void storeStaffChoice();

    SettingsStore& m_store;
    SettingsEditor& m_editor;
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
