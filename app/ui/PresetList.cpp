#include "app/ui/PresetList.h"

#include "app/control/PresetSummary.h"
#include "app/ui/Attempt.h"

namespace gravwall {
namespace {

PresetEntry entryFor(const Preset& preset, const Settings& now, const edits::ChoosePreset& choice) {
    const bool inUse = Presets::folded(choice.name) == Presets::folded(now.preset());
    return {.name = preset.name,
            .description = preset.description,
            .changes = changesOf(choice, now),
            .builtIn = preset.builtIn,
            .hasIdle = preset.hasIdle(),
            .inUse = inUse,
            .scheduled = inUse && sourceOfPreset(now) == PresetSource::Schedule,
            .forToday = inUse && sourceOfPreset(now) == PresetSource::Staff};
}

/// An entry that has no file.
Preset standInFor(const QString& name, const QString& description) {
    return {.name = name, .description = description, .file = {}, .builtIn = true, .values = {}};
}

} // namespace

PresetList::PresetList(Operation& operation)
    : m_store(operation.control().store), m_presets(operation.control().presets),
      m_library(operation.control().library), m_access(operation.access()), m_previews(operation.control().previews) {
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
    const Settings& now = m_store.settings();
    if (index > std::ssize(m_presets.all())) {
        return m_previews.urlOf(now.lasting());
    }
    return m_previews.urlOf(previewedWith(index < 1 ? edits::ChoosePreset() : at(index).choice(), now));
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

QString PresetList::update(int index, bool withIdle) {
    return attempt([&] { m_library.update(m_access.role(), at(index), withIdle); });
}

QString PresetList::rename(int index, const QString& name) {
    return attempt([&] { m_library.rename(m_access.role(), at(index), name); });
}

QString PresetList::remove(int index) {
    return attempt([&] { m_library.remove(m_access.role(), at(index)); });
}

} // namespace gravwall
