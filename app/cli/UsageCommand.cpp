#include "app/cli/AskWall.h"
#include "app/cli/Command.h"
#include "app/core/platform/Platform.h"
#include "app/supervisor/AskKiosk.h"
#include "app/wall/usage/UsageFiles.h"

#include <QCoreApplication>

namespace gravwall {
namespace {

int runUsage(const Invocation& call) {
    const QString from = call.date("--from").value_or(QDate()).toString(Qt::ISODate);
    const QString to = call.date("--to").value_or(QDate()).toString(Qt::ISODate);
    const Days days = Days::parse(from, to);
    const QCoreApplication application(call.argc, call.argv);
    const QString& folder = call.sources.stateFolder;
    const platform::ActingAsOwner owner(folder);
    if (kioskListens(folder)) {
        const Request request{.method = "GET", .path = "/api/usage", .query = {{"from", from}, {"to", to}}};
        print(QString::fromUtf8(askRunningWall(call.sources, request).body));
        return Fine;
    }
    const UsageReading reading = UsageFiles(folder).read(days);
    warn(reading.faults);
    print(QString::fromUtf8(csvOf(reading.usage)));
    return Fine;
}

const RegisteredCommand kUsageCommand([] {
    return Command{
        .name = "usage",
        .summary = "Prints how much the wall has been used, as CSV.",
        .details = "Each hour in which somebody played has a row with the visits, the touches, the seconds played and "
                   "the most hands. No wall needs to be running.",
        .example = "usage --from 2027-01-01 --to 2027-01-31 > january.csv",
        .options = {{"--from", "DATE", "The first day."}, {"--to", "DATE", "The last day."}},
        .run = runUsage};
});

} // namespace
} // namespace gravwall
