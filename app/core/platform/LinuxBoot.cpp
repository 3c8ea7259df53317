// How a command finds the kiosk that `gravwall-boot on` has set up, and acts as the owner of a state folder.
#include "app/core/base/Errors.h"
#include "app/core/platform/Platform.h"

#include <QFileDevice>
#include <QFileInfo>
#include <QStandardPaths>

#include <grp.h>
#include <pwd.h>
#include <unistd.h>

namespace gravwall::platform {
namespace {

// As in packaging/linux/boot.
constexpr const char* kWallUser = "gravwall-kiosk";
constexpr const char* kWallFolder = "/var/lib/gravwall";

/// Null while boot to wall is off.
const passwd* wallUser() {
    const passwd* user = getpwnam(kWallUser);
    return user != nullptr && QFileInfo(kWallFolder).ownerId() == user->pw_uid ? user : nullptr;
}

} // namespace

QString defaultStateFolder() {
    return wallUser() != nullptr ? kWallFolder
                                 : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gravwall";
}

void enterStateFolder(const QString& folder) {
    const passwd* user = folder == kWallFolder ? wallUser() : nullptr;
    if (user == nullptr || geteuid() == user->pw_uid) {
        return;
    }
    if (geteuid() != 0) {
        throw Failure("this machine boots to the wall, and " + folder +
                      " belongs to that kiosk; use sudo to reach it, or --state-dir for a kiosk of your own");
    }
    // Root would leave files there that the wall cannot write, and would pass checks that the wall fails.
    const uid_t userId = user->pw_uid;
    const gid_t groupId = user->pw_gid;
    if (initgroups(kWallUser, groupId) != 0 || setgid(groupId) != 0 || setuid(userId) != 0) {
        throw Failure(QString("cannot act as the user %1: %2").arg(kWallUser, qt_error_string(errno)));
    }
    qputenv("HOME", kWallFolder);
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"}) {
        qunsetenv(name); // They are the administrator's.
    }
}

ActingAsOwner::ActingAsOwner(const QString& folder) {
    if (geteuid() != 0) {
        enterStateFolder(folder);
        return;
    }
    QFileInfo place(folder);
    while (!place.exists()) {
        place = QFileInfo(place.absolutePath());
    }
    m_acting = place.ownerId() != 0;
    if (!m_acting) {
        return;
    }
    const passwd* owner = getpwuid(place.ownerId());
    const gid_t group = owner != nullptr ? owner->pw_gid : place.groupId();
    const int joined = owner != nullptr ? initgroups(owner->pw_name, group) : setgroups(1, &group);
    if (joined != 0 || setegid(group) != 0 || seteuid(place.ownerId()) != 0) {
        throw Failure(QString("cannot act as the owner of %1: %2").arg(folder, qt_error_string(errno)));
    }
}

ActingAsOwner::~ActingAsOwner() {
    if (m_acting && (seteuid(0) != 0 || setegid(getgid()) != 0)) {
        qWarning("cannot act as root again");
    }
}

void giveToInvoker(QFileDevice& file) {
    if (geteuid() == 0 && qEnvironmentVariableIsSet("SUDO_UID")) {
        // Some file systems have no owners.
        std::ignore =
            fchown(file.handle(), qEnvironmentVariable("SUDO_UID").toUInt(), qEnvironmentVariable("SUDO_GID").toUInt());
    }
}

} // namespace gravwall::platform
