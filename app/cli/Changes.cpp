// The commands that change the wall and need no file.
#include "app/cli/AskWall.h"
#include "app/cli/Commands.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/remote/Action.h"

#include <QJsonArray>

namespace gravwall {
namespace {

Response askAsOwner(const Arguments& arguments, Process process, const Request& request) {
    const QCoreApplication application(process.argc, process.argv);
    const platform::ActingAsOwner owner(arguments.sources.stateFolder);
    return askWallOrFolder(arguments.sources, request);
}

bool namesFile(const Setting& setting, const QVariant& value) {
    return (setting.namesPicture || &setting == &keys::kRemoteCertificate || &setting == &keys::kRemoteKey) &&
           !value.toString().isEmpty();
}

/// The wall would look for a relative name in its own folders, where whoever types it means the one at hand.
QString withFileAtHand(const QString& name, const SettingsSources& sources) {
    const bool isAtHand =
        QFileInfo::exists(name) && builtInPicture(name).isEmpty() && QDir::current() != QDir(picturesFolderOf(sources));
    return isAtHand ? QFileInfo(name).absoluteFilePath() : name;
}

/// Call it with the rights of the wall.
void requireReadable(const Setting& setting, const QString& name, const SettingsSources& sources) try {
    const QString path = setting.namesPicture ? findPicture(name, foldersFor(Settings::Origin::Saved, sources))
                                              : QDir(sources.stateFolder).filePath(name);
    if (QFile file(path); !QFileInfo(path).isDir() && !file.open(QIODevice::ReadOnly)) {
        throw BadInput(
            QString("%1: the wall cannot read it: %2; put it in %3")
                .arg(path, file.errorString(), setting.namesPicture ? picturesFolderOf(sources) : sources.stateFolder));
    }
} catch (const BadInput& fault) {
    throw BadInput(setting.key + ": " + fault.message());
}

} // namespace

int runSet(const Arguments& arguments, Process process) {
    const QCoreApplication application(process.argc, process.argv);
    Values values;
    for (const QString& assignment : arguments.words) {
        const auto [key, value] = parseAssignment(assignment);
        values.insert(key, namesFile(SettingsTable::require(key), value)
                               ? withFileAtHand(value.toString(), arguments.sources)
                               : value);
    }
    const platform::ActingAsOwner owner(arguments.sources.stateFolder);
    for (auto value = values.cbegin(); value != values.cend(); ++value) {
        if (const Setting& setting = SettingsTable::require(value.key()); namesFile(setting, *value)) {
            requireReadable(setting, value->toString(), arguments.sources);
        }
    }
    Request request = jsonRequest("PATCH", "/api/settings", QJsonObject::fromVariantMap(values));
    request.query.insert("edit", "choose");
    askWallOrFolder(arguments.sources, request);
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
    Request request{.method = "POST", .path = "/api/actions/" + action.name};
    if (!arguments.step.isEmpty()) {
        request.query.insert("step", arguments.step);
    }
    askRunningWall(arguments.sources, request);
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
