#pragma once

#include <string>

/// What the program and the installer's tools agree on.
namespace gravwall::platform {

/// Under HKEY_LOCAL_MACHINE. It exists while the machine starts as a kiosk.
inline constexpr const wchar_t* kKioskKey = L"SOFTWARE\\Gravwall\\Kiosk";

/// The value in that key that names the kiosk's state folder.
inline constexpr const wchar_t* kKioskFolderValue = L"StateFolder";

/// Setting this event asks a process to stop, as SIGTERM does elsewhere.
inline std::wstring stopEventName(unsigned long processId) {
    return L"Global\\gravwall-stop-" + std::to_wstring(processId);
}

} // namespace gravwall::platform
