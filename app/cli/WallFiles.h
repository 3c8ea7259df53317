#pragma once

#include "app/core/settings/OperatorFile.h"

class QFileDevice;

/// Keeps a command's output from replacing the wall's own files.
namespace gravwall {

/// Whether the path leads to one of the others, through any link or spelling. The files need not exist.
bool isOneOf(const QString& path, const QStringList& others);

/// Whether the path leads to a file that the wall keeps or reads: the operator's, one of the wall's own in the state
/// folder, or one that a setting or a preset names.
bool isWallFile(const QString& path, const SettingsSources& sources);

/// Opens the file with the caller's rights, and calls `fill` with those of the state folder's owner. Throws BadInput
/// for a file of the wall's. On any failure, a file of that name stays as it was.
void writeOutput(const QString& path, const SettingsSources& sources, bool ownerOnly,
                 const std::function<void(QFileDevice&)>& fill);

} // namespace gravwall
