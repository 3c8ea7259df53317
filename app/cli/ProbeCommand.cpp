#include "app/cli/Commands.h"
#include "app/core/base/Log.h"
#include "app/core/settings/Settings.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/supervisor/Supervision.h"
#include "app/wall/backend/Probe.h"

#include <QGuiApplication>
#include <QJsonDocument>

namespace gravwall {

int runProbe(const Arguments& arguments, Process process) {
    exitOnFatalMessage(NoDisplay, "no display or no OpenGL driver answered");
    const QuietQt quiet;
    const QGuiApplication application(process.argc, process.argv);
    const Probe probe = Probe::here(
        {.wantsSoftware = Settings{.commandLine = arguments.sources.commandLine}[keys::kEngine] == EngineChoice::Gpu,
         .trusted = qEnvironmentVariable(Probe::kTrustedVariable),
         .progress = [] { print("\n"); }});
    print(QString::fromUtf8(QJsonDocument(probe.toJson()).toJson(QJsonDocument::Compact)) + "\n");
    return probe.device && probe.verdict != Probe::Verdict::Wrong ? Fine : Failed;
}

} // namespace gravwall
