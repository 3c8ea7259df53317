#include "app/cli/KioskWiring.h"

#include "app/control/Rights.h"
#include "app/core/platform/Platform.h"
#include "app/remote/SliceRoutes.h"
#include "app/ui/ScreenLayout.h"
#include "app/wall/backend/GpuRecord.h"
#include "app/wall/input/PanelRecord.h"

#include <QGuiApplication>

namespace gravwall {
namespace {

using namespace std::chrono_literals;

constexpr auto kTickInterval = 50ms;
constexpr auto kHealthInterval = 1s;
/// A restart waits this long, so that the answer reaches whoever has asked for it.
constexpr auto kRestartDelay = 300ms;

void fail(const QString& cause) {
    qCritical().noquote() << "cannot draw: " + cause;
    QCoreApplication::exit(Failed);
}

} // namespace

KioskWiring::KioskWiring(SettingsStore& store, Backend backend, Supervision supervision,
                         std::optional<QSize> windowedSize)
    : m_store(store), m_backend(std::move(backend)), m_supervision(std::move(supervision)),
      m_director({}, {.particleMemory = particleMemoryOn(m_backend.device),
                      .software = m_backend.device.software,
                      .safeMode = m_supervision.safeMode,
                      .cpuEngine = !m_backend.onGpu()}),
      m_control(store, Limits(m_director.pacing(), m_backend), {}), m_operation(m_control, m_director, {}),
      m_calibrator(m_control.calibrations, {}, [this] { return m_keeper.screenAreas(); }),
      m_window({m_operation, m_director, m_calibrator, m_slices, [this] { return m_report.status(); }}),
      m_router(m_window.view(), m_control.calibrations), m_tuio(m_router), m_keeper(m_window.view(), windowedSize),
      m_power(m_window.view(), !windowedSize), m_servers(partsForServers()),
      m_report({m_operation, m_director, m_calibrator, m_window.view(), m_keeper, m_power, m_programs, m_backend,
                m_supervision, m_tuio, m_servers, m_events}) {
    qInfo().noquote() << QString("version %1 on %2, %3")
                                 .arg(QCoreApplication::applicationVersion(), m_backend.device.renderer,
                                      m_backend.device.version) +
                             (m_backend.onGpu() ? "" : "; the CPU engine draws, because " + m_backend.cause);
    rememberGpu(store.folder(), m_backend.device);
    platform::onStopRequest(this, [this] { QCoreApplication::exit(m_supervision.exitCodeFor(Signalled)); });
    connect(&store.folder(), &StateFolder::restored, &m_servers.socket(), &KioskSocket::listen);
    addRoutes();
    connectRemote();
    connectOperator();
    connectWindow();
    m_window.app().wall()->tick();
    m_window.load();
    connect(&store, &SettingsStore::changed, this, &KioskWiring::applySettings);
    connect(m_window.app().wall(), &Wall::settingsChanged, this, &KioskWiring::applySettings);
    applySettings();
    // Direct scan-out pays only when a GPU draws for one screen. In other cases cage 0.1.4 logs an error for each
    // frame, or has only a stale picture for screenshots, since it forgets what has changed while it scans out.
    if (m_backend.device.software || QGuiApplication::screens().size() > 1) {
        platform::forgoDirectScanOut(m_window.view());
    }

    connect(&m_tickTimer, &QTimer::timeout, this, &KioskWiring::tick);
    m_tickTimer.start(kTickInterval);
    connect(&m_healthTimer, &QTimer::timeout, this, &KioskWiring::checkHealth);
    m_healthTimer.start(kHealthInterval);
    checkHealth();
}

KioskWiring::~KioskWiring() {
    m_store.flush(); // First, in case taking down the graphics hangs.
}

void KioskWiring::quit() const {
    // A locked window would refuse QCoreApplication::quit.
    QCoreApplication::exit(m_supervision.exitCodeFor(Quit));
}

void KioskWiring::connectRemote() {
    const auto tellPanel = [this] { m_window.app().remote()->setFingerprint(m_servers.web().fingerprint()); };
    connect(&m_servers.web(), &WebRemote::changed, this, tellPanel);
    tellPanel();
    connect(m_window.app().wall(), &Wall::contactsPassed, &m_events, &EventOutput::noteContacts);
    connect(m_window.app().wall(), &Wall::frameMade, &m_events, &EventOutput::follow);
}

void KioskWiring::connectOperator() {
    Access* access = &m_operation.access();
    Wall* wall = m_window.app().wall();
    const auto followOperator = [this, access, wall] {
        // In this order, or the finger that has knocked would count as a visitor's for a moment.
        m_director.setAttended(access->isInUse() || m_calibrator.active() || m_slices.patternSeconds() > 0);
        wall->setIgnoringTouches(access->cleaning() || m_calibrator.active());
    };
    connect(access, &Access::stateChanged, this, followOperator);
    connect(&m_calibrator, &Calibrator::changed, this, followOperator);
    connect(&m_slices, &SliceEditor::patternChanged, this, followOperator);
    connect(&m_calibrator, &Calibrator::changed, access, &Access::keepOpen);
    connect(wall, &Wall::knocked, access, &Access::request);
    connect(&m_operation, &Operation::calibrationRequested, &m_calibrator, &Calibrator::start);
    connect(&m_operation, &Operation::quitRequested, this, &KioskWiring::quit);
    connect(&m_operation, &Operation::restartRequested, this, [this] {
        qInfo("restarting, as was asked");
        QTimer::singleShot(kRestartDelay, this, [this] { QCoreApplication::exit(m_supervision.exitCodeFor(Restart)); });
    });
    connect(&m_router, &TouchRouter::filtered, this,
            [this](const std::vector<FilteredContact>& contacts) { m_director.visitors().setFiltered(contacts); });
    connect(&m_router, &TouchRouter::pressed, this,
            [this, wall](const QString& panel, QPointF reported, QPointF corrected) {
                m_calibrator.takePress(panel, reported);
                emit wall->pressed(corrected);
            });
}

void KioskWiring::connectWindow() {
    Access& access = m_operation.access();
    connect(&m_keeper, &WindowKeeper::quitRequested, this, &KioskWiring::quit);
    connect(&m_keeper, &WindowKeeper::escapePressed, this, [this, &access] {
        if (m_calibrator.active()) {
            m_calibrator.cancel();
        } else if (access.isInUse() || access.cleaning()) {
            access.close();
        } else {
            quit();
        }
    });
    connect(&m_keeper, &WindowKeeper::settingsKeyPressed, this,
            [&access] { access.isOpen() || access.isStaffed() ? access.close() : access.request(); });
    if (m_backend.onGpu()) {
        m_window.app().canvas()->setLongestTexture(m_backend.device.maxTextureSize);
    }
    connect(&m_keeper, &WindowKeeper::canvasChanged, &m_router, &TouchRouter::setCanvas);
    connect(&m_keeper, &WindowKeeper::canvasChanged, this, [this](const SlicedCanvas& canvas) {
        m_window.app().canvas()->setCanvas(canvas, m_window.view().devicePixelRatio());
    });
    connect(&m_keeper, &WindowKeeper::refreshRateChanged, this,
            [this](double hertz) { m_director.pacing().setRefreshRate(hertz); });

    // Without this connection, Qt shows a message box on Windows and waits for a click.
    connect(&m_window.view(), &QQuickWindow::sceneGraphError, this,
            [](QQuickWindow::SceneGraphError /*error*/, const QString& message) { fail(message); });
    connect(m_window.app().wall(), &Wall::failed, this, fail);
}

void KioskWiring::applySettings() {
    m_router.configure(m_store.settings(), m_director.shownSettings()[keys::kRotation]);
    m_tuio.configure(m_store.settings());
    m_keeper.configure(m_director.shownSettings());
}

void KioskWiring::tick() {
    m_operation.tick();
    m_window.app().wall()->tick();
    m_calibrator.tick();
    m_slices.tick();
    m_power.follow(m_director.shownSettings(), m_director.dark());
    m_programs.follow(m_store.settings(), m_director.resting());
}

void KioskWiring::checkHealth() {
    m_servers.socket().keepListening();
    rememberPanels(m_store.folder(), TouchRouter::panels());
    m_report.logNews();
}

RemoteServers::Parts KioskWiring::partsForServers() {
    return {.operation = m_operation,
            .meter = m_director.visitors().meter(),
            .camera = {.grab = std::bind_front(&KioskWindow::grab, &m_window),
                       .isAttended = [this] { return m_director.attended(); },
                       .rotation = [this] { return m_director.shownSettings()[keys::kRotation]; }}};
}

void KioskWiring::addRoutes() {
    Api& api = m_servers.api();
    addSliceRoutes(api, m_control, m_slices);
    api.addQuick("POST", "/local/calibration", [this](const Request& request) {
        m_operation.calibrate(request.role);
        return Response::json({});
    });
    api.addQuick("GET", "/local/layout", [this](const Request& request) {
        require(request.role, Verb::ReadLayout);
        return Response::json(layoutOf(m_window.view()));
    });
}

} // namespace gravwall
