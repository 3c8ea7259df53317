#include "app/control/PresetLibrary.h"

#include "app/control/Rights.h"
#include "app/core/base/Errors.h"

namespace gravwall {
namespace {

void requireOwnPreset(const Preset& preset) {
    if (preset.builtIn) {
        throw BadInput(PresetLibrary::tr("Only your own presets can be changed."));
    }
}

} // namespace

void PresetLibrary::choose(Role role, const Preset& preset) {
    require(role, Verb::ChoosePreset);
    switchPreset(role, tr("choosing the preset %1").arg(preset.name), preset.choice());
}

void PresetLibrary::leave(Role role) {
    require(role, Verb::LeavePreset);
    switchPreset(role, tr("leaving the preset %1").arg(m_store.settings().preset()), {});
}

void PresetLibrary::switchPreset(Role role, const QString& what, const edits::ChoosePreset& preset) {
    if (role == Role::Staff) {
        m_scheduler.chooseForToday(preset);
        return;
    }
    m_scheduler.catchUp();
    if (role == Role::ShowControl) {
        // Cues in a row are one step, or a show would push the operator's own changes out of reach.
        m_recorder.takeStep(role, preset, {tr("the presets that OSC has chosen")}, UndoGroup::Previous);
    } else {
        m_recorder.takeStep(role, preset, {what});
    }
    m_store.folder().remove(StateFolder::kToday); // The staff's choice may be waiting for a scheduled preset to end.
}

void PresetLibrary::save(Role role, const QString& name, bool withIdle) {
    require(role, Verb::SavePreset);
    m_presets.save(name, m_store.settings(), withIdle);
}

void PresetLibrary::update(Role role, const Preset& preset, bool withIdle) {
    require(role, Verb::ChangePreset);
    requireOwnPreset(preset);
    m_presets.update(preset, m_store.settings(), withIdle);
}

void PresetLibrary::requireChangeable(const Preset& preset) const {
    requireOwnPreset(preset);
    if (m_scheduler.schedule().names(preset)) {
        throw BadInput(tr("The schedule uses this preset. Take it out of the schedule first."));
    }
}

void PresetLibrary::rename(Role role, const Preset& preset, const QString& name) {
    require(role, Verb::ChangePreset);
    requireChangeable(preset);
    const QString before = preset.name;
    m_presets.rename(preset, name);
    m_recorder.follow({edits::RenamePreset{before, m_presets.require(name).name}});
}

void PresetLibrary::remove(Role role, const Preset& preset) {
    require(role, Verb::ChangePreset);
    requireChangeable(preset);
    m_presets.remove(preset);
}

} // namespace gravwall
