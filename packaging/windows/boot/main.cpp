// gravwall-boot.exe: what the installer's "Start as a kiosk" does, as a command.
#include "app/core/base/Errors.h"
#include "packaging/windows/boot/Account.h"
#include "packaging/windows/boot/KioskMode.h"
#include "packaging/windows/boot/Walls.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <cstdio>

namespace {

using namespace gravwall;
using namespace gravwall::boot;

constexpr const char* kUsage = R"(Usage: gravwall-boot on|off|status|refresh|stop [--user NAME] [--dry-run]

  on           Start the wall, locked, when the user logs on. Turn off touch
               gestures, notifications and sleep.
  off          Put back what was there before. Saved settings and presets stay.
  status       Print "on" and the user and exit with 0, or "off" and exit with 1.
  refresh      After an upgrade: restart each supervised wall.
  stop         End each running wall.

  --user NAME  With on: the kiosk's user. By default the one that it has, or
               else whoever is logged on at this desktop.
  --dry-run    With on or off: print the steps, and change nothing.)";

int run(const QStringList& words) {
    QCommandLineParser parser;
    parser.addOptions(
        {{"user", "", "name"}, QCommandLineOption("dry-run"), QCommandLineOption(QStringList{"h", "help"})});
    if (!parser.parse(words)) {
        throw BadInput(parser.errorText() + " See --help.");
    }
    if (parser.isSet("help")) {
        std::puts(kUsage);
        return 0;
    }
    const QString action = parser.positionalArguments().join(' ');
    const bool dryRun = parser.isSet("dry-run");
    if (!QStringList{"on", "off", "status", "refresh", "stop"}.contains(action)) {
        throw BadInput("say on, off, status, refresh or stop; see --help");
    }
    if ((parser.isSet("user") && action != "on") || (dryRun && action != "on" && action != "off")) {
        throw BadInput("--user goes with on, and --dry-run with on or off");
    }
    const QString user = parser.isSet("user") ? parser.value("user") : kioskUser();
    if (action == "status") {
        std::puts((user.isEmpty() ? QString("off") : "on for " + user).toUtf8().constData());
        return user.isEmpty() ? 1 : 0;
    }
    if (!dryRun && !isElevated()) {
        throw Failure(R"(this needs a terminal that was opened with "Run as administrator")");
    }
    if (action == "on") {
        turnOn(user.isEmpty() ? desktopUser() : user, dryRun);
    } else if (action == "off") {
        turnOff(dryRun);
    } else if (action == "refresh") {
        restartWalls();
    } else {
        stopWalls();
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        return run(QCoreApplication::arguments());
    } catch (const Failure& failure) {
        std::fprintf(stderr, "gravwall-boot: %s\n", failure.what());
        return dynamic_cast<const BadInput*>(&failure) != nullptr ? 2 : 1;
    }
}
