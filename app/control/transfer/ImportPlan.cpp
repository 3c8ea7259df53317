#include "app/control/transfer/ImportPlan.h"

#include "app/control/transfer/ExportedSettings.h"
#include "app/control/transfer/ImportChanges.h"
#include "app/control/transfer/ImportReach.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/Labels.h"
#include "app/core/settings/SettingsFile.h"
#include "app/core/settings/Subjects.h"
#include "app/core/settings/keys/LookKeys.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("ImportPlan", text);
}

/// Whether the operator's file has a say in the setting. A page's file and its text are one choice.
bool decides(const Values& operatorFile, const Setting& setting) {
    return operatorFile.contains(setting.key) ||
           (setting.inPresets == InPresets::Subject && namesSubject(operatorFile, setting.page));
}

/// The archive's choices, less those that this wall's file decides or gives anyway.
Choices choicesOver(const Settings& present, Choices choices) {
    choices.inherited.removeIf(
        [&](const auto& value) { return decides(present.operatorFile, SettingsTable::require(value.key())); });
    for (Values* layer : {&choices.own, &choices.inherited}) {
        layer->removeIf([&](const auto& value) {
            return value.value() == present.beneathSaved(SettingsTable::require(value.key()));
        });
    }
    return choices;
}

/// Gives the part's settings in the plan the values that the wall has saved. Returns the keys that this changes.
QStringList keepSettings(const ImportPart& part, const Settings& present, ImportPlan& plan) {
    const Settings saved{.operatorFile = present.operatorFile, .saved = present.saved};
    const Settings wanted{.operatorFile = present.operatorFile, .saved = plan.choices};
    QStringList kept;
    for (const Setting& row : SettingsTable::rows()) {
        // Any import may turn the flash guard on. The token's backup says nothing of it, so its restore leaves it
        // alone.
        const bool mayTurnOn = &row == &keys::kFlashGuard && !saved[keys::kFlashGuard] && !plan.byToken;
        if (!QDir::match(part.keys, row.key) || mayTurnOn) {
            continue;
        }
        plan.choices.presetValues.remove(row.key);
        plan.keepOwn(row.key, present.saved);
        if (wanted.value(row) != saved.value(row) && (!plan.byToken || wanted.saved.inForce().contains(row.key))) {
            kept.append(row.key);
            plan.leftOut.append(fullLabelOf(row));
        }
    }
    return kept;
}

QStringList keysThatDiffer(const Settings& one, const Settings& other) {
    QStringList keys;
    for (const Setting& row : SettingsTable::rows()) {
        if (isExported(row) && one.value(row) != other.value(row)) {
            keys.append(row.key);
        }
    }
    return keys;
}

/// Returns the keys of the settings that this leaves as they are.
QStringList leaveOutParts(ImportPlan& plan, const UnpackedArchive& unpacked, const Settings& present,
                          const QStringList& with) {
    QStringList allKept;
    for (const ImportPart& part : ImportPart::table()) {
        const bool holdsFile = !part.file.isEmpty() && QFileInfo::exists(unpacked.pathOf(part.file));
        if (part.isAskedFor(with)) {
            if (holdsFile && !unpacked.isOnWall(part.file)) {
                plan.changes.append(tr("%1: replaced").arg(translated(part.label)));
            } else if (!part.file.isEmpty() && !holdsFile) {
                plan.account.append(tr("the archive holds no %1, so that stays as it is").arg(part.word));
                plan.remarks.append(tr("%1: not in the archive, so as before.").arg(translated(part.label)));
            }
            continue;
        }
        QStringList kept = keepSettings(part, present, plan);
        allKept += kept;
        if (holdsFile) {
            kept.append(part.file);
            plan.leftOut.append(translated(part.label));
        }
        if (!kept.isEmpty()) {
            plan.account.append(tr("left out without --with %1: %2").arg(part.word, kept.join(", ")));
        }
    }
    return allKept;
}

/// Tells of the settings that will not be as the archive has them, since a layer above the saved one decides.
void remarkOnUnlike(ImportPlan& plan, const QStringList& keys, const Choices& archived) {
    QStringList labels;
    for (const QString& key : keys) {
        if (archived.inForce().contains(key)) {
            labels.append(fullLabelOf(SettingsTable::require(key)));
        }
    }
    if (!keys.isEmpty()) {
        plan.account.append(
            tr("not as in the archive, since this wall's own file or --set decides: %1").arg(keys.join(", ")));
    }
    if (!labels.isEmpty()) {
        plan.remarks.append(tr("The operator has fixed these on this wall: %1.").arg(labels.join(", ")));
    }
}

} // namespace

const std::vector<ImportPart>& ImportPart::table() {
    static const std::vector<ImportPart> parts{
        {.word = "network",
         .label = QT_TR_NOOP("Network"),
         .help = QT_TR_NOOP("The settings of the web remote, OSC and TUIO."),
         .keys = {"remote.*", "osc.*", "tuio.*"}},
        {.word = "lock",
         .label = QT_TR_NOOP("Lock"),
         .help = QT_TR_NOOP("The lock-down, and the corner for the knock."),
         .keys = {"kiosk.*"}},
        {.word = "pin",
         .label = QT_TR_NOOP("PIN"),
         .help = QT_TR_NOOP("The PIN of the settings, and the staff's."),
         .file = StateFolder::kPin},
        {.word = "token",
         .label = QT_TR_NOOP("Tokens"),
         .help = QT_TR_NOOP("Both tokens, even if they have been revoked since."),
         .file = StateFolder::kTokens},
        {.word = "calibration",
         .label = QT_TR_NOOP("Calibration"),
         .help = QT_TR_NOOP("The touch calibration and the ignored zones, which fit only their own wall."),
         .keys = {"touch.ignore"},
         .file = StateFolder::kCalibration},
        {.word = "all",
         .label = QT_TR_NOOP("Everything"),
         .help = QT_TR_NOOP("All of these. Only this can turn the flash guard off."),
         .keys = {keys::kFlashGuard.key}},
    };
    return parts;
}

void ImportPart::requireKnown(const QStringList& with) {
    QStringList known;
    std::ranges::transform(table(), std::back_inserter(known), &ImportPart::word);
    for (const QString& word : with) {
        if (!known.contains(word)) {
            throw BadInput(QString(R"(--with is "%1"; %2)").arg(printable(word), didYouMean(word, known)));
        }
    }
}

bool ImportPart::covers(const Setting& setting) {
    return std::ranges::any_of(table(), [&](const ImportPart& part) { return QDir::match(part.keys, setting.key); });
}

bool ImportPart::isAskedFor(const QStringList& with) const {
    return with.contains(word) || with.contains(table().back().word);
}

QStringList ImportPlan::filesOf(const UnpackedArchive& unpacked, const QStringList& with) {
    QStringList files = unpacked.files();
    for (const ImportPart& part : ImportPart::table()) {
        if (!part.isAskedFor(with)) {
            files.removeAll(part.file);
        }
    }
    return files;
}

void ImportPlan::keepOwn(const QString& key, const Choices& saved) {
    for (const auto layer : {&Choices::own, &Choices::inherited}) {
        (choices.*layer).remove(key);
        if ((saved.*layer).contains(key)) {
            (choices.*layer).insert(key, (saved.*layer)[key]);
        }
    }
}

ImportPlan ImportPlan::of(const UnpackedArchive& unpacked, const Uses& wall, const QStringList& with,
                          const Limit& limit) {
    ImportPart::requireKnown(with);
    const Settings archived = parseExportedSettings(readFile(unpacked.pathOf(kExportedSettings), kMaxSettingsBytes));
    const Settings before = wall.settings.lasting();
    ImportPlan plan{.choices = choicesOver(before, archived.saved),
                    .files = filesOf(unpacked, with),
                    .byToken = static_cast<bool>(limit)};
    QStringList unlike = keysThatDiffer(archived, apply(before, {edits::Replace{plan.choices}}));
    QStringList kept = leaveOutParts(plan, unpacked, before, with);
    if (plan.byToken) {
        kept += keepWithinReach(plan, unpacked, wall, limit);
    }
    unlike.removeIf([&](const QString& key) { return kept.contains(key); });
    remarkOnUnlike(plan, unlike, archived.saved);

    const Settings after = apply(before, {edits::Replace{plan.choices}});
    const QStringList changed = keysThatDiffer(before, after);
    plan.account.prepend(changed.isEmpty() ? tr("no setting has changed") : tr("changed: %1").arg(changed.join(", ")));
    plan.changes += changesOfSettings(before, after) + changesOfFiles(unpacked, plan.files, wall.presets);
    return plan;
}

} // namespace gravwall
