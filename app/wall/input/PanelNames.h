#pragma once

#include <QString>

namespace gravwall {

// Calibrations are stored under these names, so their form must stay.

/// `source` is the name that the tracker gives itself, if any. `furtherPort` is 0 for the wall's first port.
QString trackerName(const QString& address, const QString& source, int furtherPort);
bool isTrackerName(const QString& panel);
/// What is left of a name when a tracker's address has changed, or Xwayland has numbered its device anew.
QString lastingName(const QString& panel);

} // namespace gravwall
