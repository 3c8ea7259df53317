#include "app/cli/CommandSupport.h"

#include "app/control/CalendarRemarks.h"
#include "app/control/transfer/ImportPlan.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/SavedSettings.h"
#include "app/core/settings/keys/HoursKeys.h"

#include <QGuiApplication>

namespace gravwall {

Settings readSettings(const SettingsSources& sources) {
    StateFolder folder(sources.stateFolder);
    const SavedSettings saved(folder);
    Settings settings{.operatorFile = readOperatorFileStrictly(sources),
                      .saved = saved.choices(),
                      .commandLine = sources.commandLine};
    warn(saved.faults() + linesOf(settings.doubts()));
    return settings;
}

PresetSchedule readSchedule(const Settings& settings, const SettingsSources& sources) {
    StateFolder folder(sources.stateFolder);
    PresetSchedule schedule(settings[keys::kScheduledPresets], Presets(folder));
    const Settings::Origin origin = settings.origin(keys::kScheduledPresets);
    if (!schedule.faults().isEmpty() && origin != Settings::Origin::Saved && origin != Settings::Origin::Inherited) {
        const QString place = origin == Settings::Origin::CommandLine ? "--set" : sources.operatorFile;
        throw BadInput(place + ": " + schedule.faults().join("\n" + place + ": "));
    }
    warn(schedule.faults());
    // These are comments in the output, since scripts rely on an empty standard error for hours that are switched off.
    for (const QString& remark : linesOf(calendarRemarks(settings))) {
        print("# " + remark + "\n");
    }
    return schedule;
}

void prepareToDrawWithoutWindow() {
    platform::allowNoDisplay(false);
    exitOnFatalMessage(
        Failed, "OpenGL 4.3 or OpenGL ES 3.1 is needed, but no driver answered; install or update the "
                "graphics driver, with its EGL library, and Qt's platform plugins, or set engine.backend to \"auto\"");
}

std::unique_ptr<QGuiApplication> applicationWithFonts(const Invocation& call) {
    platform::allowFontsAlone();
    const QuietQt quiet;
    return std::make_unique<QGuiApplication>(call.argc, call.argv);
}

QStringList archivePartsOf(const Invocation& call) {
    QStringList parts = call.options.at("--with").join(',').toLower().remove(' ').split(',', Qt::SkipEmptyParts);
    ImportPart::requireKnown(parts);
    return parts;
}

Completion completeAssignment(const QString& typed, const SettingsSources& sources) {
    Completion completion;
    if (!typed.contains('=')) {
        for (const Setting& setting : SettingsTable::rows()) {
            completion.words.append(setting.key + "=");
        }
    } else if (const Setting* setting = SettingsTable::find(typed.section('=', 0, 0))) {
        completion.words = setting->kind == Setting::Kind::Switch ? QStringList{"true", "false"} : setting->choices;
        return completion.words.isEmpty() ? completeFile(typed, sources) : completion;
    }
    return completion;
}

Completion completePreset(const QString& /*typed*/, const SettingsSources& sources) {
    StateFolder folder(sources.stateFolder);
    Completion completion;
    for (const Presets presets(folder); const Preset& preset : presets.all()) {
        completion.words.append(printable(preset.name));
    }
    return completion;
}

Completion completeArchivePart(const QString& typed, const SettingsSources& /*sources*/) {
    Completion completion;
    for (const ImportPart& part : ImportPart::table()) {
        completion.words.append(typed.left(typed.lastIndexOf(',') + 1) + part.word);
    }
    return completion;
}

} // namespace gravwall
