#include "app/cli/Commands.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/supervisor/AskKiosk.h"
#include "app/supervisor/Supervisor.h"

#include <QCoreApplication>

namespace gravwall {

int runSupervise(const Arguments& arguments, Process process) {
    const QCoreApplication application(process.argc, process.argv);
    const QString& folder = arguments.sources.stateFolder;
    if (askKiosk(folder)) {
        throw Failure("a kiosk is already running on the state folder " + folder);
    }
    logToFile(folder, "supervisor");
    const Supervisor supervisor(folder, arguments.kioskArguments);
    return QCoreApplication::exec();
}

} // namespace gravwall
