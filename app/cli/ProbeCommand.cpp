#include "app/cli/Command.h"
#include "app/core/base/Log.h"
#include "app/core/settings/Settings.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/supervisor/Supervision.h"
#include "app/wall/backend/Probe.h"

#include <QGuiApplication>
#include <QJsonDocument>

namespace gravwall {
namespace {

int runProbe(const Invocation& call) {
    exitOnFatalMessage(NoDisplay, "no display or no OpenGL driver answered");
    const QuietQt quiet;
    const QGuiApplication application(call.argc, call.argv);
    const Probe probe = Probe::here(
        {.wantsSoftware = Settings{.commandLine = call.sources.commandLine}[keys::kEngine] == EngineChoice::Gpu,
         .trusted = qEnvironmentVariable(Probe::kTrustedVariable),
         .progress = [] { print("\n"); }});
    print(QString::fromUtf8(QJsonDocument(probe.toJson()).toJson(QJsonDocument::Compact)) + "\n");
    return probe.device && probe.verdict != Probe::Verdict::Wrong ? Fine : Failed;
}

const RegisteredCommand kProbeCommand([] {
    return Command{.name = "probe",
                   .summary = "Tries the graphics driver, as the wall does at start.",
                   .details = "It uses this display, and prints its finding as JSON.",
                   .example = "probe --set engine.backend=gpu",
                   .run = runProbe};
});

} // namespace
} // namespace gravwall
