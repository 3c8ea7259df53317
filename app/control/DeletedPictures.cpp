#include "app/control/DeletedPictures.h"

#include "app/core/base/Errors.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QFileInfo>

namespace gravwall {
namespace {

/// Only the wall's own folders are looked into, since a share or a drive elsewhere could hold the wall up.
bool isDeleted(const QString& name, Settings::Origin origin, const SettingsSources& sources) try {
    const QString path = findPicture(name, foldersFor(origin, sources));
    return path.startsWith(sources.stateFolder + "/") && !QFileInfo::exists(path);
} catch (const BadInput&) {
    return true;
}

} // namespace

Choices withoutDeletedPictures(Choices wanted, const Choices& now, const SettingsSources& sources,
                               const QStringList& returning) {
    for (const auto& [layer, origin] : {std::pair(&Choices::inherited, Settings::Origin::Inherited),
                                        std::pair(&Choices::own, Settings::Origin::Saved),
                                        std::pair(&Choices::presetValues, Settings::Origin::Preset)}) {
        for (const Setting& row : SettingsTable::rows()) {
            const QString name = row.namesPicture ? (wanted.*layer).value(row.key).toString() : QString();
            if (name.isEmpty() || name == (now.*layer).value(row.key).toString() ||
                returning.contains("pictures/" + name) || !isDeleted(name, origin, sources)) {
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
