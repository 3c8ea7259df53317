#pragma once

#include "app/settings/Choices.h"

namespace gravwall {

/// In an archive, the settings go by this name. All else has the name that it has in the state folder.
inline const QString kExportedSettings = QStringLiteral("settings.toml");

/// Reads the settings of an archive. Throws BadInput with every fault.
Choices parseExportedSettings(const QByteArray& bytes);

} // namespace gravwall
