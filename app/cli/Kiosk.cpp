#include "app/cli/AskWall.h"
#include "app/cli/Commands.h"
#include "app/cli/KioskWiring.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/core/settings/keys/TouchKeys.h"
#include "app/wall/backend/GpuRecord.h"
#include "engine/Engine.h"
#include "engine/gpu/gl/OffscreenContext.h"

#include <QGuiApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(GravwallPlugin)

namespace gravwall {
namespace {

constexpr QSize kDefaultWindow(1280, 720);

/// Before the window exists, because Qt Quick cannot fall back from one way of drawing to another.
Backend prepareQtQuick(SettingsStore& store, const Supervision& supervision) try {
    Backend backend = Backend::choose(store.settings()[keys::kEngine], supervision.safeMode,
                                      {.trusted = rememberedPass(store.folder()), .progress = [&] {
                                           print(supervision.supervised ? Supervision::kStillProbing : "");
                                       }});
    rememberPass(store.folder(), backend.probe);
    if (!backend.onGpu()) {
        platform::avoidOpenGl();
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
        return backend;
    }
    const QuietQt quiet;
    const OffscreenContext context;
    QSurfaceFormat::setDefaultFormat(context.format());
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    backend.device = context.device();
    return backend;
} catch (const GraphicsError& error) {
    throw Failure(QString(R"(%1, or set %2 to "auto")").arg(error.what(), keys::kEngine.key));
}

/// The interface sizes itself to the screen. Qt would scale each screen's size but not its place, so that no window
/// could span several.
void useScreenPixels() {
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    qunsetenv("QT_SCALE_FACTOR");
    qunsetenv("QT_SCREEN_SCALE_FACTORS");
}

QString waysIn(const Settings& settings) {
    return QString("To open the settings, knock in the %1 corner: three quick taps, then hold for two seconds. %2")
        .arg(settings.value(keys::kKnockCorner).toString(),
             settings[keys::kLocked] ? "F10 is off, because the wall is locked." : "Or press F10. Esc quits.");
}

int yieldToRunningKiosk(const Arguments& arguments, Process process, const Supervision& supervision) {
    const QCoreApplication application(process.argc, process.argv);
    if (arguments.calibrate && !supervision.supervised) {
        askRunningWall(arguments.sources, {.method = "POST", .path = "/local/calibration"});
        print("The running kiosk has started its calibration.\n");
        return Fine;
    }
    qWarning().noquote() << "a kiosk is already running on the state folder " + arguments.sources.stateFolder +
                                "; give this one another with --state-dir";
    return supervision.exitCodeFor(Occupied);
}

/// `program` is given the path from which it was started, which an upgrade does not change.
int showWall(const Arguments& arguments, Process process, const Supervision& supervision, QString& program) {
    exitOnFatalMessage(supervision.exitCodeFor(NoDisplay),
                       "no display could be opened; the kiosk needs one (`gravwall render` does not)");
    // The scene is flat, and Qt would otherwise idle for 5 ms before each frame.
    qputenv("QSG_NO_DEPTH_BUFFER", "1");
    qputenv("QSG_NO_STENCIL_BUFFER", "1");
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    const bool windowed = arguments.windowed || arguments.size;
    if (!windowed) {
        useScreenPixels();
    }
    QGuiApplication::setDesktopFileName("gravwall");
    // A supervisor tries again every second, and would fill the system's log with Qt's complaints.
    auto quiet = supervision.supervised ? std::make_unique<QuietQt>() : nullptr;
    const QGuiApplication application(process.argc, process.argv);
    quiet.reset();
    program = QCoreApplication::applicationFilePath();
    exitOnFatalMessage(0);
    logToFile(arguments.sources.stateFolder, "kiosk");

    SettingsStore store(arguments.sources);
    KioskWiring kiosk(store, prepareQtQuick(store, supervision), supervision,
                      windowed ? std::optional(arguments.size.value_or(kDefaultWindow)) : std::nullopt);
    print(waysIn(store.settings()) + "\n");
    if (arguments.calibrate) {
        kiosk.operation().calibrate(Role::Operator);
    }
    return QGuiApplication::exec();
}

} // namespace

int runKiosk(const Arguments& arguments, Process process) {
    const Supervision supervision = Supervision::fromEnvironment();
    if (!platform::claimStateFolder(arguments.sources.stateFolder)) {
        return yieldToRunningKiosk(arguments, process, supervision);
    }
    QString program;
    const int code = showWall(arguments, process, supervision, program);
    if (code == Restart && !supervision.supervised) {
        QStringList again = arguments.kioskArguments;
        again.removeAll("--calibrate");
        finishLog();
        platform::startAgain(program, again);
    }
    return code;
}

} // namespace gravwall
