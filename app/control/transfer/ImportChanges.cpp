#include "app/control/transfer/ImportChanges.h"

#include "app/control/transfer/ExportedSettings.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/Labels.h"
#include "app/core/settings/SettingsTable.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

/// A longer value, such as a drawing, is not spelt out.
constexpr qsizetype kLongestShownValue = 80;

QString worded(const char* text) {
    return QCoreApplication::translate("ImportChanges", text);
}

QString changeOf(const QString& label, const QString& before, const QString& after) {
    return std::max(before.size(), after.size()) > kLongestShownValue
               ? worded("%1: replaced").arg(label)
               : QString("%1: %2 → %3").arg(label, printable(before), printable(after));
}

/// Empty if the wall has the same preset, though maybe in a file that is written differently.
QString changeOfPreset(const Preset& brought, const Presets& presets) {
    const Preset* had = presets.find(brought.name);
    if (had == nullptr) {
        return worded("New preset: %1").arg(brought.name);
    }
    const bool isSame = had->values == brought.values && had->description == brought.description;
    return isSame ? QString() : worded("Preset replaced: %1").arg(brought.name);
}

} // namespace

QStringList changesOfSettings(const Settings& before, const Settings& after) {
    QStringList lines;
    if (before.preset() != after.preset()) {
        const auto nameIn = [](const Settings& each) {
            return each.preset().isEmpty() ? worded("None") : each.preset();
        };
        lines.append(changeOf(worded("Preset in use"), nameIn(before), nameIn(after)));
    }
    for (const Setting& row : SettingsTable::rows()) {
        // A value that a preset or --set hides counts again once that is gone.
        const bool shows = before.value(row) != after.value(row);
        const QVariant from = (shows ? before : before.withoutPreset()).value(row);
        const QVariant to = (shows ? after : after.withoutPreset()).value(row);
        if (isExported(row) && from != to) {
            const QString label = shows ? fullLabelOf(row) : worded("%1, not in force now").arg(fullLabelOf(row));
            lines.append(changeOf(label, screenTextOf(row, from), screenTextOf(row, to)));
        }
    }
    return lines;
}

QStringList changesOfFiles(const UnpackedArchive& unpacked, const QStringList& files, const Presets& presets) {
    QStringList lines;
    for (const QString& file : files) {
        if (unpacked.isOnWall(file)) {
            continue;
        }
        if (file.startsWith("presets/")) {
            lines.append(changeOfPreset(unpacked.presetIn(file), presets));
        } else if (file.startsWith("pictures/")) {
            const bool replaces = QFileInfo::exists(unpacked.pathOnWall(file));
            lines.append(worded(replaces ? "Picture replaced: %1" : "New picture: %1").arg(file.section('/', 1)));
        }
    }
    lines.removeAll("");
    lines.sort();
    return lines;
}

} // namespace gravwall
