#pragma once

#include "app/core/settings/OperatorFile.h"

// What a command must not write its output onto.
namespace gravwall {

/// Whether the path leads to one of the others, through any link or spelling. The files need not exist.
bool isOneOf(const QString& path, const QStringList& others);

/// Whether it leads to a file that the wall keeps or reads: the operator's, one of the wall's own in the state folder,
/// or one that a setting or a preset names.
bool isWallFile(const QString& path, const SettingsSources& sources);

} // namespace gravwall
