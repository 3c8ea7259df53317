#include "app/wall/display/WindowKeeper.h"

#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/core/settings/keys/TouchKeys.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace gravwall {

using namespace std::chrono_literals;

WindowKeeper::WindowKeeper(QWindow& window, std::optional<QSize> windowedSize)
    : m_window(window), m_windowedSize(windowedSize) {
    window.installEventFilter(this);
    QGuiApplication::setQuitOnLastWindowClosed(false);

    // A change of mode comes as a burst of signals.
    m_settle.setSingleShot(true);
    m_settle.setInterval(200ms);
    connect(&m_settle, &QTimer::timeout, this, &WindowKeeper::place);
    m_askPlacement.setInterval(200ms);
    connect(&m_askPlacement, &QTimer::timeout, this, &WindowKeeper::acceptPlacement);
    for (QScreen* screen : QGuiApplication::screens()) {
        watch(screen);
    }
    const auto settle = [this] { m_settle.start(); };
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &WindowKeeper::watch);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, settle);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, settle);
    connect(qGuiApp, &QGuiApplication::primaryScreenChanged, this, settle);
    connect(&window, &QWindow::screenChanged, this, settle);
    connect(&window, &QWindow::widthChanged, this, &WindowKeeper::fitCanvas);
    connect(&window, &QWindow::heightChanged, this, &WindowKeeper::fitCanvas);
    connect(&window, &QWindow::visibilityChanged, this, [this](QWindow::Visibility visibility) {
        if (m_locked && (visibility == QWindow::Minimized || visibility == QWindow::Hidden)) {
            m_settle.start();
        }
    });
}

void WindowKeeper::watch(QScreen* screen) {
    connect(screen, &QScreen::geometryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(screen, &QScreen::refreshRateChanged, &m_settle, qOverload<>(&QTimer::start));
}

void WindowKeeper::configure(const Settings& settings) {
    const bool locked = settings[keys::kLocked];
    const QString name = settings[keys::kScreen];
    if (name != m_screenName || locked != m_locked) {
        m_screenName = name;
        m_locked = locked;
        place();
    }
    m_settings = settings;
    fitCanvas();
}

void WindowKeeper::place() {
    const QString name = m_screenName.value_or("");
    const bool span = name.toLower() == "span";
    const QList<QScreen*> all = QGuiApplication::screens();
    const auto named = std::find_if(all.begin(), all.end(), [&](const QScreen* screen) {
        return screen->name().compare(name, Qt::CaseInsensitive) == 0;
    });
    const bool missing = !name.isEmpty() && !span && named == all.end();
    m_screenFault =
        missing ? QString(R"(display.screen is "%1", but there is no such screen; using the main one (found: %2))")
                      .arg(printable(name), screens().join("; "))
                : QString();
    QScreen* screen = named == all.end() || name.isEmpty() ? QGuiApplication::primaryScreen() : *named;
    if (screen == nullptr) {
        return;
    }

    m_onlyScreen = name.isEmpty() || span || m_windowedSize ? nullptr : screen;
    if (!m_windowedSize) {
        fill(screen, span && all.size() > 1);
    } else if (m_window.handle() == nullptr) {
        m_window.setScreen(screen);
        m_window.resize(*m_windowedSize);
        m_window.showNormal();
    } else if (m_locked) {
        m_window.showNormal();
    }
    m_window.setCursor(m_locked ? Qt::BlankCursor : Qt::ArrowCursor);
    platform::captureSystemKeys(m_window, m_locked && !m_windowedSize);
    fitCanvas();
    emit refreshRateChanged((m_onlyScreen ? m_onlyScreen.get() : m_window.screen())->refreshRate());
}

void WindowKeeper::fill(QScreen* screen, bool span) {
    // A window manager keeps a fullscreen window to one screen, so a spanning window goes around it.
    Qt::WindowFlags flags = Qt::Window;
    flags.setFlag(Qt::WindowStaysOnTopHint, m_locked || span);
    flags.setFlag(Qt::FramelessWindowHint, span);
    flags.setFlag(Qt::X11BypassWindowManagerHint, span);
    // cage lays a window over all screens as it is shown, and does not answer a later wish, which Qt takes as granted.
    const bool placedForUs = !span && !platform::compositorSocket().isEmpty();
    // cage calls it maximised, not fullscreen. Showing it anew for that would never end on a slow machine.
    const bool isShown = m_window.isVisible() && m_window.visibility() != QWindow::Minimized;
    if (placedForUs && flags == m_window.flags() && isShown &&
        (m_window.geometry() == screen->geometry() || m_window.size() == screen->virtualSize())) {
        return;
    }
    if (placedForUs || flags != m_window.flags() || (!span && screen != m_window.screen())) {
        m_window.hide();
        m_window.setWindowStates(Qt::WindowNoState);
        m_window.setFlags(flags);
        m_window.setScreen(screen);
    }
    // With no window manager, asking for fullscreen does not size the window.
    m_window.setGeometry(span ? screen->virtualGeometry() : screen->geometry());
    if (span) {
        m_window.showNormal();
    } else {
        m_window.showFullScreen();
    }
    if (placedForUs) {
        m_placementDue = QDeadlineTimer(1min);
        m_askPlacement.start();
    }
}

void WindowKeeper::acceptPlacement() {
    const QRect actual = platform::actualGeometry(m_window);
    if (m_window.isVisible() && actual != m_window.geometry() && actual == m_window.screen()->virtualGeometry()) {
        m_window.setGeometry(actual);
        fitCanvas();
    }
    // On a busy machine, as at a boot, cage may take seconds to place it.
    if (m_placementDue.hasExpired()) {
        m_askPlacement.stop();
    }
}

QRect WindowKeeper::inPixels(const QRect& part) const {
    return {part.topLeft() * m_window.devicePixelRatio(), part.size() * m_window.devicePixelRatio()};
}

QRect WindowKeeper::output() const {
    const bool coversAll = m_onlyScreen && m_window.size() == m_onlyScreen->virtualSize();
    return inPixels(coversAll ? m_onlyScreen->geometry().translated(-m_onlyScreen->virtualGeometry().topLeft())
                              : QRect(QPoint(), m_window.size()));
}

void WindowKeeper::fitCanvas() {
    const SlicedCanvas canvas = SlicedCanvas::fit(m_settings, m_window.size() * m_window.devicePixelRatio(), output());
    if (std::exchange(m_canvas, canvas) != canvas) {
        emit canvasChanged(canvas);
    }
}

WallOutputs WindowKeeper::outputs() const {
    WallOutputs all{output().size()};
    if (!m_windowedSize && !m_onlyScreen) {
        for (const QScreen* screen : QGuiApplication::screens()) {
            const QRect place = inPixels(screen->geometry().translated(-screen->virtualGeometry().topLeft()));
            if (!all.screens.contains(place)) { // One may mirror another.
                all.screens.append(place);
            }
        }
    }
    return all;
}

QList<QRectF> WindowKeeper::screenAreas() const {
    QList<QRect> all;
    for (const QScreen* screen : QGuiApplication::screens()) {
        all.append(inPixels(screen->geometry().translated(-m_window.geometry().topLeft())));
    }
    return m_canvas.partsOn(all);
}

QStringList WindowKeeper::screens() {
    QStringList lines;
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QSize size = screen->size() * screen->devicePixelRatio();
        lines.append(screen->name() +
                     QString::asprintf(" %dx%d %.0f Hz", size.width(), size.height(), screen->refreshRate()));
    }
    return lines;
}

void WindowKeeper::takeKey(const QKeyEvent& key) {
    if (key.isAutoRepeat()) {
        return;
    }
    if (key.key() == Qt::Key_Q && key.modifiers().testFlag(Qt::ControlModifier)) {
        emit quitRequested();
    } else if (key.key() == Qt::Key_Escape) {
        emit escapePressed();
    } else if (key.key() == Qt::Key_F10) {
        emit settingsKeyPressed();
    }
}

bool WindowKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Expose && m_locked && !m_windowedSize) {
        platform::captureSystemKeys(m_window, true); // X11 grants this only to a window that is on show.
    }
    if (type == QEvent::Expose && m_window.isExposed() && m_window.flags().testFlag(Qt::X11BypassWindowManagerHint)) {
        m_window.requestActivate(); // No window manager will give it the keyboard.
    }
    if (type != QEvent::Close && type != QEvent::KeyPress) {
        return false;
    }
    if (!m_locked && type == QEvent::Close) {
        emit quitRequested();
    } else if (!m_locked) {
        takeKey(dynamic_cast<const QKeyEvent&>(*event));
    }
    event->ignore();
    return true;
}

} // namespace gravwall
