#pragma once

#include <QString>

/// Starting the wall at logon, with the desktop's gestures, notifications and sleep turned off. Each step is printed;
/// with `dryRun` that is all that happens.
namespace gravwall::boot {

/// Empty while it is off.
QString kioskUser();

/// Records each earlier value first. Doing it again keeps that record.
void turnOn(const QString& user, bool dryRun);

void turnOff(bool dryRun);

} // namespace gravwall::boot
