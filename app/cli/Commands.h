#pragma once

#include "app/cli/Arguments.h"
#include "app/core/settings/PresetSchedule.h"
#include "app/core/settings/Settings.h"

namespace gravwall {

/// What a command needs to make the kind of Qt application that suits it.
struct Process {
    int& argc;
    char** argv;
};

// Each returns the exit code, or throws BadInput, Failure or GraphicsError.
int runKiosk(const Arguments& arguments, Process process);
int runSupervise(const Arguments& arguments, Process process);
int runRender(const Arguments& arguments, Process process);
int runConfig(const Arguments& arguments, Process process);
int runCalendar(const Arguments& arguments, Process process);
int runStatus(const Arguments& arguments, Process process);
int runDoctor(const Arguments& arguments, Process process);
int runBench(const Arguments& arguments, Process process);
int runProbe(const Arguments& arguments, Process process);
int runResetPin(const Arguments& arguments, Process process);
int runSet(const Arguments& arguments, Process process);
int runUnset(const Arguments& arguments, Process process);
int runPreset(const Arguments& arguments, Process process);
int runDo(const Arguments& arguments, Process process);
int runToken(const Arguments& arguments, Process process);
int runUsage(const Arguments& arguments, Process process);
int runScreenshot(const Arguments& arguments, Process process);
int runExport(const Arguments& arguments, Process process);
int runImport(const Arguments& arguments, Process process);

/// To standard output, in UTF-8. Throws Failure if it cannot be written.
void print(const QString& text);

/// The settings that a wall would start with. It warns of faults in the saved ones, and makes any remarks. Throws
/// BadInput on a fault in the operator's file.
Settings readSettings(const SettingsSources& sources);
/// A missing preset counts as any other fault of the layer that names it.
PresetSchedule readSchedule(const Settings& settings, const SettingsSources& sources);

/// Call before making the QGuiApplication of a command that draws with no window, and before its probe.
void prepareToDrawWithoutWindow();

} // namespace gravwall
