#include "app/core/base/Errors.h"
#include "app/core/platform/Firewall.h"
#include "app/core/platform/Platform.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalServer>
#include <QProcess>
#include <QRegularExpression>
#include <QSocketNotifier>
#include <QStorageInfo>

#include <clocale>
#include <csignal>
#include <fcntl.h>
#include <optional>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/timex.h>
#include <unistd.h>

namespace gravwall::platform {
namespace {

/// Qt makes a private socket in a temporary folder beside it, and a socket's whole path is at most 107 bytes.
constexpr qsizetype kLongestSocketFolder = 90;

/// The kernel's bound on the clock's error starts at this ceiling, and is back there nine hours after a correction.
constexpr long kUnsynchronisedErrorMicroseconds = 16'000'000;

int stopEvent = -1;

QString firstMatch(const QString& path, const char* pattern) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly)
               ? QRegularExpression(pattern).match(QString::fromUtf8(file.readAll())).captured(1)
               : QString();
}

std::optional<std::uint64_t> numberIn(const QString& path, const char* pattern) {
    const QString digits = firstMatch(path, pattern);
    return digits.isEmpty() ? std::nullopt : std::optional(digits.toULongLong());
}

QByteArray identityOf(const QString& folder) {
    const QFileInfo info(folder);
    return QFile::encodeName(info.exists() ? info.canonicalFilePath() : info.absoluteFilePath());
}

/// Claims the folder's name, which outlasts its deletion, by a lock on one byte of the root folder.
bool claimName(const QString& folder) {
    const QByteArray hash = QCryptographicHash::hash(identityOf(folder), QCryptographicHash::Sha256);
    struct flock byte {};
    byte.l_type = F_RDLCK; // A folder takes no other kind.
    byte.l_start = static_cast<off_t>(hash.toHex().left(2 * sizeof(off_t) - 1).toLongLong(nullptr, 16));
    byte.l_len = 1;
    const int root = open("/", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    fcntl(root, F_OFD_SETLK, &byte);
    byte.l_type = F_WRLCK; // Asks whether anybody else holds it.
    return fcntl(root, F_OFD_GETLK, &byte) != 0 || byte.l_type == F_UNLCK;
}

/// The bundle's launcher keeps the earlier value of each variable that it sets under a prefix. Empty stands for none.
QProcessEnvironment environmentOutsideBundle() {
    const QString prefix = "GRAVWALL_OUTSIDE_";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& kept : environment.keys()) {
        if (kept.startsWith(prefix)) {
            const QString name = kept.mid(prefix.size());
            const QString value = environment.value(kept);
            value.isEmpty() ? environment.remove(name) : environment.insert(name, value);
            environment.remove(kept);
        }
    }
    return environment;
}

} // namespace

void prepareProcess() {
    // Linux needs nothing.
}

QString defaultOperatorFile() {
    return "/etc/gravwall/settings.toml";
}

QStringList removableDrives() {
    QStringList drives;
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        if (volume.rootPath().startsWith("/media/") || volume.rootPath().startsWith("/run/media/")) {
            drives.append(volume.rootPath());
        }
    }
    return drives;
}

std::uint64_t availableMemory() {
    std::uint64_t bytes = numberIn("/proc/meminfo", R"(MemAvailable:\s*(\d+))").value_or(1U << 20U) * 1024;
    const QString group = firstMatch("/proc/self/cgroup", "(?m)^0::(.*)$");
    bytes = std::min(bytes, numberIn("/sys/fs/cgroup" + group + "/memory.max", R"((\d+))").value_or(bytes));
    rlimit addresses{};
    if (getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur != RLIM_INFINITY) {
        const std::uint64_t used = numberIn("/proc/self/status", R"(VmSize:\s*(\d+))").value_or(0) * 1024;
        bytes = std::min<std::uint64_t>(bytes, addresses.rlim_cur - std::min<std::uint64_t>(used, addresses.rlim_cur));
    }
    return bytes;
}

void lowerThreadPriority() {
    constexpr int kNiceness = 10; // A tenth of a busy core, so that it is never starved.
    const auto thread = static_cast<id_t>(gettid());
    setpriority(PRIO_PROCESS, thread, std::max(kNiceness, getpriority(PRIO_PROCESS, thread)));
}

double threadSeconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

void useUtf8InThread() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    uselocale(utf8);
}

QString processorName() {
    const QString name = firstMatch("/proc/cpuinfo", R"((?m)^(?:model name|Model)\s*:\s*(.+)$)").simplified();
    return name.isEmpty() ? QSysInfo::currentCpuArchitecture() + " processor" : name;
}

std::optional<bool> clockIsSynchronised() {
    timex state{}; // With no modes set, it only reads.
    if (ntp_adjtime(&state) < 0) {
        return std::nullopt;
    }
    // Not STA_UNSYNC, which a time daemon may leave set to keep the kernel from writing to the hardware clock.
    return state.maxerror < kUnsynchronisedErrorMicroseconds;
}

QString clockAdvice() {
    return R"(Connect the network, install systemd-timesyncd, and run "sudo timedatectl set-ntp true".)";
}

std::optional<Firewall> readFirewall() {
    return std::nullopt;
}

bool claimStateFolder(const QString& folder) {
    // A lock on the folder itself needs no right to write, and no crash can leave it behind.
    QDir().mkpath(folder);
    const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const bool taken = handle >= 0 && flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    return !taken && claimName(folder);
}

QStringList socketNames(const QString& stateFolder) {
    const QByteArray path = identityOf(stateFolder);
    // Not TMPDIR, which differs between the kiosk's service and an administrator's shell.
    QStringList names{"/tmp/gravwall-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(24)};
    if (path.size() <= kLongestSocketFolder) {
        names.prepend(QFile::decodeName(path) + "/kiosk.sock");
    }
    return names;
}

void restrictAccess(QLocalServer& server) {
    server.setSocketOptions(QLocalServer::UserAccessOption);
}

bool errorStreamIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void onStopRequest(QObject* context, std::function<void()> stop) {
    stopEvent = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    auto* notifier = new QSocketNotifier(stopEvent, QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [stop = std::move(stop)] {
        eventfd_t count = 0;
        eventfd_read(stopEvent, &count);
        stop();
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // A signal that nohup or a shell has turned off stays off.
        if (std::signal(number, [](int) { eventfd_write(stopEvent, 1); }) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
    std::signal(SIGPIPE, SIG_IGN); // A closed terminal must not end the wall at its next message.
    std::signal(SIGXFSZ, SIG_IGN); // Nor must a quota on file size at its next save.
}

void startAgain(const QString& program, const QStringList& arguments) {
    QByteArrayList words{QFile::encodeName(program)};
    std::ranges::transform(arguments, std::back_inserter(words),
                           [](const QString& word) { return word.toLocal8Bit(); });
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](QByteArray& word) { return word.data(); });
    execv(pointers.front(), pointers.data());
    throw Failure(QString("%1 cannot be started again: %2").arg(program, qt_error_string(errno)));
}

void startBoundChild(QProcess& process) {
    process.setChildProcessModifier([parent = getpid()] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) {
            _exit(1);
        }
    });
    process.start();
}

void startFamily(QProcess& process) {
    process.setProcessEnvironment(environmentOutsideBundle());
    process.setChildProcessModifier([] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::signal(SIGPIPE, SIG_DFL);
    });
    process.start();
}

void killFamily(QProcess& process) {
    if (process.processId() > 0) {
        kill(-static_cast<pid_t>(process.processId()), SIGKILL);
    }
    process.kill();
}

void askToStop(QProcess& process) {
    process.terminate();
}

} // namespace gravwall::platform
