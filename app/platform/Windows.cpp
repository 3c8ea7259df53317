#include "app/platform/Platform.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QWindow>

#include <cstdio>
#include <io.h>
#include <windows.h>

namespace gravwall::platform {
namespace {

QObject* stopContext = nullptr;
std::function<void()> stopAction;

QString identityOf(const QString& stateFolder) {
    const QByteArray path = QDir::cleanPath(QFileInfo(stateFolder).absoluteFilePath()).toLower().toUtf8();
    return "gravwall-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(24);
}

BOOL WINAPI handleConsoleEvent(DWORD /*event*/) {
    QMetaObject::invokeMethod(stopContext, stopAction, Qt::QueuedConnection);
    return TRUE;
}

LRESULT CALLBACK swallowSystemKeys(int code, WPARAM message, LPARAM data) {
    if (code == HC_ACTION) {
        const DWORD key = reinterpret_cast<const KBDLLHOOKSTRUCT*>(data)->vkCode;
        if (key == VK_LWIN || key == VK_RWIN || key == VK_TAB || key == VK_ESCAPE) {
            return 1;
        }
    }
    return CallNextHookEx(nullptr, code, message, data);
}

} // namespace

QString defaultOperatorFile() {
    return QDir::fromNativeSeparators(qEnvironmentVariable("ProgramData", "C:/ProgramData")) +
           "/Gravwall/settings.toml";
}

QString defaultStateFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Gravwall";
}

std::uint64_t availableMemory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) != 0 ? status.ullAvailPhys : std::uint64_t{1} << 30U;
}

void syncFolder(const QString& folder) {
    HANDLE handle = CreateFileW(QDir::toNativeSeparators(folder).toStdWString().c_str(), GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(handle);
        CloseHandle(handle);
    }
}

bool claimStateFolder(const QString& folder) {
    QDir().mkpath(folder);
    CreateMutexW(nullptr, FALSE, ("Global\\" + identityOf(folder)).toStdWString().c_str());
    return GetLastError() != ERROR_ALREADY_EXISTS;
}

QStringList socketNames(const QString& stateFolder) {
    return {identityOf(stateFolder)};
}

bool errorStreamIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

void onStopRequest(QObject* context, std::function<void()> stop) {
    stopContext = context;
    stopAction = std::move(stop);
    SetConsoleCtrlHandler(handleConsoleEvent, TRUE);
    // A crash must end the process, not wait behind a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

void startBoundChild(QProcess& process) {
    // Windows ends a job's processes when its last handle closes, which is when this process ends.
    static HANDLE job = [] {
        HANDLE handle = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        SetInformationJobObject(handle, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return handle;
    }();
    process.start();
    if (HANDLE child =
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(process.processId()))) {
        AssignProcessToJobObject(job, child);
        CloseHandle(child);
    }
}

void askToStop(QProcess& process) {
    process.terminate();
}

void allowNoDisplay(bool /*preferDisplay*/) {
    // Every Windows session has a desktop on which an offscreen surface can be made.
}

QString compositorSocket() {
    return {};
}

void keepScreenAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

void captureSystemKeys(QWindow& /*window*/, bool capture) {
    static HHOOK hook = nullptr;
    if (capture && hook == nullptr) {
        hook = SetWindowsHookExW(WH_KEYBOARD_LL, swallowSystemKeys, GetModuleHandleW(nullptr), 0);
    } else if (!capture && hook != nullptr) {
        UnhookWindowsHookEx(std::exchange(hook, nullptr));
    }
}

} // namespace gravwall::platform
