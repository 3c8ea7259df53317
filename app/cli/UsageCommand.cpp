#include "app/cli/AskWall.h"
#include "app/cli/Commands.h"
#include "app/core/platform/Platform.h"
#include "app/supervisor/AskKiosk.h"
#include "app/wall/usage/UsageFiles.h"

#include <QCoreApplication>

namespace gravwall {

int runUsage(const Arguments& arguments, Process process) {
    const QString from = arguments.from.value_or(QDate()).toString(Qt::ISODate);
    const QString to = arguments.to.value_or(QDate()).toString(Qt::ISODate);
    const Days days = Days::parse(from, to);
    const QCoreApplication application(process.argc, process.argv);
    const QString& folder = arguments.sources.stateFolder;
    const platform::ActingAsOwner owner(folder);
    if (kioskListens(folder)) {
        const Request request{.method = "GET", .path = "/api/usage", .query = {{"from", from}, {"to", to}}};
        print(QString::fromUtf8(askRunningWall(arguments.sources, request).body));
        return 0;
    }
    const UsageReading reading = UsageFiles(folder).read(days);
    for (const QString& fault : reading.faults) {
        qWarning().noquote() << fault;
    }
    print(QString::fromUtf8(csvOf(reading.usage)));
    return 0;
}

} // namespace gravwall
