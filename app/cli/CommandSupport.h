#pragma once

#include "app/cli/Command.h"
#include "app/core/settings/PresetSchedule.h"

#include <memory>

class QGuiApplication;

/// What several commands share.
namespace gravwall {

/// The settings that a wall would start with. Prints their remarks, and the faults of the saved ones. Throws BadInput
/// on a fault in the operator's file.
Settings readSettings(const SettingsSources& sources);
/// A missing preset counts as any other fault of the layer that names it.
PresetSchedule readSchedule(const Settings& settings, const SettingsSources& sources);

/// Call before making the QGuiApplication of a command that draws with no window, and before its probe.
void prepareToDrawWithoutWindow();
/// An application that can draw text into images, and needs no display.
std::unique_ptr<QGuiApplication> applicationWithFonts(const Invocation& call);

/// The parts of an archive that --with names. Throws BadInput.
QStringList archivePartsOf(const Invocation& call);

Completion completeAssignment(const QString& typed, const SettingsSources& sources);
Completion completePreset(const QString& typed, const SettingsSources& sources);
Completion completeArchivePart(const QString& typed, const SettingsSources& sources);

} // namespace gravwall
