#include "app/control/transfer/ImportPlan.h"

#include "app/control/transfer/ExportedSettings.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"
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
        // Any import may turn the flash guard on.
        if (!QDir::match(part.keys, row.key) || (&row == &keys::kFlashGuard && !saved[keys::kFlashGuard])) {
            continue;
        }
        plan.choices.presetValues.remove(row.key);
        for (const auto layer : {&Choices::own, &Choices::inherited}) {
            (plan.choices.*layer).remove(row.key);
            if ((present.saved.*layer).contains(row.key)) {
                (plan.choices.*layer).insert(row.key, (present.saved.*layer)[row.key]);
            }
        }
        if (wanted.value(row) != saved.value(row)) {
            kept.append(row.key);
            plan.leftOut.append(translated(row.label));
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

} // namespace

const std::vector<ImportPart>& ImportPart::table() {
    static const std::vector<ImportPart> parts{
        {.word = "network",
         .label = QT_TR_NOOP("Network"),
         .help = QT_TR_NOOP("The web remote with its certificate, OSC and TUIO."),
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
         .help = QT_TR_NOOP("The touch calibration, which fits only its own panel."),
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

ImportPlan ImportPlan::of(const UnpackedArchive& unpacked, const Settings& present, const QStringList& with) {
    ImportPart::requireKnown(with);
    const Settings archived = parseExportedSettings(readFile(unpacked.pathOf(kExportedSettings), kMaxSettingsBytes));
    const Settings before = present.lasting();
    ImportPlan plan{.choices = choicesOver(before, archived.saved), .files = filesOf(unpacked, with)};
    QStringList unlike = keysThatDiffer(archived, apply(before, {edits::Replace{plan.choices}}));

    for (const ImportPart& part : ImportPart::table()) {
        const bool holdsFile = !part.file.isEmpty() && QFileInfo::exists(unpacked.pathOf(part.file));
        if (part.isAskedFor(with)) {
            if (!part.file.isEmpty() && !holdsFile) {
                plan.account.append(tr("the archive holds no %1, so that stays as it is").arg(part.word));
            }
            continue;
        }
        QStringList kept = keepSettings(part, before, plan);
        unlike.removeIf([&](const QString& key) { return kept.contains(key); });
        if (holdsFile) {
            kept.append(part.file);
            plan.leftOut.append(translated(part.label));
        }
        if (!kept.isEmpty()) {
            plan.account.append(tr("left out without --with %1: %2").arg(part.word, kept.join(", ")));
        }
    }

    const QStringList changed = keysThatDiffer(before, apply(before, {edits::Replace{plan.choices}}));
    plan.account.prepend(changed.isEmpty() ? tr("no setting has changed") : tr("changed: %1").arg(changed.join(", ")));
    if (!unlike.isEmpty()) {
        plan.account.append(
            tr("not as in the archive, since this wall's own file or --set decides: %1").arg(unlike.join(", ")));
    }
    return plan;
}

} // namespace gravwall
