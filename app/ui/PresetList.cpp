#include "app/ui/PresetList.h"

#include "app/core/settings/Pages.h"
#include "app/ui/Attempt.h"

namespace gravwall {
namespace {

PresetEntry entryFor(const Preset& preset, const Settings& now, const edits::ChoosePreset& choice) {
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
    return {.name = preset.name,
            .description = preset.description,
            .changes = changes.join(", "),
            .builtIn = preset.builtIn,
            .inUse = inUse,
            .scheduled = inUse && now.scheduled && !now.scheduled->byStaff,
            .forToday = inUse && now.scheduled && now.scheduled->byStaff};
}

/// An entry that has no file.
Preset standInFor(const QString& name, const QString& description) {
    return {.name = name, .description = description, .file = {}, .builtIn = true, .values = {}};
}

} // namespace

PresetList::PresetList(Operation& operation, bool safeMode)
    : m_store(operation.control().store), m_presets(operation.control().presets),
      m_library(operation.control().library), m_access(operation.access()), m_safeMode(safeMode) {
    connect(&m_store, &SettingsStore::changed, this, &PresetList::changed);
    connect(&m_presets, &Presets::changed, this, &PresetList::changed);
}

QList<PresetEntry> PresetList::entries() const {
    const Settings& settings = m_store.settings();
    QList<PresetEntry> list{entryFor(
        standInFor(tr("Your own settings"), tr("The wall as it has been set, with no preset over it.")), settings, {})};
    for (const Preset& preset : m_presets.all()) {
        list.append(entryFor(preset, settings, preset.choice()));
    }
    if (std::ranges::none_of(list, &PresetEntry::inUse)) {
        list.append(entryFor(standInFor(tr("%1 (deleted)").arg(settings.preset()),
                                        tr("Its file has gone, but its values are still in force.")),
                             settings, {settings.preset(), settings.presetValues()}));
    }
    return list;
}

QUrl PresetList::previewOf(int index) {
    Settings chosen = m_store.settings().lasting();
    if (index <= std::ssize(m_presets.all())) {
        chosen = index < 1 ? gravwall::apply(chosen, {edits::LeavePreset()}) : at(index).appliedTo(chosen);
    }
    // Safe mode reads no pictures, since one of them may have caused the crashes.
    return m_previews.urlOf(chosen, m_safeMode ? SceneryOrder() : SceneryOrder::from(chosen, m_store.sources()));
}

const Preset& PresetList::at(int index) const {
    const std::vector<Preset>& presets = m_presets.all();
    if (index < 1 || index > std::ssize(presets)) {
        throw BadInput(tr("That preset is no longer there."));
    }
    return presets[index - 1];
}

QString PresetList::apply(int index) {
    const Role role = m_access.role();
    return attempt([&] { index == 0 ? m_library.leave(role) : m_library.choose(role, at(index)); });
}

QString PresetList::save(const QString& name, bool withIdle) {
    return attempt([&] { m_library.save(m_access.role(), name, withIdle); });
}

QString PresetList::rename(int index, const QString& name) {
    return attempt([&] { m_library.rename(m_access.role(), at(index), name); });
}

QString PresetList::remove(int index) {
    return attempt([&] { m_library.remove(m_access.role(), at(index)); });
}

} // namespace gravwall
