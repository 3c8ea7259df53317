#include "app/cli/AskWall.h"
#include "app/cli/CommandSupport.h"
#include "app/core/base/Errors.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/RemoteKeys.h"
#include "app/wall/scenery/SceneryOrder.h"

namespace gravwall {
namespace {

bool namesFile(const Setting& setting, const QVariant& value) {
    return (setting.namesPicture || &setting == &keys::kRemoteCertificate || &setting == &keys::kRemoteKey) &&
           !value.toString().isEmpty();
}

/// The wall would look for a relative name in its own folders, but whoever types it means the current one.
QString resolvedFromHere(const QString& name, const SettingsSources& sources) {
    const bool isHere =
        QFileInfo::exists(name) && builtInPicture(name).isEmpty() && QDir::current() != QDir(picturesFolderOf(sources));
    return isHere ? QFileInfo(name).absoluteFilePath() : name;
}

/// Throws BadInput unless the file can be read. The caller must be acting as the state folder's owner.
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

int runSet(const Invocation& call) {
    const QCoreApplication application(call.argc, call.argv);
    Values values;
    for (const QString& assignment : call.operands) {
        const auto [key, value] = parseAssignment(assignment);
        values.insert(key, namesFile(SettingsTable::require(key), value)
                               ? resolvedFromHere(value.toString(), call.sources)
                               : value);
    }
    const platform::ActingAsOwner owner(call.sources.stateFolder);
    for (auto value = values.cbegin(); value != values.cend(); ++value) {
        if (const Setting& setting = SettingsTable::require(value.key()); namesFile(setting, *value)) {
            requireReadable(setting, value->toString(), call.sources);
        }
    }
    Request request = jsonRequest("PATCH", "/api/settings", QJsonObject::fromVariantMap(values));
    request.query.insert("edit", "choose");
    askWallOrFolder(call.sources, request);
    return Fine;
}

const RegisteredCommand kSetCommand([] {
    return Command{.name = "set",
                   .summary = "Changes settings, and saves them.",
                   .details = "If one value is refused, nothing changes. No wall needs to be running.",
                   .example = "set look.palette=gold gravity.strength=-0.5",
                   .operands = {.usage = "KEY=VALUE...",
                                .most = Operands::kAny,
                                .needed = "KEY=VALUE",
                                .complete = completeAssignment},
                   .run = runSet};
});

} // namespace
} // namespace gravwall
