#pragma once

#include "app/control/History.h"
#include "app/core/base/Clock.h"
#include "app/core/settings/SettingsStore.h"

namespace gravwall {

/// How long a change on trial waits to be confirmed.
inline constexpr int kTrialSeconds = 15;

/// Passes edits to the store, and keeps what apply() cannot: the history for undo, and the clock of a trial.
class EditRecorder : public QObject {
    Q_OBJECT

public:
    EditRecorder(SettingsStore& store, Clock clock);

    /// Lets a trial lapse. Call it several times a second.
    void tick();

    /// Makes a lasting change, which undo can take back. `step` gives its name, and how to undo it if it is an import.
    void takeStep(Role role, const Edit::Action& action, History::Step step, UndoGroup group = UndoGroup::New);
    /// Makes a lasting change that is itself an undo.
    void takeBack(Role role, const Edit::Action& action);
    /// Makes a change that no undo takes back, such as the schedule's.
    void follow(const Edit& edit);

    [[nodiscard]] History& history() { return m_history; }
    [[nodiscard]] const History& history() const { return m_history; }

    /// Whether the latest import was a restore over the network. Only the latest can be undone, so no step records it.
    [[nodiscard]] bool lastImportIsTokens() const { return m_lastImportIsTokens; }
    void setLastImportIsTokens(bool isTokens) { m_lastImportIsTokens = isTokens; }

    /// The settings that takeStep() or takeBack() would lead to.
    [[nodiscard]] Settings outcomeOf(Role role, const Edit::Action& action) const;

signals:
    /// Emitted after every step or undo, also one that leaves the settings as they were.
    void historyChanged();

private:
    void bringIntoForce(const Edit& edit);

    SettingsStore& m_store;
    Clock m_clock;
    History m_history;
    double m_trialEnds = 0;
    bool m_lastImportIsTokens = false;
};

} // namespace gravwall
