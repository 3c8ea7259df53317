#include "app/control/EditRecorder.h"

#include "app/control/FirstSetUp.h"

namespace gravwall {
namespace {

/// Only the glass can be cut off by a change, so only its changes have to be confirmed.
Edit lastingEdit(Role role, const Edit::Action& action) {
    return {action, role == Role::Operator ? Lifetime::OnTrial : Lifetime::Saved};
}

} // namespace

EditRecorder::EditRecorder(SettingsStore& store, Clock clock) : m_store(store), m_clock(std::move(clock)) {
    connect(&store, &SettingsStore::savedFileEdited, this, [this](const Choices& before, const Choices& after) {
        const QString what = tr("the edit of %1").arg(StateFolder::kSaved);
        m_history.record({what, {.saved = before}, {.saved = after}}, UndoGroup::New);
    });
}

void EditRecorder::tick() {
    if (!m_store.settings().onTrial.isEmpty() && m_clock.seconds() >= m_trialEnds) {
        qInfo("a change on trial was not confirmed, and has lapsed");
        follow({edits::EndTrial{.keep = false}});
    }
}

void EditRecorder::takeStep(Role role, const Edit::Action& action, History::Step step, UndoGroup group) {
    keepSetUpDue(role, m_store);
    const Edit edit = lastingEdit(role, action);
    step.before = m_store.settings();
    step.after = apply(step.before, edit);
    m_history.record(std::move(step), group); // First, since those who hear of the change ask what can be undone.
    bringIntoForce(edit);
}

void EditRecorder::takeBack(Role role, const Edit::Action& action) {
    bringIntoForce(lastingEdit(role, action));
}

void EditRecorder::follow(const Edit& edit) {
    m_history.rebase(edit);
    m_store.take(edit);
}

void EditRecorder::bringIntoForce(const Edit& edit) {
    const Values onTrial = m_store.settings().onTrial;
    m_store.take(edit);
    if (m_store.settings().onTrial != onTrial) {
        m_trialEnds = m_clock.seconds() + kTrialSeconds;
    }
    emit historyChanged();
}

Settings EditRecorder::outcomeOf(Role role, const Edit::Action& action) const {
    return apply(m_store.settings(), lastingEdit(role, action));
}

} // namespace gravwall
