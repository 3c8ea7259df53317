#include "app/control/SettingsEditor.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

/// Only the glass can be cut off by a change, so only its changes have to be confirmed.
Edit lastingEdit(Role role, const Edit::Action& action) {
    return {action, role == Role::Operator ? Lifetime::OnTrial : Lifetime::Saved};
}

} // namespace

SettingsEditor::SettingsEditor(SettingsStore& store, Clock clock) : m_store(store), m_clock(std::move(clock)) {
    connect(&store, &SettingsStore::savedFileEdited, this, [this](const Choices& before, const Choices& after) {
        const QString what = QCoreApplication::translate("SettingsEditor", "the edit of %1").arg(StateFolder::kSaved);
        m_history.record({what, {.saved = before}, {.saved = after}}, Gesture::Begins);
    });
}

void SettingsEditor::tick() {
    if (!m_store.settings().onTrial.isEmpty() && m_clock.seconds() >= m_trialEnds) {
        qInfo("a change on trial was not confirmed, and has lapsed");
        follow({edits::EndTrial{.keep = false}});
    }
}

void SettingsEditor::takeStep(Role role, const Edit::Action& action, History::Step step, Gesture gesture) {
    const Edit edit = lastingEdit(role, action);
    step.before = m_store.settings();
    step.after = apply(step.before, edit);
    m_history.record(std::move(step), gesture); // First, since those who hear of the change ask what can be undone.
    bringIntoForce(edit);
}

void SettingsEditor::takeBack(Role role, const Edit::Action& action) {
    bringIntoForce(lastingEdit(role, action));
}

void SettingsEditor::follow(const Edit& edit) {
    m_history.rebase(edit);
    m_store.take(edit);
}

void SettingsEditor::bringIntoForce(const Edit& edit) {
    const Values onTrial = m_store.settings().onTrial;
    m_store.take(edit);
    if (m_store.settings().onTrial != onTrial) {
        m_trialEnds = m_clock.seconds() + kTrialSeconds;
    }
}

} // namespace gravwall
