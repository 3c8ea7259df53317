// The verb of Control that takes a step back, and what it says beforehand.
#include "app/base/Errors.h"
#include "app/control/Control.h"
#include "app/control/Rights.h"
#include "app/settings/keys/HoursKeys.h"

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

bool Control::bringsBackDeleted(const Settings& earlier) const try {
    for (const auto& [layer, origin] : {std::pair(&Choices::own, Settings::Origin::Saved),
                                        std::pair(&Choices::presetValues, Settings::Origin::Preset)}) {
        for (const Setting& row : SettingsTable::rows()) {
            const QString name = row.namesPicture ? (earlier.saved.*layer).value(row.key).toString() : QString();
            if (!name.isEmpty() && name != (settings().saved.*layer).value(row.key).toString()) {
                requirePicture(name, origin, sources());
            }
        }
    }
    if (earlier[keys::kScheduledPresets] != settings()[keys::kScheduledPresets]) {
        m_scheduler.check(earlier[keys::kScheduledPresets]);
    }
    return false;
} catch (const BadInput&) {
    return true;
}

const History::Step* Control::undoableStep() const {
    return m_editor.history().latest([&](const History::Step& step) {
        const Settings earlier = apply(settings(), {step.undoing()});
        return step.isImport || (earlier != settings() && !bringsBackDeleted(earlier));
    });
}

QString Control::undoable() const {
    const History::Step* step = undoableStep();
    return step == nullptr ? QString() : step->what;
}

QString Control::whyCannotUndo(Role role) const {
    const History::Step* step = undoableStep();
    if (step == nullptr) {
        return {};
    }
    if (step->isImport && role < Role::Operator) {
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

void Control::undo(Role role, std::optional<qint64> meantStep) {
    require(role, Role::Network);
    const History::Step* step = undoableStep();
    if (meantStep && (step == nullptr || step->id != *meantStep)) {
        throw Conflict(tr("Nothing was undone, because that is no longer the latest change.") +
                       (step == nullptr ? QString() : tr(" Undo would now take back %1.").arg(step->what)));
    }
    if (step == nullptr) {
        throw BadInput(tr("There is nothing to undo."));
    }
    if (const QString refusal = whyCannotUndo(role); !refusal.isEmpty()) {
        throw Forbidden(refusal);
    }
    if (step->isImport) {
        undoImport(role);
        return;
    }
    const edits::ApplyDiff undoing = step->undoing();
    m_editor.history().forgetFrom(step->id);
    m_editor.takeBack(role, undoing);
}

} // namespace gravwall
