#pragma once

#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/StateFolder.h"

namespace gravwall {

/// What the settings screen has saved: saved.toml in the state folder, and the good copy before it.
class SavedSettings {
public:
    /// Reads the file. The copy stands in for it if it is damaged, and for each value in it that is bad.
    explicit SavedSettings(StateFolder& folder);

    /// Moves a damaged file out of the way, and puts the copy in its place.
    void repair();
    void save(const Choices& choices);
    /// Reads the file again after somebody else has written it. A setting with a fault keeps its value. Returns the
    /// choices that the edit started from. `startedFrom` is as in MirroredFolder::edited.
    Choices takeUpEdit(const std::optional<QByteArray>& startedFrom);
    /// The next save leaves out the keys and values that this release does not know.
    void dropForeign();

    [[nodiscard]] Choices choices() const { return m_file.choices(); }
    [[nodiscard]] QStringList faults() const { return m_damage + m_file.badValues; }

private:
    [[nodiscard]] SettingsFile read(const QString& name) const;
    void adopt(SettingsFile file, const SettingsFile& earlier);
    void keepAsPrevious(const SettingsFile& file);

    StateFolder& m_folder;
    SettingsFile m_file;
    QStringList m_damagedNames;
    QStringList m_damage;
    bool m_mustSave = false; ///< The next save writes the file even if no value has changed.
};

} // namespace gravwall
