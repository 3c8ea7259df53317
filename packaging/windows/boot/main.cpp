// gravwall-boot.exe: what the installer's two boxes do, as a command.
#include "app/core/base/Errors.h"
#include "app/core/platform/WindowsFirewall.h"
#include "packaging/windows/boot/Account.h"
#include "packaging/windows/boot/KioskMode.h"
#include "packaging/windows/boot/Registry.h"
#include "packaging/windows/boot/Walls.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>

#include <cstdio>

namespace {

using namespace gravwall;
using namespace gravwall::boot;

constexpr const char* kUsage = R"(Usage: gravwall-boot ACTION [--user NAME] [--dry-run]

  on           Start the wall, locked, when the user logs on. Turn off touch
               gestures, notifications and sleep.
  off          Put back what was there before. Saved settings and presets stay.
  status       Print "on" and the user and exit with 0, or "off" and exit with 1.
  refresh      After an upgrade: restart each supervised wall.
  stop         End each running wall.
  open-firewall
               Let TUIO, OSC and the web remote in from the local network.
  close-firewall
               Remove the rules that open-firewall made.

  --user NAME  With on: the kiosk's user. By default the one that it has, or
               else whoever is logged on at this desktop.
  --dry-run    With on or off: print the steps, and change nothing.)";

/// The installer ticks its box by the record.
void setFirewall(bool open) {
    const QString program = QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + "/gravwall.exe");
    const Place record{HKEY_LOCAL_MACHINE, R"(SOFTWARE\Gravwall)", "FirewallProgram"};
    if (open) {
        record.write(Value::text(program)); // First, so that the uninstaller also removes half of the rules.
        platform::openFirewall(program);
    } else {
        platform::closeFirewall();
        record.write(std::nullopt);
    }
}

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
    if (!QStringList{"on", "off", "status", "refresh", "stop", "open-firewall", "close-firewall"}.contains(action)) {
        throw BadInput("say on, off, status, refresh, stop, open-firewall or close-firewall; see --help");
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
    } else if (action == "stop") {
        stopWalls();
    } else {
        setFirewall(action == "open-firewall");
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
