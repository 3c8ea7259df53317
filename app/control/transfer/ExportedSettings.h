#pragma once

#include "app/core/settings/Settings.h"

namespace gravwall {

/// In an archive, the settings go by this name. All else has the name that it has in the state folder.
inline const QString kExportedSettings = QStringLiteral("settings.toml");

/// Whether an archive may hold the setting. One that only the operator's file can set, or that is secret, stays there.
bool isExported(const Setting& setting);

/// What is saved, and the values of the operator's file beneath it, with a record of which those are.
QByteArray writeExportedSettings(const Settings& settings);

/// The values that came from the operator's file are given as inherited ones. Throws BadInput with every fault.
Settings parseExportedSettings(const QByteArray& bytes);

} // namespace gravwall
