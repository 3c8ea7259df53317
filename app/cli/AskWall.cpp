#include "app/cli/AskWall.h"

#include "app/core/base/Errors.h"
#include "app/core/platform/Platform.h"
#include "app/remote/ControlRoutes.h"
#include "app/supervisor/AskKiosk.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QLockFile>

namespace gravwall {
namespace {

constexpr int kAnswerTimeoutMs = 20000;

Response checked(const Response& response) {
    response.require();
    warn(response.remarks);
    return response;
}

Response standIn(const SettingsSources& sources, Request request) {
    if (sources.operatorFileRequired && !QFileInfo::exists(sources.operatorFile)) {
        readOperatorFileStrictly(sources);
    }
    // Commands take turns. Where no lock can be made nothing can be saved either, and the save says why.
    QDir().mkpath(sources.stateFolder);
    QLockFile turn(sources.stateFolder + "/command.lock");
    if (!turn.tryLock(kAnswerTimeoutMs) && turn.error() == QLockFile::LockFailedError) {
        throw Failure("another command is at work on " + sources.stateFolder);
    }
    SettingsStore store(sources);
    Control control(store, Limits(), {});
    warn(store.faults() + control.presets.faults());
    Api api;
    addControlRoutes(api, control);
    std::optional<Response> answer;
    request.role = Role::Console;
    api.serve(request, [&](const Response& response) { answer = response; });
    while (!answer) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return *answer;
}

} // namespace

Response askRunningWall(const SettingsSources& sources, const Request& request) {
    const std::optional<QJsonObject> answer = askKiosk(sources.stateFolder, request.toLine(), kAnswerTimeoutMs);
    if (!answer) {
        throw Failure("no kiosk answers for the state folder " + sources.stateFolder);
    }
    return checked(Response::fromJson(*answer));
}

Response askWallOrFolder(const SettingsSources& sources, const Request& request) {
    return kioskListens(sources.stateFolder) ? askRunningWall(sources, request) : checked(standIn(sources, request));
}

Response askAsOwner(const Invocation& call, const Request& request) {
    const QCoreApplication application(call.argc, call.argv);
    const platform::ActingAsOwner owner(call.sources.stateFolder);
    return askWallOrFolder(call.sources, request);
}

Request jsonRequest(const QByteArray& method, const QString& path, const QJsonObject& body) {
    return {.method = method, .path = path, .body = QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

} // namespace gravwall
