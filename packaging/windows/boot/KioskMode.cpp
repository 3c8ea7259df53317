#include "packaging/windows/boot/KioskMode.h"

#include "app/core/base/Errors.h"
#include "app/core/platform/WindowsNames.h"
#include "packaging/windows/boot/Account.h"
#include "packaging/windows/boot/Registry.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>
#include <vector>

namespace gravwall::boot {
namespace {

struct Change {
    bool ofUser; ///< Otherwise of the machine.
    QString key;
    QString name;
    Value value;

    [[nodiscard]] QString label() const { return (ofUser ? "HKCU\\" : "HKLM\\") + key + "\\" + name; }

    [[nodiscard]] Place place(const Hive& hive) const {
        return ofUser ? Place{HKEY_USERS, hive.key() + "\\" + key, name} : Place{HKEY_LOCAL_MACHINE, key, name};
    }
};

/// Rows may be added, but never removed: turnOff must know all that an earlier version changed.
std::vector<Change> changes() {
    const Value off = Value::number(0);
    const QString shell = R"(Software\Microsoft\Windows\CurrentVersion\)";
    const QString launcher = QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + "/gravwallw.exe");
    std::vector<Change> all{
        {false, R"(SOFTWARE\Policies\Microsoft\Windows\EdgeUI)", "AllowEdgeSwipe", off},
        {true, R"(Control Panel\Desktop)", "TouchGestureSetting", off},
        {true, R"(Control Panel\Cursors)", "ContactVisualization", off},
        {true, R"(Control Panel\Cursors)", "GestureVisualization", off},
        {true, R"(Software\Microsoft\Wisp\Touch)", "TouchMode_hold", off},
        {true, shell + "PushNotifications", "ToastEnabled", off},
        {true, R"(Control Panel\Desktop)", "ScreenSaveActive", Value::text("0")},
        {true, shell + "Run", "Gravwall", Value::text('"' + launcher + "\" supervise --set kiosk.locked=true")},
    };
    // The idle times before sleep, hibernation and a dark screen. As policies they hold in every power plan.
    for (const char* timeout : {"29F6C1DB-86DA-48C5-9FDB-F2B67B1F44DA", "9D7815A6-7EE4-497E-8888-515A05F02364",
                                "3C0BC021-C8A8-4E07-A973-6B14CBCB2B7E"}) {
        for (const char* supply : {"ACSettingIndex", "DCSettingIndex"}) {
            all.push_back(
                {false, QString(R"(SOFTWARE\Policies\Microsoft\Power\PowerSettings\)") + timeout, supply, off});
        }
    }
    return all;
}

Place record(const QString& name) {
    return {HKEY_LOCAL_MACHINE, QString::fromWCharArray(platform::kKioskKey), name};
}

QString recorded(const QString& name) {
    return record(name).read().value_or(Value{}).toText();
}

void say(const QString& step) {
    std::puts(step.toUtf8().constData());
}

} // namespace

QString kioskUser() {
    return recorded("User");
}

void turnOn(const QString& user, bool dryRun) {
    const QString identifier = identifierOf(user);
    const Hive hive(identifier);
    if (hive.key().isEmpty()) {
        throw Failure(user + " has no profile yet; log on as that user once, then try again");
    }
    if (const QString earlier = recorded("Account"); !earlier.isEmpty() && earlier != identifier) {
        turnOff(dryRun);
    }
    const QString folder = qEnvironmentVariable("ProgramData", "C:\\ProgramData") + "\\Gravwall\\kiosk";
    say("make " + folder + " for " + user);
    if (!dryRun) {
        makePrivateFolder(folder, identifier);
        record("Account").write(Value::text(identifier));
        record("User").write(Value::text(user));
        record(QString::fromWCharArray(platform::kKioskFolderValue)).write(Value::text(folder));
    }
    for (const Change& change : changes()) {
        say("set " + change.label() + " to " + (change.value.type == REG_SZ ? change.value.toText() : "0"));
        if (dryRun) {
            continue;
        }
        if (!record(change.label()).read()) {
            // A value of no type stands for none.
            record(change.label()).write(change.place(hive).read().value_or(Value{}));
        }
        change.place(hive).write(change.value);
    }
}

void turnOff(bool dryRun) {
    const QString identifier = recorded("Account");
    if (identifier.isEmpty()) {
        return;
    }
    const Hive hive(identifier);
    for (const Change& change : changes()) {
        const std::optional<Value> earlier = record(change.label()).read();
        if (!earlier || (change.ofUser && hive.key().isEmpty())) {
            continue;
        }
        const bool existed = earlier->type != REG_NONE;
        say((existed ? "restore " : "remove ") + change.label());
        if (!dryRun) {
            change.place(hive).write(existed ? earlier : std::nullopt);
        }
    }
    // Last, so that it can be tried again after a failure.
    if (!dryRun) {
        require(RegDeleteKeyW(HKEY_LOCAL_MACHINE, platform::kKioskKey), "cannot remove the record of earlier values");
    }
}

} // namespace gravwall::boot
