#include "app/core/platform/Worker.h"

#include <QFile>
#include <QProcess>

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace gravwall::platform {

void startWorker(QProcess& worker) {
    worker.setChildProcessModifier([parent = getpid(), user = geteuid(), group = getegid()] {
        // Under ActingAsOwner it would count as setuid, and lose both its parent's signal and the bundle's libraries.
        // The C library's own calls would wait for the parent's threads.
        const bool hasOneUser = user == getuid() || (syscall(SYS_setresgid, group, group, group) == 0 &&
                                                     syscall(SYS_setresuid, user, user, user) == 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (!hasOneUser || getppid() != parent) {
            _exit(1);
        }
        std::ignore = write(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC), "1000", 4);
    });
    worker.start();
}

WorkerUsage usageOf(const QProcess& worker) {
    QFile file(QString("/proc/%1/stat").arg(worker.processId()));
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    // The numbers are those of proc(5), where the third field is the first after the name.
    const auto field = [&](int number) { return fields.value(number - 3).toULongLong(); };
    return {.seconds = static_cast<double>(field(14) + field(15)) / static_cast<double>(sysconf(_SC_CLK_TCK)),
            .bytes = field(24) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE))};
}

bool wasKilled(const QProcess& worker) {
    return hasCrashed(worker) && worker.exitCode() == SIGKILL;
}

bool hasCrashed(const QProcess& worker) {
    return worker.exitStatus() == QProcess::CrashExit;
}

} // namespace gravwall::platform
