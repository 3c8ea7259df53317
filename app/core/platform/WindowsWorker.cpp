#include "app/core/platform/Platform.h"
#include "app/core/platform/Worker.h"

#include <QProcess>

#include <windows.h>
// It needs <windows.h> first.
#include <psapi.h>

namespace gravwall::platform {

void startWorker(QProcess& worker) {
    startBoundChild(worker);
}

WorkerUsage usageOf(const QProcess& worker) {
    HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(worker.processId()));
    if (process == nullptr) {
        return {};
    }
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessTimes(process, &unused, &unused, &kernel, &user);
    K32GetProcessMemoryInfo(process, &memory, sizeof memory);
    CloseHandle(process);
    const auto seconds = [](FILETIME time) { return 1e-7 * (0x1p32 * time.dwHighDateTime + time.dwLowDateTime); };
    return {.seconds = seconds(kernel) + seconds(user), .bytes = memory.PagefileUsage};
}

bool wasKilled(const QProcess& /*worker*/) {
    return false; // Windows ends no process for lack of memory.
}

bool hasCrashed(const QProcess& worker) {
    constexpr int kAborted = 3; // What abort() exits with.
    return worker.exitStatus() == QProcess::CrashExit || worker.exitCode() == kAborted;
}

} // namespace gravwall::platform
