// The commands that change the wall and need no file.
#include "app/base/Wording.h"
#include "app/commands/AskWall.h"
#include "app/commands/Commands.h"
#include "app/platform/Platform.h"
#include "app/remote/Action.h"
#include "app/settings/keys/RemoteKeys.h"

#include <QJsonArray>

namespace gravwall {
namespace {

Response askAsOwner(const Arguments& arguments, Process process, const Request& request) {
    const QCoreApplication application(process.argc, process.argv);
    const platform::ActingAsOwner owner(arguments.sources.stateFolder);
    return askWallOrFolder(arguments.sources, request);
}

/// The wall would look for a relative name in its own folders, where whoever types it means the one at hand.
QVariant withFileAtHand(const Setting& setting, const QVariant& value, const SettingsSources& sources) {
    const bool namesFile =
        setting.namesPicture || &setting == &keys::kRemoteCertificate || &setting == &keys::kRemoteKey;
    const QString name = value.toString();
    if (!namesFile || name.isEmpty() || !QFileInfo::exists(name) ||
        QDir::current() == QDir(picturesFolderOf(sources))) {
        return value;
    }
    return QFileInfo(name).absoluteFilePath();
}

} // namespace

int runSet(const Arguments& arguments, Process process) {
    QJsonObject values;
    for (const QString& assignment : arguments.words) {
        const auto [key, value] = parseAssignment(assignment);
        values.insert(key,
                      QJsonValue::fromVariant(withFileAtHand(SettingsTable::require(key), value, arguments.sources)));
    }
    askAsOwner(arguments, process, jsonRequest("PATCH", "/api/settings", values));
    return 0;
}

int runUnset(const Arguments& arguments, Process process) {
    QJsonObject values;
    for (const QString& key : arguments.words) {
        values.insert(SettingsTable::require(key).key, QJsonValue::Null);
    }
    askAsOwner(arguments, process, jsonRequest("PATCH", "/api/settings", values));
    return 0;
}

int runPreset(const Arguments& arguments, Process process) {
    if (arguments.none || !arguments.words.isEmpty()) {
        askAsOwner(
            arguments, process,
            jsonRequest("POST", "/api/preset", {{"name", arguments.none ? QJsonValue() : arguments.words.join(' ')}}));
        return 0;
    }
    const QJsonArray presets =
        askAsOwner(arguments, process, {.method = "GET", .path = "/api/presets"}).object()["presets"].toArray();
    for (const QJsonValueConstRef preset : presets) {
        print(printable(preset.toObject().value("name").toString()) + "\n");
    }
    return 0;
}

int runDo(const Arguments& arguments, Process process) {
    const Action& action = Action::named(arguments.words.front());
    const QCoreApplication application(process.argc, process.argv);
    const platform::ActingAsOwner owner(arguments.sources.stateFolder);
    askRunningWall(arguments.sources, {.method = "POST", .path = "/api/actions/" + action.name});
    return 0;
}

int runToken(const Arguments& arguments, Process process) {
    Request request{.method = "POST", .path = "/local/token"};
    if (arguments.renew) {
        request.query.insert("new", {});
    }
    if (arguments.readOnly) {
        request.query.insert("read-only", {});
    }
    print(askAsOwner(arguments, process, request).object()["token"].toString() + "\n");
    return 0;
}

} // namespace gravwall
