#include "packaging/windows/boot/Walls.h"

#include "app/core/platform/WindowsNames.h"
#include "packaging/windows/boot/Account.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>

#include <array>
#include <windows.h>

#include <tlhelp32.h>

namespace gravwall::boot {
namespace {

constexpr DWORD kGraceMs = 5000;

/// A file that an upgrade has set aside is still somewhere in the installation's folder.
bool isOurs(DWORD id) {
    std::array<wchar_t, 1024> path{};
    DWORD size = 1024;
    if (HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id)) {
        QueryFullProcessImageNameW(process, 0, path.data(), &size);
        CloseHandle(process);
    }
    return QDir::fromNativeSeparators(QString::fromWCharArray(path.data()))
        .startsWith(QCoreApplication::applicationDirPath() + "/", Qt::CaseInsensitive);
}

/// Each process that was started under that name, and its parent.
QMap<DWORD, DWORD> processes(const QString& name) {
    usePrivilege(L"SeDebugPrivilege");
    QMap<DWORD, DWORD> parents;
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (BOOL more = Process32FirstW(snapshot, &entry); more != FALSE; more = Process32NextW(snapshot, &entry)) {
        if (name.compare(QString::fromWCharArray(entry.szExeFile), Qt::CaseInsensitive) == 0 &&
            isOurs(entry.th32ProcessID)) {
            parents.insert(entry.th32ProcessID, entry.th32ParentProcessID);
        }
    }
    CloseHandle(snapshot);
    return parents;
}

/// Asks first, so that it can save.
void end(DWORD id) {
    HANDLE process = OpenProcess(SYNCHRONIZE | PROCESS_TERMINATE, FALSE, id);
    if (process == nullptr) {
        return;
    }
    if (HANDLE event = OpenEventW(EVENT_MODIFY_STATE, FALSE, platform::stopEventName(id).c_str())) {
        SetEvent(event);
        CloseHandle(event);
        WaitForSingleObject(process, kGraceMs);
    }
    TerminateProcess(process, 0);
    WaitForSingleObject(process, kGraceMs);
    CloseHandle(process);
}

void endEach(const QString& name, bool supervised) {
    const QMap<DWORD, DWORD> parents = processes(name);
    for (auto process = parents.begin(); process != parents.end(); ++process) {
        if (parents.contains(process.value()) == supervised) {
            end(process.key());
        }
    }
}

} // namespace

void restartWalls() {
    endEach("gravwall.exe", true);
}

void stopWalls() {
    endEach("gravwall.exe", false); // A supervised kiosk ends with its supervisor.
    endEach("gravwallw.exe", false);
}

} // namespace gravwall::boot
