#pragma once

#include "app/control/transfer/PortableNames.h"
#include "app/core/settings/OperatorFile.h"

namespace gravwall {

/// Chooses the pictures of an export, and their names in it: the wall's own, and any others that settings name.
class PicturePacker {
public:
    /// The packer adds to `remarks` each name that leads to no picture.
    PicturePacker(const SettingsSources& sources, QStringList& remarks);

    /// The values of that layer, in which each picture has its name in the archive.
    Values carry(Values values, Settings::Origin origin);

    /// Paths, by their names in pictures/.
    [[nodiscard]] const QMap<QString, QString>& pictures() const { return m_pictures; }

private:
    QString carry(const QString& name, Settings::Origin origin);
    void addOwn(const QString& folder, const QString& prefix);
    void addPicturesIn(const QString& folder, const QString& prefix);

    const SettingsSources& m_sources;
    QStringList& m_remarks;
    PortableNames m_names;
    QMap<QString, QString> m_pictures;
    QHash<QString, QString> m_packedAs; ///< The names of files and folders, by their paths.
};

} // namespace gravwall
