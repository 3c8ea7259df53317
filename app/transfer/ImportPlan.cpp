#include "app/transfer/ImportPlan.h"

#include "app/settings/SettingsFile.h"
#include "app/settings/keys/RemoteKeys.h"
#include "app/transfer/ExportedSettings.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("ImportPlan", text);
}

/// Another wall's address or certificate would cut this one off, and the lack of one would put its token in the clear.
bool outlastsImport(const Setting& setting, const Settings& settings) {
    return setting.changedBy == Role::Operator && settings[keys::kRemoteEnabled];
}

/// The imported values, less those that the operator's file of this wall gives anyway.
Choices choicesOver(const Settings& present, const Choices& imported) {
    Values own;
    for (const Setting& row : SettingsTable::rows()) {
        if (const Values& source = outlastsImport(row, present) ? present.saved.own : imported.own;
            source.contains(row.key)) {
            own.insert(row.key, source[row.key]);
        }
    }
    own.removeIf(
        [&](const auto& value) { return value.value() == present.beneathSaved(SettingsTable::require(value.key())); });
    return {.own = own, .preset = imported.preset, .presetValues = imported.presetValues};
}

QStringList accountOfImport(const Settings& before, const Choices& imported, const Settings& after) {
    const Settings source{.saved = imported};
    QStringList changed;
    QStringList unlike;
    for (const Setting& row : SettingsTable::rows()) {
        if (after.value(row) != before.value(row)) {
            changed.append(row.key);
        } else if (after.value(row) != source.value(row)) {
            unlike.append(row.key);
        }
    }
    QStringList account{changed.isEmpty() ? tr("no setting has changed") : tr("changed: %1").arg(changed.join(", "))};
    if (!unlike.isEmpty()) {
        account.append(tr("not as in the archive, since this wall's own file, --set or running web remote decides: %1")
                           .arg(unlike.join(", ")));
    }
    return account;
}

} // namespace

ImportPlan ImportPlan::of(const Unpacked& unpacked, const Settings& present, const QStringList& /*with*/) {
    const Choices imported = parseExportedSettings(readFile(unpacked.pathOf(kExportedSettings), kMaxSettingsBytes));
    const Settings before = present.lasting();
    const Choices choices = choicesOver(before, imported);
    return {choices, unpacked.files(), accountOfImport(before, imported, apply(before, {edits::Replace{choices}}))};
}

} // namespace gravwall
