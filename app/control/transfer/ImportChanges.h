#pragma once

#include "app/control/transfer/Import.h"

// What an import changes, as lines for the glass and the phone.
namespace gravwall {

/// A line for the preset in use, and for each setting that differs, like "Strength: 0.2 → 0.3".
QStringList changesOfSettings(const Settings& before, const Settings& after);

/// A line for each of these files of the archive that the wall lacks, or has with other contents.
QStringList changesOfFiles(const UnpackedArchive& unpacked, const QStringList& files, const Presets& presets);

} // namespace gravwall
