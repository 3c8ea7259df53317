#include "app/cli/Commands.h"

#include "app/core/base/Errors.h"
#include "app/core/base/ExitCode.h"
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/SavedSettings.h"
#include "app/core/settings/keys/HoursKeys.h"

#include <cstdio>

namespace gravwall {

void print(const QString& text) {
    if (std::fputs(text.toUtf8().constData(), stdout) < 0 || std::fflush(stdout) != 0) {
        throw Failure("cannot write to standard output: " + qt_error_string(errno));
    }
}

Settings readSettings(const SettingsSources& sources) {
    StateFolder folder(sources.stateFolder);
    const SavedSettings saved(folder);
    Settings settings{.operatorFile = readOperatorFileStrictly(sources),
                      .saved = saved.choices(),
                      .commandLine = sources.commandLine};
    for (const QString& message : saved.faults() + settings.remarks()) {
        qWarning().noquote() << message;
    }
    return settings;
}

PresetSchedule readSchedule(const Settings& settings, const SettingsSources& sources) {
    StateFolder folder(sources.stateFolder);
    PresetSchedule schedule(settings[keys::kScheduledPresets], Presets(folder));
    const Settings::Origin origin = settings.origin(keys::kScheduledPresets);
    if (!schedule.faults().isEmpty() && origin != Settings::Origin::Saved) {
        const QString place = origin == Settings::Origin::CommandLine ? "--set" : sources.operatorFile;
        throw BadInput(place + ": " + schedule.faults().join("\n" + place + ": "));
    }
    for (const QString& fault : schedule.faults()) {
        qWarning().noquote() << fault;
    }
    return schedule;
}

void prepareToDrawWithoutWindow() {
    platform::allowNoDisplay(false);
    exitOnFatalMessage(
        Failed, "OpenGL 4.3 or OpenGL ES 3.1 is needed, but no driver answered; install or update the "
                "graphics driver, with its EGL library, and Qt's platform plugins, or set engine.backend to \"auto\"");
}

} // namespace gravwall
