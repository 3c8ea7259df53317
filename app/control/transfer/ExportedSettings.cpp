#include "app/control/transfer/ExportedSettings.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Toml.h"
#include "app/core/settings/SettingsFile.h"

namespace gravwall {
namespace {

const char* const kComment = "The settings of a Gravwall, for `gravwall import`.";
/// Lists the keys whose values came from the operator's file.
const char* const kFromOperatorFile = "from_operator_file";

QStringList keysFromOperatorFile(const QByteArray& bytes) {
    return parseToml(bytes, kExportedSettings).toVariant().toMap().value(kFromOperatorFile).toStringList();
}

} // namespace

bool isExported(const Setting& setting) {
    return setting.changedBy != Role::Administrator && !setting.secret;
}

QByteArray writeExportedSettings(const Settings& settings) {
    Choices choices = settings.saved;
    QStringList fromFile;
    for (const Setting& row : SettingsTable::rows()) {
        if (!isExported(row)) {
            choices.own.remove(row.key);
            choices.presetValues.remove(row.key);
        } else if (settings.operatorFile.contains(row.key) && !choices.own.contains(row.key)) {
            choices.own.insert(row.key, settings.operatorFile[row.key]);
            fromFile.append(row.key);
        }
    }
    SettingsFile file;
    file.setChoices(choices);
    if (!fromFile.isEmpty()) {
        file.foreign.insert(kFromOperatorFile, tomlValue(fromFile));
    }
    return file.toToml(kComment);
}

Settings parseExportedSettings(const QByteArray& bytes) {
    const SettingsFile file = SettingsFile::parse(bytes, kExportedSettings);
    QStringList faults = file.unknownKeys;
    // Any other file of settings does not know the record's key.
    faults.removeIf([](const QString& fault) { return fault.contains(QString(R"("%1")").arg(kFromOperatorFile)); });
    faults += file.badValues;
    if (file.format < 1) {
        faults.append(kExportedSettings + ": it is cut short, or was written by hand: it needs the line `format = 1`");
    }
    const QStringList fromFile = keysFromOperatorFile(bytes);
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
        if (fromFile.contains(row.key) && saved.own.contains(row.key)) {
            settings.operatorFile.insert(row.key, saved.own.take(row.key));
        }
    }
    if (!faults.isEmpty()) {
        throw BadInput(faults.join('\n'));
    }
    return settings;
}

} // namespace gravwall
