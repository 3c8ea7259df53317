#pragma once

#include "app/core/settings/SettingsFile.h"

namespace gravwall {

/// Reads a file of settings as far as it can be read, also past an error of syntax. It adds a message to `faults` for
/// what it leaves out, and throws nothing.
SettingsFile parseGoodLines(const QByteArray& bytes, const QString& path, QStringList& faults);

} // namespace gravwall
