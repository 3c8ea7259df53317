#include "app/control/Undo.h"

#include "app/control/Rights.h"
#include "app/control/Scheduler.h"
#include "app/core/base/Errors.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QFileInfo>

namespace gravwall {
namespace {

/// Only the wall's own folders are looked into, since a share or a drive elsewhere could hold the wall up.
void requirePicture(const QString& name, Settings::Origin origin, const SettingsSources& sources) {
    if (const QString path = findPicture(name, foldersFor(origin, sources));
        path.startsWith(sources.stateFolder + "/") && !QFileInfo::exists(path)) {
        throw BadInput(path + " has been deleted");
    }
}

} // namespace

bool Undo::bringsBackDeleted(const Settings& earlier) const try {
    for (const auto& [layer, origin] : {std::pair(&Choices::own, Settings::Origin::Saved),
                                        std::pair(&Choices::presetValues, Settings::Origin::Preset)}) {
        for (const Setting& row : SettingsTable::rows()) {
            const QString name = row.namesPicture ? (earlier.saved.*layer).value(row.key).toString() : QString();
            if (!name.isEmpty() && name != (settings().saved.*layer).value(row.key).toString()) {
                requirePicture(name, origin, m_store.sources());
            }
        }
    }
    requireScheduledPresets(earlier[keys::kScheduledPresets], settings(), m_presets);
    return false;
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
    if (step->isImport() && !may(role, Verb::Transfer)) {
        return tr("An import can be undone only at the wall or by a command.");
    }
    const Settings earlier = apply(settings(), {step->undoing()});
    for (const Setting& row : SettingsTable::rows()) {
        if (role < row.changedBy && earlier.saved.own.value(row.key) != settings().saved.own.value(row.key)) {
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
