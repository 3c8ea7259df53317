#include "app/core/settings/SavedSettings.h"

#include "app/core/base/Errors.h"
#include "app/core/settings/SettingsTable.h"

namespace gravwall {
namespace {

const char* const kSavedComment = "Written by Gravwall's settings screen. It overrides the operator's file.";

bool isKnown(const QString& key) {
    return SettingsTable::find(key) != nullptr;
}

} // namespace

SavedSettings::SavedSettings(StateFolder& folder) : m_folder(folder) {
    std::optional<SettingsFile> previous;
    QString previousDamage;
    try {
        previous =
            folder.file(StateFolder::kPrevious).exists ? std::optional(read(StateFolder::kPrevious)) : std::nullopt;
    } catch (const BadInput& fault) {
        previousDamage = fault.message();
    }
    try {
        adopt(read(StateFolder::kSaved), previous.value_or(SettingsFile()));
    } catch (const BadInput& fault) {
        m_file = previous.value_or(SettingsFile());
        m_damage << fault.message() +
                        (previous ? "; using the copy from before the last save" : "; starting without saved settings");
        m_damagedNames << StateFolder::kSaved;
        if (!previousDamage.isEmpty()) {
            m_damage << previousDamage;
            m_damagedNames << StateFolder::kPrevious;
        }
    }
}

SettingsFile SavedSettings::read(const QString& name) const {
    const FileContents contents = m_folder.file(name);
    SettingsFile file = SettingsFile::parse(contents.require(), m_folder.pathOf(name));
    if (contents.exists && file.format < 1) {
        throw BadInput(m_folder.pathOf(name) +
                       ": the file is damaged, or was written by hand: its last line must be `format = 1`");
    }
    for (const Setting& row : SettingsTable::rows()) {
        if (row.changedBy == Role::Administrator && file.values.remove(row.key) > 0) {
            file.badValues.append(
                QString("%1: %2 is left out: only the operator's file can set it").arg(m_folder.pathOf(name), row.key));
        }
    }
    return file;
}

void SavedSettings::adopt(SettingsFile file, const SettingsFile& earlier) {
    // An unknown key is a newer release's, unless it has turned up in a file of ours since the last save.
    const bool hasTypo = file.format <= kSettingsFormat && earlier.format > 0 &&
                         std::ranges::any_of(file.foreign.keys(), [&](const QString& key) {
                             return !isKnown(key) && !earlier.foreign.contains(key);
                         });
    if (hasTypo) {
        m_damage = file.unknownKeys;
    }
    // A key with a bad value keeps its earlier one. A typo could be for any key, so then every missing key does.
    Values values = earlier.values;
    values.removeIf([&](const auto& value) { return !hasTypo && !file.foreign.contains(value.key()); });
    values.insert(file.values);
    m_file = std::move(file);
    m_file.values = values;
}

void SavedSettings::repair() {
    const QStringList names = std::exchange(m_damagedNames, {});
    for (const QString& name : names) {
        m_folder.setAside(name);
    }
    if (!names.isEmpty() && m_file.format > 0) {
        m_folder.write(StateFolder::kSaved, m_file.toToml(kSavedComment));
    }
}

void SavedSettings::keepAsPrevious(const SettingsFile& file) {
    if (file.format > 0) {
        m_folder.write(StateFolder::kPrevious, file.toToml(kSavedComment));
    }
}

Choices SavedSettings::takeUpEdit(const std::optional<QByteArray>& startedFrom) {
    SettingsFile before = m_file;
    if (!m_damage.isEmpty() && m_damagedNames.isEmpty()) {
        before.foreign.clear(); // Or the unknown keys of the last edit would no longer count as typos.
    }
    keepAsPrevious(before); // So that a restart finds what is in force, whatever is wrong with the edit.
    m_damage.clear();
    m_damagedNames.clear();
    try {
        adopt(read(StateFolder::kSaved), before);
    } catch (const BadInput& fault) {
        m_damage << fault.message() + "; the values that were in force stay";
        m_damagedNames << StateFolder::kSaved;
        m_mustSave = startedFrom.has_value();
        return before.choices();
    }
    try {
        return startedFrom ? SettingsFile::parse(*startedFrom, {}).choices() : before.choices();
    } catch (const BadInput&) {
        return before.choices(); // The edit has mended a file that could not be read.
    }
}

void SavedSettings::dropForeign() {
    m_mustSave = m_mustSave || !m_file.foreign.isEmpty() || !m_damagedNames.isEmpty();
    m_file.foreign.clear();
    m_file.badValues.clear();
    m_damage.clear();
}

void SavedSettings::save(const Choices& choices) {
    if (choices == m_file.choices() && !m_mustSave) {
        return;
    }
    repair();
    keepAsPrevious(m_file);
    const Values values = choices.inForce();
    m_file.foreign.removeIf(
        [&](const auto& line) { return values.value(line.key()) != m_file.values.value(line.key()); });
    m_file.setChoices(choices);
    m_file.format = std::max(m_file.format, kSettingsFormat);
    m_mustSave = false;

    // A line that is not understood stays as it is until its setting is changed.
    SettingsFile written = m_file;
    written.values.removeIf([&](const auto& value) { return written.foreign.contains(value.key()); });
    const QByteArray bytes = written.toToml(kSavedComment);
    m_file.badValues = SettingsFile::parse(bytes, m_folder.pathOf(StateFolder::kSaved)).badValues;
    m_folder.write(StateFolder::kSaved, bytes);
}

} // namespace gravwall
