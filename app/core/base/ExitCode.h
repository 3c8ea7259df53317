#pragma once

namespace gravwall {

/// Exit codes. The last five pass only from a supervised kiosk to its supervisor. Quit is not 0, because on Windows
/// whoever kills a process chooses its code.
enum ExitCode : int {
    Fine = 0,
    Failed = 1,
    BadArguments = 2,
    NoDisplay = 69,
    Occupied = 73,
    Signalled = 75,
    Quit = 80,
    Restart = 81
};

} // namespace gravwall
