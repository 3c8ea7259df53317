#include "app/cli/KioskCommand.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"
#include "app/supervisor/AskKiosk.h"
#include "app/supervisor/Supervisor.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

int runSupervise(const Invocation& call) {
    windowSizeOf(call); // A bad size is refused here, before a kiosk is started with it.
    platform::enterStateFolder(call.sources.stateFolder);
    const QCoreApplication application(call.argc, call.argv);
    const QString& folder = call.sources.stateFolder;
    if (askKiosk(folder)) {
        throw Failure("a kiosk is already running on the state folder " + folder);
    }
    logToFile(folder, "supervisor");
    const Supervisor supervisor(folder, call.optionArguments());
    return QCoreApplication::exec();
}

const RegisteredCommand kSuperviseCommand([] {
    return Command{.name = "supervise",
                   .summary = "Runs the kiosk; restarts it after a crash or a hang.",
                   .details = "All options are handed on to the kiosk.",
                   .example = "supervise --config lobby.toml",
                   .options = kioskOptions(),
                   .run = runSupervise};
});

} // namespace
} // namespace gravwall
