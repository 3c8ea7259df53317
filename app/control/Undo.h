#pragma once

#include "app/control/EditRecorder.h"
#include "app/core/settings/Presets.h"

#include <QCoreApplication>

namespace gravwall {

/// The verb that takes back the latest step, and what can be said of it beforehand.
class Undo {
    Q_DECLARE_TR_FUNCTIONS(Undo)

public:
    Undo(const SettingsStore& store, EditRecorder& recorder, const Presets& presets)
        : m_store(store), m_recorder(recorder), m_presets(presets) {}

    /// Throws BadInput; and Conflict if `meantStep` is not the id of nextStep().
    void takeBack(Role role, std::optional<qint64> meantStep = {});

    /// What would be taken back, or null. A step is skipped if it would bring back a picture or a scheduled preset that
    /// has been deleted since.
    [[nodiscard]] const History::Step* nextStep() const;
    /// The name of that step, or empty.
    [[nodiscard]] QString nameOfNext() const;
    /// Why that role may not take it back, or empty.
    [[nodiscard]] QString whyRefused(Role role) const;

private:
    [[nodiscard]] const Settings& settings() const { return m_store.settings(); }
    [[nodiscard]] bool bringsBackDeleted(const Settings& earlier) const;

    const SettingsStore& m_store;
    EditRecorder& m_recorder;
    const Presets& m_presets;
};

} // namespace gravwall
