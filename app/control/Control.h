#pragma once

#include "app/control/Access.h"
#include "app/control/Faults.h"
#include "app/control/Limits.h"
#include "app/control/Scheduler.h"
#include "app/input/Calibrations.h"
#include "app/settings/Presets.h"
#include "app/settings/SettingsStore.h"
#include "app/settings/Tokens.h"
#include "app/show/SceneryLoader.h"
#include "app/transfer/LastImport.h"

namespace gravwall {

/// The one way to change the running wall. A door parses a request and calls a verb; all rules are here.
class Control : public QObject {
    Q_OBJECT

public:
    Control(SettingsStore& store, Director& director, const Backend& backend, Clock clock);

    /// Call several times a second.
    void tick();

    /// Saves at once, and calls `done` from the event loop with why that has failed, or nothing. If `file`
    /// names one of the state folder, only a failure to save that one counts.
    void whenSaved(const std::function<void(const QString& failure)>& done, const QString& file = {});

    // The verbs. Each does all of its work, or throws BadInput with a message for the operator and does none.
    // These three make the edits Choose, Merge and Adjust. A null value unsets its key.
    void set(Role role, const Values& values, Gesture gesture = Gesture::Begins);
    void merge(Role role, const Values& values, Gesture gesture = Gesture::Begins);
    void adjust(Role role, const Values& values, Gesture gesture = Gesture::Begins);
    /// Lets the operator's file, or the default, decide again.
    void unset(Role role, const QStringList& keys);
    /// In force at once, but neither saved nor a step. It lasts until the setting or the preset is chosen anew.
    void setLive(Role role, const Values& values);
    /// The valid value for setLive().
    [[nodiscard]] QVariant checkedLive(Role role, const Setting& setting, const QVariant& value) const;
    /// Throws Conflict if `meantStep` is not the id of undoableStep().
    void undo(Role role, std::optional<qint64> meantStep = {});
    void endTrial(Role role, bool keep);

    // These three wait for the disk, to rename files. They also throw Failure.
    /// Forgets the saved settings, the PINs, the tokens and the calibration. Only the settings come back with undo.
    void factoryReset(Role role);
    /// The saved settings become the archive's. Its presets and pictures join the wall's, and replace their namesakes.
    /// A web remote that is on stays as it is. Returns what has become of the settings, in words.
    QStringList import(Role role, const Unpacked& unpacked, const QStringList& with = {});
    /// The latest, also when it is not the last step. Returns a message for each file that stays or is kept aside.
    /// If an undo was cut short, it only reports that one's end.
    QStringList undoImport(Role role);

    // What staff choose with these two lasts for today, and leaves the saved settings alone.
    void choosePreset(Role role, const Preset& preset);
    void leavePreset(Role role);
    /// Ends a hold, the staff's choice, and any other preset that was chosen over the scheduled one.
    void followCalendar(Role role);
    void savePreset(Role role, const QString& name, bool withIdle);
    void renamePreset(Role role, const Preset& preset, const QString& name);
    void removePreset(Role role, const Preset& preset);

    /// Gives the picture or the obstacle a file, a text or neither. A wall's first picture turns refill on.
    void show(Role role, const keys::PlacedKeys& placed, const QString& file, const QString& text);
    /// A drag and the pinch that continues it are one step.
    void place(Role role, const keys::PlacedKeys& placed, QPointF centre, std::optional<double> size, Gesture gesture);
    void draw(Role role, const Stroke& stroke);

    /// Throws BadInput if a setting or a preset names that one of the wall's pictures, which must then stay.
    void requireUnused(const QString& picture) const;

    void setPin(Role role, const QString& digits);
    void removePin(Role role);
    void setStaffPin(Role role, const QString& digits);
    void removeStaffPin(Role role);
    /// It is made if there is none.
    QByteArray token(Role role, TokenKind kind);
    void renewToken(Role role, TokenKind kind);
    /// Until it is ended.
    void hold(Role role, Hold hold);
    /// Until the clock next reads that time. Then the hours count again.
    void stayOpen(Role role, QTime until);
    /// Until early the next morning. It also closes the staff's page or the panel, which would keep the wall awake.
    void closeForToday(Role role);
    void scatter(Role role);
    void clean(Role role, int seconds = Access::kUsualCleaningSeconds);
    /// The first set-up has been begun or skipped, and is not offered again.
    void noteSetUp(Role role);
    void calibrate(Role role);
    void restart(Role role);
    void quit(Role role);

    [[nodiscard]] const Settings& settings() const { return m_store.settings(); }
    [[nodiscard]] const Presets& presets() const { return m_presets; }
    [[nodiscard]] const PresetSchedule& schedule() const { return m_scheduler.schedule(); }
    [[nodiscard]] const Limits& limits() const { return m_limits; }
    [[nodiscard]] SceneryLoader& scenery() { return m_scenery; }
    [[nodiscard]] const SettingsSources& sources() const { return m_store.sources(); }
    [[nodiscard]] TokenPair tokens() const { return m_tokens.pair(); }
    [[nodiscard]] Access& access() { return m_access; }
    [[nodiscard]] const Access& access() const { return m_access; }
    [[nodiscard]] Calibrations& calibrations() { return m_calibrations; }

    /// Its first set-up is still to be offered.
    [[nodiscard]] bool isNew() const;
    /// Why that role cannot change the setting, or empty.
    [[nodiscard]] QString whyLocked(Role role, const Setting& setting) const;
    /// It has been changed, and the wall reads it only when it starts.
    [[nodiscard]] bool awaitsRestart(const Setting& setting) const;
    /// None once it has run out.
    [[nodiscard]] TimedHold held() const;
    [[nodiscard]] bool followsCalendar() const { return held().hold == Hold::None && !m_scheduler.isOverruled(); }
    [[nodiscard]] bool onTrial() const { return !settings().onTrial.isEmpty(); }
    /// What undo would take back, or null. It skips a step that would bring back a picture or a scheduled preset that
    /// has been deleted since.
    [[nodiscard]] const History::Step* undoableStep() const;
    /// The name of that step, or empty.
    [[nodiscard]] QString undoable() const;
    /// Why that role may not take it back, or empty.
    [[nodiscard]] QString whyCannotUndo(Role role) const;
    [[nodiscard]] QString saveFailure() const { return m_store.folder().saveFailure(); }
    [[nodiscard]] Faults faults() const;
    [[nodiscard]] QStringList remarks() const;
    [[nodiscard]] QStringList overriddenEdits() const { return m_store.overriddenEdits(); }

signals:
    /// Any of the above may have.
    void changed();
    void calibrationRequested();
    void restartRequested();
    void quitRequested();

private:
    /// The values in their proper form, without those that the role cannot change and has only written back.
    [[nodiscard]] Values checked(Role role, const Values& values) const;
    /// The name of the step that changes these values.
    [[nodiscard]] QString nameOfChange(const Values& values) const;
    [[nodiscard]] bool bringsBackDeleted(const Settings& earlier) const;
    void putOnHold(const TimedHold& hold);
    /// A change from afar, before anyone has been at the glass, does not make it an old wall.
    void keepSetUpDue(Role role);
    void ensureTokens();
    void recallImport();
    void requireUnlocked(Role role, const Setting& setting) const;
    void switchPreset(Role role, const QString& what, const edits::ChoosePreset& preset);
    void requireChangeable(const Preset& preset) const;
    void takeStep(Role role, const Edit::Action& action, History::Step step, Gesture gesture = Gesture::Begins);

    SettingsStore& m_store;
    Director& m_director;
    Clock m_clock;
    Settings m_atStart;
    Limits m_limits;
    Presets m_presets;
    SettingsEditor m_editor;
    Scheduler m_scheduler;
    Pin m_pin;
    Tokens m_tokens;
    Access m_access;
    Calibrations m_calibrations;
    SceneryLoader m_scenery;
    LastImport m_lastImport;
};

} // namespace gravwall
