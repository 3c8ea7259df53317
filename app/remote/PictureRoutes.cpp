#include "app/remote/PictureRoutes.h"

#include "app/core/base/Futures.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QBuffer>
#include <QJsonArray>

namespace gravwall {
namespace {

Response noSuchPicture(const QString& name) {
    return Response::error(Response::NotFound, "the wall has no picture " + printable(name));
}

Response listPictures(const Request& /*request*/, const QString& folder) {
    QJsonArray pictures;
    for (const LibraryEntry& entry : listLibrary(folder, {})) {
        pictures.append(QJsonObject{{"name", entry.name()},
                                    {"built_in", entry.place == LibraryEntry::Place::BuiltIn},
                                    {"in_folder", entry.pictures.size()}});
    }
    return Response::json({{"pictures", pictures}});
}

/// Answers with a thumbnail and never the file itself, because a browser would run the scripts of an SVG.
Response showPicture(const Request& request, const QString& folder) {
    const QString path = findInLibrary(request.path, folder);
    if (path.isEmpty()) {
        return noSuchPicture(request.path);
    }
    Response response{.type = "image/png"};
    QBuffer buffer(&response.body);
    thumbnailOf(QFileInfo(path).isDir() ? picturesIn(path).value(0, path) : path).save(&buffer, "png");
    return response;
}

Response takePicture(const Request& request, const QString& folder) {
    return Response::json({{"name", addToLibrary(request.path, request.body, folder)}});
}

Response deletePicture(const Request& request, const QString& folder) {
    const QString path = findInLibrary(request.path, folder);
    if (request.path.contains('/') || !isPictureName(request.path) || !QFileInfo(path).isFile()) {
        return noSuchPicture(request.path);
    }
    removeDurably(path);
    return Response::json({{"name", request.path}});
}

} // namespace

void addPictureRoutes(Api& api, Operation& operation, NamedPool& pool) {
    const Control& control = operation.control();
    const auto onPool = [&pool, folder = picturesFolderOf(control.sources())](auto* answer) -> Api::Handler {
        return [&pool, folder, answer](const Request& request, const Reply& reply) {
            const auto job = [=]() noexcept {
                platform::lowerThreadPriority();
                return Response::of([&] { return answer(request, folder); });
            };
            pool.run(job).then([reply](const Response& response) noexcept { reply(response); });
        };
    };
    api.add("GET", "/api/pictures", onPool(listPictures));
    api.add("GET", kPictureRoute, onPool(showPicture));
    api.add("POST", kPictureRoute, onPool(takePicture));
    api.add("DELETE", kPictureRoute,
            [&control, remove = onPool(deletePicture)](const Request& request, const Reply& reply) {
                control.requireUnused(request.path);
                remove(request, reply);
            });
}

} // namespace gravwall
