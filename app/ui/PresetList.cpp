#include "app/ui/PresetList.h"

#include "app/settings/Pages.h"
#include "app/settings/keys/LookKeys.h"
#include "app/ui/Attempt.h"

namespace gravwall {
namespace {

QVariantMap entryFor(const QString& name, bool builtIn, const Settings& now, const Choices& choices) {
    Settings chosen = now.lasting();
    chosen.saved = choices;
    QStringList pages;
    QStringList changes; // Idle behaviour comes first, because nothing on the glass shows that it has changed.
    for (const Setting& row : SettingsTable::rows()) {
        if (chosen.value(row) != now.value(row)) {
            pages.append(titleOf(row.page));
            changes.insert(row.inPresets == InPresets::OnRequest ? 0 : changes.size(),
                           row.page == Page::Edges ? pages.back() : translated(row.label));
        }
    }
    pages.removeDuplicates();
    changes.removeDuplicates();
    return {{"name", name},
            {"builtIn", builtIn},
            {"palette", chosen[keys::kPalette]},
            {"inUse", choices.preset == now.preset()},
            {"pages", pages.join(", ")},
            {"changes", changes.join(", ")}};
}

} // namespace

PresetList::PresetList(Control& control) : m_control(control) {
    connect(&control, &Control::changed, this, &PresetList::changed);
}

QVariantList PresetList::entries() const {
    const Settings& settings = m_control.settings();
    QVariantList list{entryFor(tr("Your own settings"), true, settings, {.own = settings.saved.own})};
    for (const Preset& preset : m_control.presets().all()) {
        QVariantMap entry = entryFor(preset.name, preset.builtIn, settings, preset.appliedTo(settings));
        entry["description"] = preset.description;
        list.append(entry);
    }
    // Its file has been deleted or renamed, but its values are still in force.
    if (std::ranges::none_of(list, [](const QVariant& entry) { return entry.toMap()["inUse"].toBool(); })) {
        list.append(entryFor(tr("%1 (deleted)").arg(settings.saved.preset), true, settings, settings.saved));
    }
    return list;
}

const Preset& PresetList::at(int index) const {
    const std::vector<Preset>& presets = m_control.presets().all();
    if (index < 1 || index > std::ssize(presets)) {
        throw BadInput(tr("That preset is no longer there."));
    }
    return presets[index - 1];
}

QString PresetList::apply(int index) {
    const Role role = m_control.access().role();
    return attempt([&] { index == 0 ? m_control.leavePreset(role) : m_control.choosePreset(role, at(index)); });
}

QString PresetList::save(const QString& name, bool withIdle) {
    return attempt([&] { m_control.savePreset(m_control.access().role(), name, withIdle); });
}

QString PresetList::rename(int index, const QString& name) {
    return attempt([&] { m_control.renamePreset(m_control.access().role(), at(index), name); });
}

QString PresetList::remove(int index) {
    return attempt([&] { m_control.removePreset(m_control.access().role(), at(index)); });
}

} // namespace gravwall
