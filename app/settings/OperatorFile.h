#pragma once

#include "app/settings/SettingsFile.h"

namespace gravwall {

/// Where the settings come from, as the command line gives it.
struct SettingsSources {
    QString operatorFile;
    bool operatorFileRequired = false; ///< It was named, so its absence is a fault.
    QString stateFolder;
    Values commandLine;
};

/// The file that the operator edits. The program reads it and never writes it.
class OperatorFile {
public:
    explicit OperatorFile(const SettingsSources& sources);

    /// For commands: throws BadInput with every fault.
    [[nodiscard]] Values readStrictly() const;

    /// For the kiosk, which must not go dark for a typo. It skips a bad value, and after a syntax error it takes the
    /// last version that parsed. Later reads that meet a fault keep the values in force.
    void read();

    /// Call regularly. Reads the file again once it has changed and then stood still, and says whether it did.
    bool readIfChanged();

    [[nodiscard]] const Values& values() const { return m_values; }
    [[nodiscard]] const QStringList& faults() const { return m_faults; }

private:
    [[nodiscard]] QByteArray contents() const;
    [[nodiscard]] QString stamp() const;
    void keepCopy(const QByteArray& bytes) const;

    QString m_path;
    bool m_required;
    QString m_copyPath;
    Values m_values;
    QStringList m_faults;
    QString m_stampRead;
    QString m_stampSeen;
};

} // namespace gravwall
