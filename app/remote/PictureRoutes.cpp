#include "app/remote/PictureRoutes.h"

#include "app/control/PictureUsers.h"
#include "app/core/base/Futures.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/Labels.h"
#include "app/remote/ChangeRoute.h"
#include "app/remote/PictureCheck.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/PictureFolders.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QBuffer>
#include <QJsonArray>

namespace gravwall {
namespace {

/// The picture or the obstacle, as it is on the wall now.
struct ShownSubject {
    QString word;
    Placed placed;
    PlacedOutcome outcome;
    bool isVisible = false;
    QStringList remarks{}; ///< About its settings.
};

/// Copies of what the pool's jobs need to know of the main thread's objects.
struct PictureState {
    SettingsSources sources;
    Settings settings;
    std::vector<Preset> presets;
    std::array<ShownSubject, 2> subjects;

    static PictureState of(Operation& operation) {
        const Control& control = operation.control();
        const SceneryOrder& order = operation.scenery().order();
        const MadeScenery& made = operation.scenery().made();
        return {
            control.sources(),
            control.settings(),
            control.presets.all(),
            {ShownSubject{"picture", order.picture, made.picture, !made.picture.content.isEmpty() && order.share > 0,
                          linesOf(refillRemarks(control.settings()))},
             ShownSubject{"obstacle", order.obstacle, made.obstacle,
                          !made.obstacle.content.isEmpty() && made.scenery.solid != nullptr}}};
    }

    [[nodiscard]] QString folder() const { return picturesFolderOf(sources); }
    [[nodiscard]] PictureUsers users() const { return {settings, presets, sources}; }
};

Response noSuchPicture(const QString& name) {
    return Response::error(Response::NotFound, "the wall has no picture " + printable(name));
}

QJsonObject subjectAsJson(const ShownSubject& subject, const QString& folder) {
    QJsonArray messages;
    for (const QString& message : subject.outcome.faults + subject.outcome.remarks + subject.remarks) {
        messages.append(withLabels(withoutFolders(message, subject.placed)));
    }
    const bool showsFile = subject.isVisible && !subject.outcome.path.isEmpty();
    return {{"showing", subject.isVisible ? QJsonValue(showsFile ? "file" : "text") : QJsonValue()},
            {"now", showsFile ? QJsonValue(nameInLibrary(subject.outcome.path, folder)) : QJsonValue()},
            {"messages", messages}};
}

Response listPictures(const Request& /*request*/, const PictureState& wall) {
    QJsonObject answer;
    QMultiHash<QString, QString> subjectsByPath;
    for (const ShownSubject& subject : wall.subjects) {
        answer.insert(subject.word, subjectAsJson(subject, wall.folder()));
        if (const QFileInfo shown(subject.outcome.path); subject.isVisible && shown.exists()) {
            subjectsByPath.insert(shown.canonicalFilePath(), subject.word);
            subjectsByPath.insert(shown.canonicalPath(), subject.word);
        }
    }
    const PictureUsers allUsers = wall.users();
    QJsonArray pictures;
    for (const LibraryEntry& entry : listLibrary(wall.folder(), {})) {
        QJsonArray members;
        for (const QString& path : entry.pictures) {
            members.append(nameInLibrary(path, wall.folder()));
        }
        QStringList shownAs = subjectsByPath.values(QFileInfo(entry.path).canonicalFilePath());
        std::ranges::reverse(shownAs); // The hash gives the latest first.
        const QList<PictureUsers::User> users = allUsers.of(entry.path);
        pictures.append(QJsonObject{{"name", entry.name()},
                                    {"built_in", entry.place == LibraryEntry::Place::BuiltIn},
                                    {"in_folder", members.size()},
                                    {"members", members},
                                    {"version", versionOf(entry.path)},
                                    {"shown_as", QJsonArray::fromStringList(shownAs)},
                                    {"used_by", QJsonArray::fromStringList(PictureUsers::inWords(users))},
                                    {"can_free", std::ranges::none_of(users, &PictureUsers::User::isFixed)}});
    }
    answer.insert("pictures", pictures);
    return Response::json(answer);
}

/// Answers with a thumbnail and never the file itself, because a browser would run the scripts of an SVG.
Response showPicture(const Request& request, const PictureState& wall) {
    const QString path = findInLibrary(request.path, wall.folder());
    if (path.isEmpty()) {
        return noSuchPicture(request.path);
    }
    Response response{.type = "image/png"};
    QBuffer buffer(&response.body);
    thumbnailOf(QFileInfo(path).isDir() ? picturesIn(path).value(0, path) : path).save(&buffer, "png");
    return response;
}

Response takePicture(const Request& request, const PictureState& wall) {
    return Response::json({{"name", addToLibrary(request.path, request.body, wall.folder())}});
}

Response makeFolder(const Request& request, const PictureState& wall) {
    const QJsonObject body = request.object();
    const QJsonArray names = body["pictures"].toArray();
    if (!body["pictures"].isArray() ||
        !std::all_of(names.begin(), names.end(), std::mem_fn(&QJsonValueConstRef::isString))) {
        throw BadInput(R"(the body must give "pictures" as a list of names)");
    }
    const QString path = pathOfPictureFolder(request.path, wall.sources.stateFolder);
    const QString name = nameInLibrary(path, wall.folder());
    const QStringList members = picturesIn(path);
    if (body["new"].toBool(body.contains("new")) && !members.isEmpty()) {
        throw BadInput(QString("There is already a folder %1. Choose another name.").arg(name));
    }
    if (body.contains("seen") && textIn(body, "seen") != versionOf(path)) {
        throw Conflict(QString("Somebody else has changed the folder %1 meanwhile.").arg(name));
    }
    // Its pictures get new names, which a setting that names one of them would not follow.
    const PictureUsers users = wall.users();
    for (const QString& member : members) {
        users.requireUnused(member);
    }
    fillPictureFolder(path, body["pictures"].toVariant().toStringList(), wall.sources.stateFolder);
    return Response::json({{"name", name}, {"version", versionOf(path)}});
}

/// The path of the own picture or folder that the list has under that name, or empty.
QString deletablePath(const QString& name, const QString& folder) {
    const QFileInfo found(name.isEmpty() || name.contains('/') ? QString() : findInLibrary(name, folder));
    const bool isListed = found.isDir() ? !found.isSymLink() && !picturesIn(found.filePath()).isEmpty()
                                        : found.isFile() && isPictureName(name);
    return isListed ? found.filePath() : QString();
}

Response deletePicture(const Request& request, const PictureState& wall) {
    const QString path = deletablePath(request.path, wall.folder());
    if (path.isEmpty()) {
        return noSuchPicture(request.path);
    }
    wall.users().requireUnused(path);
    QFileInfo(path).isDir() ? deletePictureFolder(path, wall.sources.stateFolder) : removeDurably(path);
    return Response::json({{"name", request.path}});
}

} // namespace

void addPictureRoutes(Api& api, Operation& operation, PicturePools& pools) {
    const auto onPool = [&](NamedPool& pool, auto* answer) -> Api::Handler {
        return [&pool, &operation, answer](const Request& request, const Reply& reply) {
            auto job = [answer, request,
                        wall = std::make_shared<PictureState>(PictureState::of(operation))]() noexcept {
                platform::lowerThreadPriority();
                return Response::of([&] { return answer(request, *wall); });
            };
            pool.run(std::move(job)).then([reply](const Response& response) noexcept { reply(response); });
        };
    };
    Control& control = operation.control();
    const auto release = [&control](const Request& request) {
        if (const QString path = deletablePath(request.path, picturesFolderOf(control.sources())); !path.isEmpty()) {
            freePicture(control, request.role, path);
        }
    };
    api.add("GET", "/api/pictures", onPool(pools.listing, listPictures));
    api.add("GET", kPictureRoute, onPool(pools.files, showPicture));
    api.add("POST", kPictureRoute, onPool(pools.files, takePicture));
    api.add("POST", "/api/folders/", onPool(pools.files, makeFolder));
    api.add("DELETE", kPictureRoute,
            [freeing = changing(control, silent(release), [] { return QJsonObject(); }),
             remove = onPool(pools.files, deletePicture)](const Request& request, const Reply& reply) {
                if (request.query.value("free") != "true") {
                    remove(request, reply);
                    return;
                }
                // The file goes only once no file on the disk names it.
                freeing(request, [remove, request, reply](const Response& saved) {
                    saved.status == Response::Ok ? remove(request, reply) : reply(saved);
                });
            });
}

} // namespace gravwall
