#include "app/control/transfer/Uses.h"

#include "app/core/base/Errors.h"
#include "app/core/calendar/CalendarEntries.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QDir>

namespace gravwall {
namespace {

using Origin = Settings::Origin;

/// Also those that another hides, since they count again when that one goes.
QList<std::pair<Values, Origin>> layersOf(const Settings& settings) {
    return {{settings.operatorFile, Origin::OperatorFile},
            {settings.saved.inherited, Origin::Inherited},
            {settings.saved.own, Origin::Saved},
            {settings.saved.presetValues, Origin::Preset},
            {settings.onTrial, Origin::Saved},
            {settings.commandLine, Origin::CommandLine}};
}

/// Empty if there is no such picture.
QString fileOfPicture(const QString& name, Origin origin, const SettingsSources& sources) try {
    return QDir(sources.stateFolder).relativeFilePath(findPicture(name, foldersFor(origin, sources)));
} catch (const BadInput&) {
    return {};
}

} // namespace

QMultiMap<QString, QString> Uses::ofPresets() const {
    QStringList names{settings.saved.preset};
    if (settings.scheduled && settings.scheduled->byStaff) {
        names.append(settings.scheduled->preset);
    }
    for (const auto& [values, origin] : layersOf(settings)) {
        for (const QString& entry : values.value(keys::kScheduledPresets.key).toStringList()) {
            names.append(ScheduledPreset::parse(entry).preset);
        }
    }
    QMultiMap<QString, QString> uses;
    for (const QString& name : names) {
        if (const Preset* preset = presets.find(name)) {
            uses.insert("preset " + name, preset->file);
        }
    }
    return uses;
}

QMultiMap<QString, QString> Uses::ofPictures(const QSet<QString>& ignoredPresets) const {
    QList<std::pair<Values, Origin>> layers = layersOf(settings);
    for (const Preset& preset : presets.all()) {
        if (!ignoredPresets.contains(preset.file)) {
            layers.append({preset.values, Origin::Preset});
        }
    }
    QMultiMap<QString, QString> uses;
    for (const Setting& row : SettingsTable::rows()) {
        for (const auto& [values, origin] : layers) {
            const QString name = row.namesPicture ? values.value(row.key).toString() : QString();
            if (const QString file = name.isEmpty() ? name : fileOfPicture(name, origin, sources); !file.isEmpty()) {
                uses.insert("picture " + name, file);
            }
        }
    }
    return uses;
}

} // namespace gravwall
