#pragma once

#include "app/control/transfer/ExportedSettings.h"
#include "app/core/settings/OperatorFile.h"

#include <QFileDevice>

namespace gravwall {

/// What an export holds only if it is asked to: the word for each, and its file.
const QMap<QString, QString>& exportExtras();

struct Exported {
    QStringList files{};   ///< All but the settings.
    QStringList remarks{}; ///< A message for each thing that has been left out.
};

/// Like "gravwall-foyer-2027-01-02.zip".
QString exportFileName();

/// Like "the settings, 1 preset, 3 pictures and the PIN", for an archive with those files.
QString summaryOf(const QStringList& files);

/// How an export over the network differs.
struct ExportLimits {
    /// The token gets no setting of any part, and no picture that lies outside the wall's own folder.
    bool byToken = false;
    /// Is told the size of the pictures that are still to be packed. It may throw to break the work off.
    std::function<void(qint64 bytesToCome)> beforeEachPicture{};
};

/// Writes the wall's settings, presets and pictures, and the files of the parts that `with` asks for. The values of the
/// operator's file and the pictures that lie elsewhere go with them, so that the archive stands alone. A fault in a
/// file costs no more than its own lines. It waits for the disk, and throws Failure.
Exported exportWall(QFileDevice& file, const Settings& settings, const SettingsSources& sources,
                    const QStringList& with = {}, const ExportLimits& limits = {});

} // namespace gravwall
