#include "app/control/DeletedPictures.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Names.h"
#include "app/wall/scenery/PictureFile.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QFileInfo>

namespace gravwall {
namespace {

/// Only the wall's own folders are looked into, since a share or a drive elsewhere could hold the wall up.
bool isDeleted(const QString& name, Settings::Origin origin, const SettingsSources& sources) try {
    const QString path = findPicture(name, foldersFor(origin, sources));
    // A deleted folder of pictures stays on the disk if it holds other files too.
    return path.startsWith(sources.stateFolder + "/") && !QFileInfo(path).isFile() && picturesIn(path).isEmpty();
} catch (const BadInput&) {
    return true;
}

bool comesBack(const QString& name, const QStringList& returning) {
    const QString wanted = composed("pictures/" + name);
    return std::ranges::any_of(returning, [&](const QString& file) {
        return composed(file) == wanted || composed(file).section('/', 0, -2) == wanted;
    });
}

} // namespace

Choices withoutDeletedPictures(Choices wanted, const Choices& now, const SettingsSources& sources,
                               const QStringList& returning) {
    for (const auto& [layer, origin] : {std::pair(&Choices::inherited, Settings::Origin::Inherited),
                                        std::pair(&Choices::own, Settings::Origin::Saved),
                                        std::pair(&Choices::presetValues, Settings::Origin::Preset)}) {
        for (const Setting& row : SettingsTable::rows()) {
            const QString name = row.namesPicture ? (wanted.*layer).value(row.key).toString() : QString();
            if (name.isEmpty() || name == (now.*layer).value(row.key).toString() || comesBack(name, returning) ||
                !isDeleted(name, origin, sources)) {
                continue;
            }
            (wanted.*layer).remove(row.key);
            if ((now.*layer).contains(row.key)) {
                (wanted.*layer).insert(row.key, (now.*layer)[row.key]);
            }
        }
    }
    return wanted;
}

} // namespace gravwall
