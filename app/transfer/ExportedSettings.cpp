#include "app/transfer/ExportedSettings.h"

#include "app/base/Errors.h"
#include "app/settings/SettingsFile.h"
#include "app/settings/SettingsTable.h"

namespace gravwall {

Choices parseExportedSettings(const QByteArray& bytes) {
    const SettingsFile file = SettingsFile::parse(bytes, kExportedSettings);
    QStringList faults = file.unknownKeys + file.badValues;
    if (file.format < 1) {
        faults.append(kExportedSettings + ": it is cut short, or was written by hand: it needs the line `format = 1`");
    }
    for (const Setting& row : SettingsTable::rows()) {
        if (row.changedBy == Role::Administrator &&
            (file.values.contains(row.key) || file.chosenPreset.hides.contains(row.key))) {
            faults.append(QString("%1: only the operator's file can set %2").arg(kExportedSettings, row.key));
        }
    }
    if (!faults.isEmpty()) {
        throw BadInput(faults.join('\n'));
    }
    return file.choices();
}

} // namespace gravwall
