#include "app/cli/Commands.h"
#include "app/core/base/Errors.h"
#include "app/core/base/ExitCode.h"
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"

#include <QCoreApplication>
#include <QScopeGuard>

namespace {

using namespace gravwall;

int run(int argc, char** argv) {
    // Only an application knows the arguments as Unicode on Windows. Each command then makes the kind that it needs.
    const Arguments arguments = [&] {
        const QCoreApplication application(argc, argv);
        return Arguments::parse(QCoreApplication::arguments());
    }();
    if (arguments.help || arguments.version) {
        print(arguments.help ? Arguments::usage() : "gravwall " GRAVWALL_VERSION "\n");
        return Fine;
    }
    const QMap<QString, int (*)(const Arguments&, Process)> inStateFolder{
        {"", runKiosk},        {"supervise", runSupervise}, {"config", runConfig},    {"status", runStatus},
        {"doctor", runDoctor}, {"reset-pin", runResetPin},  {"calendar", runCalendar}};
    // These have no state folder, or enter it for a while themselves.
    const QMap<QString, int (*)(const Arguments&, Process)> others{
        {"render", runRender}, {"probe", runProbe},           {"bench", runBench},   {"set", runSet},
        {"unset", runUnset},   {"preset", runPreset},         {"do", runDo},         {"token", runToken},
        {"usage", runUsage},   {"screenshot", runScreenshot}, {"export", runExport}, {"import", runImport}};
    if (inStateFolder.contains(arguments.command) && !arguments.reference) {
        platform::enterStateFolder(arguments.sources.stateFolder);
    }
    int programNameOnly = 1;
    return inStateFolder.value(arguments.command, others[arguments.command])(arguments, {programNameOnly, argv});
}

int report(const std::exception& error, ExitCode code) {
    for (const QString& line : QString::fromUtf8(error.what()).split('\n')) {
        qCritical().noquote() << line;
    }
    return code;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("gravwall");
    QCoreApplication::setApplicationVersion(GRAVWALL_VERSION);
    platform::prepareProcess();
    logToTerminal();
    const QScopeGuard lastLines(finishLog);
    try {
        return run(argc, argv);
    } catch (const BadInput& error) {
        return report(error, BadArguments);
    } catch (const std::exception& error) {
        return report(error, Failed);
    }
}
