#include "app/cli/KioskCommand.h"

#include "app/cli/AskWall.h"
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

/// Call before the window exists, because Qt Quick cannot fall back from one way of drawing to another.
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

QString accessHint(const Settings& settings) {
    return QString("To open the settings, knock in the %1 corner: three quick taps, then hold for two seconds. %2")
        .arg(settings.value(keys::kKnockCorner).toString(),
             settings[keys::kLocked] ? "F10 is off, because the wall is locked." : "Or press F10. Esc quits.");
}

int yieldToRunningKiosk(const Invocation& call, const Supervision& supervision) {
    const QCoreApplication application(call.argc, call.argv);
    if (call.has("--calibrate") && !supervision.supervised) {
        askRunningWall(call.sources, {.method = "POST", .path = "/local/calibration"});
        print("The running kiosk has started its calibration.\n");
        return Fine;
    }
    qWarning().noquote() << "a kiosk is already running on the state folder " + call.sources.stateFolder +
                                "; give this one another with --state-dir";
    return supervision.exitCodeFor(Occupied);
}

/// Sets `program` to the path from which the kiosk was started, where a restart finds an upgraded program too.
int showWall(const Invocation& call, std::optional<QSize> windowSize, const Supervision& supervision,
             QString& program) {
    exitOnFatalMessage(supervision.exitCodeFor(NoDisplay),
                       "no display could be opened; the kiosk needs one (`gravwall render` does not)");
    // The scene is flat, and Qt would otherwise idle for 5 ms before each frame.
    qputenv("QSG_NO_DEPTH_BUFFER", "1");
    qputenv("QSG_NO_STENCIL_BUFFER", "1");
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    // Otherwise Qt's offscreen platform offers an X11 interface with no connection, and the first use of that crashes.
    qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    if (!windowSize) {
        useScreenPixels();
    }
    QGuiApplication::setDesktopFileName("gravwall");
    // A supervisor tries again every second, and would fill the system's log with Qt's complaints.
    auto quiet = supervision.supervised ? std::make_unique<QuietQt>() : nullptr;
    const QGuiApplication application(call.argc, call.argv);
    quiet.reset();
    program = QCoreApplication::applicationFilePath();
    exitOnFatalMessage(0);
    logToFile(call.sources.stateFolder, "kiosk");

    SettingsStore store(call.sources);
    KioskWiring kiosk(store, prepareQtQuick(store, supervision), supervision, windowSize);
    print(accessHint(store.settings()) + "\n");
    if (call.has("--calibrate")) {
        kiosk.operation().calibrate(Role::Operator);
    }
    return QGuiApplication::exec();
}

int runKiosk(const Invocation& call) {
    const std::optional<QSize> windowSize = windowSizeOf(call);
    platform::enterStateFolder(call.sources.stateFolder);
    const Supervision supervision = Supervision::fromEnvironment();
    if (!platform::claimStateFolder(call.sources.stateFolder)) {
        return yieldToRunningKiosk(call, supervision);
    }
    QString program;
    const int code = showWall(call, windowSize, supervision, program);
    if (code == Restart && !supervision.supervised) {
        QStringList again = call.optionArguments();
        again.removeAll("--calibrate");
        finishLog();
        platform::startAgain(program, again);
    }
    return code;
}

const RegisteredCommand kKioskCommand([] {
    return Command{.name = "",
                   .summary = "Gravwall is a touch wall on which every hand pulls millions of particles.",
                   .details = "With no command it runs the kiosk, which fills the screen.",
                   .example = "--windowed --set look.palette=gold",
                   .options = kioskOptions(),
                   .run = runKiosk};
});

} // namespace

std::vector<CommandOption> kioskOptions() {
    return {{.name = "--windowed", .help = "Runs in a window of 1280x720."},
            {"--size", "WxH", "Runs in a window of this size."},
            {.name = "--calibrate", .help = "Starts the touch calibration, also in a kiosk that is running."}};
}

std::optional<QSize> windowSizeOf(const Invocation& call) {
    return call.has("--windowed") && !call.has("--size") ? QSize(1280, 720) : call.size("--size");
}

} // namespace gravwall
