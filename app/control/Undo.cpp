#include "app/control/Undo.h"

#include "app/control/DeletedPictures.h"
#include "app/control/Rights.h"
#include "app/control/Scheduler.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {

bool Undo::bringsBackDeleted(const Settings& earlier) const try {
    requireScheduledPresets(earlier[keys::kScheduledPresets], settings(), m_presets);
    return withoutDeletedPictures(earlier.saved, settings().saved, m_store.sources()) != earlier.saved;
} catch (const BadInput&) {
    return true;
}

const History::Step* Undo::nextStep() const {
    return m_recorder.history().latest([&](const History::Step& step) {
        const Settings earlier = apply(settings(), {step.undoing()});
        return step.isImport() || (earlier != settings() && !bringsBackDeleted(earlier));
    });
}

QString Undo::nameOfNext() const {
    const History::Step* step = nextStep();
    return step == nullptr ? QString() : step->what;
}

QString Undo::whyRefused(Role role) const {
    const History::Step* step = nextStep();
    if (step == nullptr) {
        return {};
    }
    if (step->isImport() && !may(role, Verb::Transfer) && !m_recorder.lastImportIsTokens()) {
        return tr("An import can be undone only at the wall or by a command.");
    }
    const Values earlier = apply(settings(), {step->undoing()}).saved.inForce();
    const Values present = settings().saved.inForce();
    for (const Setting& row : SettingsTable::rows()) {
        if (role < row.changedBy && earlier.value(row.key) != present.value(row.key)) {
            return tr("Undo would change %1. %2").arg(row.key, whyRoleCannotChange(role, row));
        }
    }
    return {};
}

void Undo::takeBack(Role role, std::optional<qint64> meantStep) {
    require(role, Verb::Undo);
    const History::Step* step = nextStep();
    if (meantStep && (step == nullptr || step->id != *meantStep)) {
        throw Conflict(tr("Nothing was undone, because that is no longer the latest change.") +
                       (step == nullptr ? QString() : tr(" Undo would now take back %1.").arg(step->what)));
    }
    if (step == nullptr) {
        throw BadInput(tr("There is nothing to undo."));
    }
    if (const QString refusal = whyRefused(role); !refusal.isEmpty()) {
        throw Forbidden(refusal);
    }
    if (step->isImport()) {
        std::function(step->undoImport)(role); // A copy, since the call forgets the step.
        return;
    }
    const edits::ApplyDiff undoing = step->undoing();
    m_recorder.history().forgetFrom(step->id);
    m_recorder.takeBack(role, undoing);
}

} // namespace gravwall
