#pragma once

/// The running processes of this installation, whoever started them.
namespace gravwall::boot {

/// Ends each supervised kiosk. Its supervisor starts it again, from the files that are installed now.
void restartWalls();

/// Ends them all.
void stopWalls();

} // namespace gravwall::boot
