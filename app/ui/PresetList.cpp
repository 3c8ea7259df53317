#include "app/ui/PresetList.h"

#include "app/core/settings/Pages.h"
#include "app/ui/Attempt.h"

namespace gravwall {
namespace {

QVariantMap entryFor(const Preset& preset, const Settings& now, const edits::ChoosePreset& choice) {
    const Settings chosen = apply(now, {choice});
    QStringList changes; // Idle behaviour comes first, because nothing on the glass shows that it has changed.
    for (const Setting& row : SettingsTable::rows()) {
        if (chosen.value(row) != now.value(row)) {
            changes.insert(row.inPresets == InPresets::OnRequest ? 0 : changes.size(),
                           row.page == Page::Edges ? titleOf(row.page) : translated(row.label));
        }
    }
    changes.removeDuplicates();
    const bool inUse = Presets::folded(choice.name) == Presets::folded(now.preset());
    return {{"name", preset.name},
            {"builtIn", preset.builtIn},
            {"description", preset.description},
            {"inUse", inUse},
            {"scheduled", inUse && now.scheduled && !now.scheduled->byStaff},
            {"forToday", inUse && now.scheduled && now.scheduled->byStaff},
            {"changes", changes.join(", ")}};
}

/// An entry that has no file.
Preset standInFor(const QString& name, const QString& description) {
    return {.name = name, .description = description, .file = {}, .builtIn = true, .values = {}};
}

} // namespace

PresetList::PresetList(Operation& operation, bool safeMode) : m_operation(operation), m_safeMode(safeMode) {
    connect(&m_control.store, &SettingsStore::changed, this, &PresetList::changed);
    connect(&m_control.presets, &Presets::changed, this, &PresetList::changed);
}

QVariantList PresetList::entries() const {
    const Settings& settings = m_control.settings();
    QVariantList list{entryFor(
        standInFor(tr("Your own settings"), tr("The wall as it has been set, with no preset over it.")), settings, {})};
    for (const Preset& preset : m_control.presets.all()) {
        list.append(entryFor(preset, settings, preset.choice()));
    }
    if (std::ranges::none_of(list, [](const QVariant& entry) { return entry.toMap()["inUse"].toBool(); })) {
        list.append(entryFor(standInFor(tr("%1 (deleted)").arg(settings.preset()),
                                        tr("Its file has gone, but its values are still in force.")),
                             settings, {settings.preset(), settings.presetValues()}));
    }
    return list;
}

QUrl PresetList::previewOf(int index) {
    Settings chosen = m_control.settings().lasting();
    if (index <= std::ssize(m_control.presets.all())) {
        chosen = index < 1 ? gravwall::apply(chosen, {edits::LeavePreset()}) : at(index).appliedTo(chosen);
    }
    // A file may be what brought the wall down.
    return m_previews.urlOf(chosen, m_safeMode ? SceneryOrder() : SceneryOrder::from(chosen, m_control.sources()));
}

const Preset& PresetList::at(int index) const {
    const std::vector<Preset>& presets = m_control.presets.all();
    if (index < 1 || index > std::ssize(presets)) {
        throw BadInput(tr("That preset is no longer there."));
    }
    return presets[index - 1];
}

QString PresetList::apply(int index) {
    const Role role = m_operation.access().role();
    return attempt([&] { index == 0 ? m_control.library.leave(role) : m_control.library.choose(role, at(index)); });
}

QString PresetList::save(const QString& name, bool withIdle) {
    return attempt([&] { m_control.library.save(m_operation.access().role(), name, withIdle); });
}

QString PresetList::rename(int index, const QString& name) {
    return attempt([&] { m_control.library.rename(m_operation.access().role(), at(index), name); });
}

QString PresetList::remove(int index) {
    return attempt([&] { m_control.library.remove(m_operation.access().role(), at(index)); });
}

} // namespace gravwall
