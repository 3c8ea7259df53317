#pragma once

#include "app/core/settings/Settings.h"
#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/StateFolder.h"

namespace gravwall {

/// Where the settings come from, as the command line gives it.
struct SettingsSources {
    QString operatorFile;
    bool operatorFileRequired = false; ///< The file was named with --config, so its absence is a fault.
    QString stateFolder;
    Values commandLine;
};

/// The operator's file, for commands. Throws BadInput with every fault.
Values readOperatorFileStrictly(const SettingsSources& sources);

/// A message for each line of the operator's file that another layer overrides, with how to give it back.
QStringList describeOverriddenEdits(const Settings& settings, const SettingsSources& sources);

/// The file that the operator edits, for the kiosk, which must not go dark for a typo. The program never writes it.
/// While it has faults, the keys that it lacks keep their last good values, also through a restart: the state folder
/// holds a copy.
class OperatorFile {
public:
    /// Reads the file.
    OperatorFile(const SettingsSources& sources, StateFolder& folder);

    void takeUp(const FileContents& contents);

    [[nodiscard]] const FileContents& contents() const { return m_contents; }
    [[nodiscard]] const Values& values() const { return m_values; }
    [[nodiscard]] const QStringList& faults() const { return m_faults; }

private:
    SettingsSources m_sources;
    StateFolder& m_folder;
    QString m_copyName;
    FileContents m_contents;
    Values m_values;
    QStringList m_faults;
};

} // namespace gravwall
