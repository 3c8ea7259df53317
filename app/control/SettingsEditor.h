#pragma once

#include "app/control/EditRecorder.h"
#include "app/control/Limits.h"
#include "app/core/settings/Presets.h"
#include "app/core/settings/Stroke.h"

namespace gravwall {

/// The verbs that change settings. Each checks all of its values against the caller's rights and the machine's limits,
/// and then makes one Edit. It throws BadInput, with a message for the operator, before it changes anything.
class SettingsEditor {
    Q_DECLARE_TR_FUNCTIONS(SettingsEditor)

public:
    SettingsEditor(SettingsStore& store, EditRecorder& recorder, const Presets& presets, Limits limits)
        : m_store(store), m_recorder(recorder), m_presets(presets), m_limits(limits), m_atStart(store.settings()) {}

    // These three make the edits Choose, Merge and Adjust. A null value unsets its key.
    void set(Role role, const Values& values, UndoGroup group = UndoGroup::New);
    void merge(Role role, const Values& values, UndoGroup group = UndoGroup::New);
    void adjust(Role role, const Values& values, UndoGroup group = UndoGroup::New);
    /// Lets the operator's file, or the default, decide again.
    void unset(Role role, const QStringList& keys);
    /// The values are in force at once, but are not saved. Each lasts until its setting or a preset is chosen anew.
    void setLive(Role role, const Values& values);
    /// Returns the valid value for setLive().
    [[nodiscard]] QVariant checkedLive(Role role, const Setting& setting, const QVariant& value) const;
    void endTrial(Role role, bool keep);

    /// Makes the edit ShowSubject.
    void show(Role role, const keys::PlacedKeys& placed, const Values& values);
    /// A drag and the pinch that continues it are one step.
    void place(Role role, const keys::PlacedKeys& placed, QPointF centre, std::optional<double> size, UndoGroup group);
    void draw(Role role, const Stroke& stroke);

    [[nodiscard]] const Settings& settings() const { return m_store.settings(); }
    [[nodiscard]] const Limits& limits() const { return m_limits; }
    /// Why that role cannot change the setting, or empty.
    [[nodiscard]] QString whyLocked(Role role, const Setting& setting) const;
    void requireUnlocked(Role role, const Setting& setting) const;
    /// Whether the setting has been changed, although the wall reads it only when it starts.
    [[nodiscard]] bool awaitsRestart(const Setting& setting) const;
    [[nodiscard]] bool onTrial() const { return !settings().onTrial.isEmpty(); }

private:
    /// The values in their proper form, without those that the role cannot change and has only written back.
    [[nodiscard]] Values checked(Role role, const Values& values) const;
    /// The name of the step that changes these values.
    [[nodiscard]] QString nameOfChange(const Values& values) const;

    SettingsStore& m_store;
    EditRecorder& m_recorder;
    const Presets& m_presets;
    Limits m_limits;
    Settings m_atStart;
};

} // namespace gravwall
