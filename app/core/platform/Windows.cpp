#include "app/core/base/Errors.h"
#include "app/core/platform/Platform.h"
#include "app/core/platform/WindowsKeyboardHook.h"
#include "app/core/platform/WindowsNames.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalServer>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QWinEventNotifier>
#include <QWindow>

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <io.h>
#include <optional>
#include <windows.h>

#include <powrprof.h>

namespace gravwall::platform {
namespace {

HANDLE stopEvent = nullptr;
HANDLE claim = nullptr;

/// Empty unless the machine starts as a kiosk.
QString machineStateFolder() {
    const QSettings record("HKEY_LOCAL_MACHINE\\" + QString::fromWCharArray(kKioskKey), QSettings::NativeFormat);
    return QDir::fromNativeSeparators(record.value(QString::fromWCharArray(kKioskFolderValue)).toString());
}

HANDLE openFolder(const QString& folder, DWORD access) {
    return CreateFileW(QDir::toNativeSeparators(folder).toStdWString().c_str(), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

QString identityOf(const QString& stateFolder) {
    const QByteArray path = QDir::cleanPath(QFileInfo(stateFolder).absoluteFilePath()).toLower().toUtf8();
    return "gravwall-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(24);
}

/// Such a PC starts to sleep as soon as its display is off, and then runs no desktop program.
bool hasModernStandby() {
    SYSTEM_POWER_CAPABILITIES capabilities{};
    // MinGW's header has no name for the member AoAc, which is the byte before this one.
    constexpr std::size_t kAoAc = offsetof(SYSTEM_POWER_CAPABILITIES, DiskSpinDown) - 1;
    return GetPwrCapabilities(&capabilities) != 0 && reinterpret_cast<const BOOLEAN*>(&capabilities)[kAoAc] != 0;
}

BOOL WINAPI handleConsoleEvent(DWORD /*event*/) {
    SetEvent(stopEvent);
    return TRUE;
}

} // namespace

void prepareProcess() {
    static const UINT earlier = GetConsoleOutputCP();
    if (earlier != 0 && SetConsoleOutputCP(CP_UTF8) != 0) {
        std::atexit([] { SetConsoleOutputCP(earlier); }); // The terminal outlives this process.
    }
}

QString defaultOperatorFile() {
    return QDir::fromNativeSeparators(qEnvironmentVariable("ProgramData", "C:/ProgramData")) +
           "/Gravwall/settings.toml";
}

QStringList removableDrives() {
    // Or an empty card reader would show a message box.
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, nullptr);
    QStringList drives;
    for (const QFileInfo& drive : QDir::drives()) {
        const std::wstring root = QDir::toNativeSeparators(drive.filePath()).toStdWString();
        if (GetDriveTypeW(root.c_str()) == DRIVE_REMOVABLE && drive.exists()) {
            drives.append(drive.filePath());
        }
    }
    return drives;
}

QString defaultStateFolder() {
    const QString machine = machineStateFolder();
    return machine.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Gravwall"
                             : machine;
}

void enterStateFolder(const QString& folder) {
    if (folder.compare(machineStateFolder(), Qt::CaseInsensitive) != 0) {
        return;
    }
    if (HANDLE handle = openFolder(folder, FILE_LIST_DIRECTORY); handle != INVALID_HANDLE_VALUE) {
        CloseHandle(handle);
    } else if (GetLastError() == ERROR_ACCESS_DENIED) {
        throw Failure("this machine starts as a kiosk, and " + QDir::toNativeSeparators(folder) +
                      " belongs to that kiosk; use a terminal that was opened with \"Run as administrator\", or "
                      "--state-dir for a kiosk of your own");
    }
}

// Files inherit their folder's access list, whoever makes them.
ActingAsOwner::ActingAsOwner(const QString& folder) {
    enterStateFolder(folder);
}

ActingAsOwner::~ActingAsOwner() {} // NOLINT(modernize-use-equals-default): the other system has work to do here.

void giveToInvoker(QFileDevice& /*file*/) {}

std::uint64_t availableMemory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) != 0 ? status.ullAvailPhys : std::uint64_t{1} << 30U;
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

double threadSeconds() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    const auto seconds = [](FILETIME time) { return 1e-7 * (0x1p32 * time.dwHighDateTime + time.dwLowDateTime); };
    return seconds(kernel) + seconds(user);
}

void useUtf8InThread() {
    _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    std::setlocale(LC_CTYPE, ".UTF8");
}

QString processorName() {
    const QSettings first(R"(HKEY_LOCAL_MACHINE\HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                          QSettings::NativeFormat);
    return first.value("ProcessorNameString", QSysInfo::currentCpuArchitecture() + " processor")
        .toString()
        .simplified();
}

bool claimStateFolder(const QString& folder) {
    QDir().mkpath(folder);
    const std::wstring name = ("Global\\" + identityOf(folder)).toStdWString();
    claim = CreateMutexW(nullptr, FALSE, name.c_str());
    const DWORD error = GetLastError();
    if (error == ERROR_ALREADY_EXISTS) {
        CloseHandle(claim); // Or the claim would outlast its holder.
    }
    return error != ERROR_ALREADY_EXISTS && error != ERROR_ACCESS_DENIED; // The latter: another user holds it.
}

QStringList socketNames(const QString& stateFolder) {
    return {identityOf(stateFolder)};
}

void restrictAccess(QLocalServer& server) {
    // By default a pipe's owner and administrators can write to it. UserAccessOption would shut out the latter.
    server.setSocketOptions(QLocalServer::NoOptions);
}

bool errorStreamIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

void onStopRequest(QObject* context, std::function<void()> stop) {
    stopEvent = CreateEventW(nullptr, FALSE, FALSE, stopEventName(GetCurrentProcessId()).c_str());
    QObject::connect(new QWinEventNotifier(stopEvent, context), &QWinEventNotifier::activated, context,
                     std::move(stop));
    SetConsoleCtrlHandler(handleConsoleEvent, TRUE);
    // A crash must end the process, not wait behind a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

void startAgain(const QString& program, const QStringList& arguments) {
    CloseHandle(claim);
    if (!QProcess::startDetached(program, arguments)) {
        throw Failure(program + " cannot be started again");
    }
    std::_Exit(0);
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

void startFamily(QProcess& process) {
    startBoundChild(process);
}

void killFamily(QProcess& process) {
    process.kill();
}

void askToStop(QProcess& process) {
    // Not QProcess::terminate, which closes the window: a locked one refuses.
    const std::wstring name = stopEventName(static_cast<DWORD>(process.processId()));
    if (HANDLE event = OpenEventW(EVENT_MODIFY_STATE, FALSE, name.c_str())) {
        SetEvent(event);
        CloseHandle(event);
    }
}

void allowNoDisplay(bool /*preferDisplay*/) {
    // Every Windows session has a desktop on which an offscreen surface can be made.
}

void allowNoDisplayAndNoOpenGl() {
    // As above.
}

void allowFontsAlone() {
    // As above.
}

void avoidOpenGl() {
    // Qt loads the driver only when a context is asked for.
}

QString compositorSocket() {
    return {};
}

void forgoDirectScanOut(QWindow& /*window*/) {}

QRect actualGeometry(const QWindow& window) {
    return window.geometry();
}

bool isPluggedIn(const QInputDevice& /*panel*/) {
    return (GetSystemMetrics(SM_DIGITIZER) & (NID_INTEGRATED_TOUCH | NID_EXTERNAL_TOUCH)) != 0;
}

void keepScreenAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

void letScreenSleep() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | (hasModernStandby() ? ES_DISPLAY_REQUIRED : 0));
}

QString switchDisplays(quintptr window, bool on) {
    if (hasModernStandby()) {
        return "this PC has Modern Standby, so it would sleep with its display and miss the next opening";
    }
    constexpr LPARAM kPowerOn = -1;
    constexpr LPARAM kPowerOff = 2;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Qt gives the handle as a number.
    if (PostMessageW(reinterpret_cast<HWND>(window), WM_SYSCOMMAND, SC_MONITORPOWER, on ? kPowerOn : kPowerOff) == 0) {
        return qt_error_string();
    }
    if (on) {
        // Since Windows 8 a display stays on only after input, for which a move of no length will do.
        INPUT move{};
        move.type = INPUT_MOUSE;
        move.mi.dwFlags = MOUSEEVENTF_MOVE;
        SendInput(1, &move, sizeof move);
    }
    return {};
}

void captureSystemKeys(QWindow& /*window*/, bool capture) {
    static std::optional<KeyboardHook> hook;
    if (!capture) {
        hook.reset();
    } else if (!hook) {
        hook.emplace();
        if (hook->firstError() != 0) {
            qWarning("the Windows key, Tab and Esc could not be locked (error %lu)", hook->firstError());
        }
    }
}

} // namespace gravwall::platform
