#include "app/remote/PictureCheck.h"

#include "app/control/Rights.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Futures.h"
#include "app/core/platform/Platform.h"
#include "app/wall/scenery/SceneryMaker.h"

#include <QDir>

namespace gravwall {
namespace {

struct PictureChecker : QObject {
    NamedPool pool{"picture check"};
};

/// The files that these values would newly show, or cut out in another way. It throws for one that the role may not
/// name, so that no such file is read.
QList<Placed> newlyChosen(const Control& control, Role role, const Values& values) {
    const Settings& settings = control.settings();
    QList<Placed> chosen;
    for (const keys::PlacedKeys* keys : {&keys::kPicture, &keys::kObstacle}) {
        const Placed now = Placed::from(*keys, settings, control.sources());
        Placed wanted = now;
        if (const QVariant file = values.value(keys->file.key); !file.isNull() && !settings.readsAs(keys->file, file)) {
            wanted.key = keys->file.key;
            wanted.file = keys->file.validated(file).toString();
            wanted.folders = foldersFor(Settings::Origin::Saved, control.sources());
            requireReachable(role, keys->file, wanted.file, control.sources());
        }
        if (const QVariant cut = values.value(keys::kPictureCutOut.key); keys == &keys::kPicture && !cut.isNull()) {
            wanted.keepsGround = !keys::kPictureCutOut.validated(cut).toBool();
        }
        if (wanted != now && !wanted.file.isEmpty()) {
            chosen.append(wanted);
        }
    }
    return chosen;
}

/// A built-in picture is sound, and a file that is not there may still come.
bool needsReading(const Placed& placed) try {
    const QString path = placed.path();
    return !path.startsWith(kBuiltInPictures) && QFileInfo::exists(path);
} catch (const BadInput&) {
    return false;
}

Response verdictOn(const QList<Placed>& chosen, Role role) {
    platform::lowerThreadPriority();
    return Response::of([&] {
        for (const Placed& placed : chosen) {
            try {
                if (needsReading(placed)) {
                    requireContent(placed, placed.key == keys::kObstacle.file.key);
                }
            } catch (const BadInput& fault) {
                const QString message = placed.key + ": " + fault.message();
                throw BadInput(role < Role::Operator ? withoutFolders(message, placed) : message);
            }
        }
        return Response();
    });
}

} // namespace

QString withoutFolders(QString message, const Placed& placed) {
    message.replace(placed.folders.join(" or "), "the wall's pictures");
    QStringList folders = placed.folders + QStringList{kBuiltInPictures};
    if (QDir::isAbsolutePath(placed.file)) {
        folders.append(QFileInfo(placed.file).path());
    }
    std::ranges::sort(folders, std::greater(), &QString::size);
    for (const QString& folder : folders) {
        message.replace(": " + folder + "/", ": ");
    }
    return message;
}

Api::Handler checkingPictures(const Control& control, const ValuesOfRequest& valuesOf, const Api::Handler& next) {
    return [&control, valuesOf, next, checker = std::make_shared<PictureChecker>()](const Request& request,
                                                                                    const Reply& reply) {
        const QList<Placed> chosen = newlyChosen(control, request.role, valuesOf(request));
        if (chosen.isEmpty()) {
            next(request, reply);
            return;
        }
        const auto goOn = [=] {
            next(request, reply);
            return Response();
        };
        checker->pool.run([chosen, role = request.role]() noexcept { return verdictOn(chosen, role); })
            .then(checker.get(), [goOn, reply](const Response& verdict) noexcept {
                const Response started = verdict.status == Response::Ok ? Response::of(goOn) : verdict;
                if (started.status != Response::Ok) {
                    reply(started);
                }
            });
    };
}

} // namespace gravwall
