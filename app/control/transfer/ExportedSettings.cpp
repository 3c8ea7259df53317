#include "app/control/transfer/ExportedSettings.h"

#include "app/core/base/Errors.h"
#include "app/core/settings/SettingsFile.h"

namespace gravwall {
namespace {

const char* const kComment = "The settings of a Gravwall, for `gravwall import`.";

} // namespace

bool isExported(const Setting& setting) {
    return setting.changedBy != Role::Administrator && !setting.secret;
}

QByteArray writeExportedSettings(const Settings& settings) {
    Choices choices = settings.saved;
    SettingsFile file;
    for (const Setting& row : SettingsTable::rows()) {
        if (!isExported(row)) {
            choices.own.remove(row.key);
            choices.presetValues.remove(row.key);
        } else if (settings.operatorFile.contains(row.key) && !choices.own.contains(row.key)) {
            choices.inherited.insert(row.key, settings.operatorFile[row.key]);
        }
    }
    file.setChoices(choices);
    return file.toToml(kComment);
}

Settings parseExportedSettings(const QByteArray& bytes) {
    const SettingsFile file = SettingsFile::parse(bytes, kExportedSettings);
    QStringList faults = file.unknownKeys + file.badValues;
    if (file.format < 1) {
        faults.append(kExportedSettings + ": it is cut short, or was written by hand: it needs the line `format = 1`");
    }
    Settings settings{.saved = file.choices()};
    Choices& saved = settings.saved;
    for (const Setting& row : SettingsTable::rows()) {
        if (!isExported(row) && (file.values.contains(row.key) || file.chosenPreset.hides.contains(row.key))) {
            faults.append(QString("%1: only the operator's file can set %2").arg(kExportedSettings, row.key));
        }
        // What no preset can set is the operator's own, whatever the archive calls it.
        if (row.inPresets == InPresets::Never && saved.presetValues.contains(row.key)) {
            saved.own.insert(row.key, saved.presetValues.take(row.key));
        }
    }
    if (!faults.isEmpty()) {
        throw BadInput(faults.join('\n'));
    }
    return settings;
}

} // namespace gravwall
