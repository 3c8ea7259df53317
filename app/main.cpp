#include "app/cli/CommandLine.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"

#include <QCoreApplication>
#include <QScopeGuard>

namespace {

using namespace gravwall;

/// Only an application knows the arguments as Unicode on Windows. Each command then makes the kind that it needs.
QStringList argumentsOf(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments().mid(1);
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
        return CommandLine::split(argumentsOf(argc, argv)).run(argv);
    } catch (const BadInput& error) {
        return report(error, BadArguments);
    } catch (const std::exception& error) {
        return report(error, Failed);
    }
}
