#pragma once

#include "app/settings/SettingsFile.h"

namespace gravwall {

/// What the settings screen has saved: saved.toml in the state folder, and the good copy before it.
class SavedSettings {
public:
    /// Reads the file, or the copy if the file is damaged. Changes nothing on disk.
    explicit SavedSettings(const QString& stateFolder);

    /// Moves a damaged file out of the way, and puts the copy in its place. Throws Failure.
    void repair();
    /// Throws Failure, and nothing is lost.
    void save(const Values& values);

    /// The next save leaves out the keys and values that this release does not know.
    void dropForeign();
    [[nodiscard]] bool differsFrom(const Values& values) const { return m_foreignDropped || values != m_file.values; }

    [[nodiscard]] const Values& values() const { return m_file.values; }
    [[nodiscard]] const QStringList& faults() const { return m_faults; }
    [[nodiscard]] const QString& path() const { return m_path; }

private:
    bool load(const QString& path);
    void setAsideDamaged();

    QString m_path;
    QString m_previousPath;
    SettingsFile m_file;
    QByteArray m_goodBytes; ///< What m_file was read from or written as.
    bool m_foreignDropped = false;
    QStringList m_damaged;
    QStringList m_faults;
};

} // namespace gravwall
