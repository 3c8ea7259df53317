// The one file that uses Qt's private interface. A hand-built QTouchEvent arrives with no position and never releases.
#include "app/wall/input/TouchRouter.h"

#include "app/core/base/Clock.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/TouchKeys.h"
#include "app/wall/input/PanelNames.h"

#include <QCoreApplication>
#include <QPointingDevice>
#include <QTouchEvent>
#include <QWindow>
#include <private/qhighdpiscaling_p.h>
#include <qpa/qwindowsysteminterface.h>

namespace gravwall {
namespace {

constexpr int kMostFingers = 256;
constexpr qint64 kMergedSystemId = 0x67726176;
/// Ids start again long before they overflow, and long after their last owners have lifted.
constexpr int kIdCount = 1 << 24;
constexpr QRectF kWholeWindow(0, 0, 1, 1);
constexpr QRectF kFarAround(-100, -100, 200, 200);

/// A finger on the very edge would belong to no item.
QPointF justInside(const QRectF& area, QPointF position) {
    const QPointF margin(0.0005 * area.width(), 0.0005 * area.height());
    return {qBound(area.left() + margin.x(), position.x(), area.right() - margin.x()),
            qBound(area.top() + margin.y(), position.y(), area.bottom() - margin.y())};
}

bool isPanel(const QInputDevice* device) {
    return device->type() == QInputDevice::DeviceType::TouchScreen && device->systemId() != kMergedSystemId;
}

/// Two panels of one model have one name, and are told apart by the order in which the system lists them.
QString panelName(const QInputDevice* panel) {
    const QList<const QInputDevice*> devices = QInputDevice::devices();
    const auto twins = std::count_if(devices.begin(), devices.end(), [&](const QInputDevice* other) {
        return isPanel(other) && other->name() == panel->name() && other->systemId() < panel->systemId();
    });
    const QString name = panel->name().isEmpty() ? "Touch screen" : panel->name();
    return twins == 0 ? name : name + " " + QString::number(twins + 1);
}

} // namespace

TouchRouter::TouchRouter(QWindow& window, Calibrations& calibrations)
    : m_window(window), m_calibrations(calibrations),
      m_merged(new QPointingDevice("Gravwall", kMergedSystemId, QInputDevice::DeviceType::TouchScreen,
                                   QPointingDevice::PointerType::Finger, QInputDevice::Capability::Position,
                                   kMostFingers, 0, {}, {}, QCoreApplication::instance())) {
    QCoreApplication::setAttribute(Qt::AA_SynthesizeMouseForUnhandledTouchEvents, false);
    QWindowSystemInterface::registerInputDevice(m_merged);
    window.installEventFilter(this);
    m_timer.setInterval(static_cast<int>(1000 * ContactFilter::kTickSeconds));
    connect(&m_timer, &QTimer::timeout, this, &TouchRouter::update);
}

void TouchRouter::configure(const Settings& settings, int rotation) {
    m_filter.configure(settings);
    m_rotation = rotation;
    m_expectsTracker = settings[keys::kTuioEnabled];
    update();
}

QStringList TouchRouter::panels() {
    QStringList names;
    for (const QInputDevice* device : QInputDevice::devices()) {
        if (isPanel(device) && platform::isPluggedIn(*device)) {
            names.append(panelName(device));
        }
    }
    return names;
}

bool TouchRouter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (const auto* touch = dynamic_cast<const QTouchEvent*>(event); touch != nullptr && touch->device() != m_merged) {
        takeTouch(*touch);
    } else if (const auto* mouse = dynamic_cast<const QMouseEvent*>(event)) {
        takeMouse(*mouse);
    } else {
        if (event->type() == QEvent::Hide) {
            // No lift reaches a window that has gone.
            m_sources.clear();
            update();
        }
        return false;
    }
    event->accept();
    return true;
}

QPointF TouchRouter::fractionOf(QPointF windowPosition) const {
    return {windowPosition.x() / std::max(m_window.width(), 1), windowPosition.y() / std::max(m_window.height(), 1)};
}

void TouchRouter::takeTouch(const QTouchEvent& event) {
    const QInputDevice* device = event.device();
    if (device == nullptr || !isPanel(device)) {
        return; // A touchpad moves the pointer.
    }
    const QString source = "panel " + QString::number(reinterpret_cast<quintptr>(device));
    if (!m_panelNames.contains(device)) {
        m_panelNames.insert(device, panelName(device));
        connect(device, &QObject::destroyed, this, [this, device, source] {
            m_panelNames.remove(device);
            setFingers(source, {}, {});
        });
    }
    Fingers fingers;
    for (const QEventPoint& point : event.points()) {
        if (event.type() != QEvent::TouchCancel && point.state() != QEventPoint::Released) {
            fingers.insert(point.id(), fractionOf(m_window.mapFromGlobal(point.globalPosition())));
        }
    }
    noteHeard(m_panelNames.value(device));
    setFingers(source, m_panelNames.value(device), fingers);
}

void TouchRouter::takeMouse(const QMouseEvent& event) {
    // Some systems echo a touch as a mouse event.
    if (event.source() == Qt::MouseEventNotSynthesized) {
        const bool down = event.buttons().testFlag(Qt::LeftButton);
        setFingers("mouse", {}, down ? Fingers{{0, fractionOf(event.position())}} : Fingers{});
    }
}

void TouchRouter::noteHeard(const QString& panel) {
    m_calibrations.noteHeard(steadySeconds(), panel);
}

void TouchRouter::setCanvas(const SlicedCanvas& canvas) {
    m_canvas = canvas;
    update();
}

std::optional<QTransform> TouchRouter::mapFor(const QString& panel) const {
    const std::optional<QTransform> own = m_calibrations.mapFor(panel);
    const QString twin = m_sharedFrames.partnerOf(panel);
    return own || twin.isEmpty() ? own : m_calibrations.mapFor(twin).value_or(QTransform());
}

QPointF TouchRouter::placeOf(const QString& panel, QPointF reported, const std::optional<QTransform>& map) const {
    // A tracker sees beyond the wall, but a finger on a panel is always on the screen.
    const bool tracked = isTrackerName(panel);
    const auto onScreen = [&](QPointF position) { return tracked ? position : justInside(kWholeWindow, position); };
    if (map && !map->isIdentity()) {
        return onScreen(map->map(reported));
    }
    if (map || !tracked) {
        return m_canvas.through(onScreen(reported));
    }
    const QRectF wall = m_canvas.place();
    return wall.topLeft() + QPointF(reported.x() * wall.width(), reported.y() * wall.height());
}

QSet<int> TouchRouter::streamIds() const {
    QSet<int> ids;
    for (const auto& fingers : m_sources) {
        for (const Finger& finger : fingers) {
            ids.insert(finger.streamId);
        }
    }
    return ids;
}

glm::vec2 TouchRouter::worldSize() const {
    const QSize size = m_rotation % 180 == 0 ? m_canvas.size() : m_canvas.size().transposed();
    return worldSizeOf({size.width(), size.height()});
}

QTransform TouchRouter::windowToWorld() const {
    const QRectF wall = m_canvas.place();
    return QTransform::fromTranslate(-wall.center().x(), -wall.center().y()) *
           QTransform::fromScale(1 / wall.width(), 1 / wall.height()) * QTransform().rotate(-m_rotation) *
           QTransform::fromTranslate(0.5, 0.5) * QTransform::fromScale(worldSize().x, worldSize().y);
}

void TouchRouter::setFingers(const QString& source, const QString& panel, const Fingers& fingers) {
    const QSet<int> before = streamIds();
    const QMap<int, Finger> known = m_sources.take(source);
    for (auto finger = fingers.begin(); finger != fingers.end(); ++finger) {
        if (!known.contains(finger.key())) {
            m_sharedFrames.notePress(steadySeconds(), panel, *finger);
        }
    }
    const std::optional<QTransform> map = mapFor(panel);
    qsizetype room = kMostFingers - before.size();
    for (auto finger = fingers.begin(); finger != fingers.end(); ++finger) {
        const QPointF position = placeOf(panel, *finger, map);
        if (known.contains(finger.key())) {
            m_sources[source].insert(finger.key(), {known[finger.key()].streamId, panel, *finger, position});
        } else if (room-- > 0) {
            do {
                m_nextId = (m_nextId + 1) % kIdCount;
            } while (before.contains(m_nextId));
            m_sources[source].insert(finger.key(), {m_nextId, panel, *finger, position});
        }
    }
    update();
}

void TouchRouter::update() {
    const QTransform toWorld = windowToWorld();
    std::vector<SensedContact> sensed;
    QHash<int, Finger> byStreamId;
    for (auto source = m_sources.cbegin(); source != m_sources.cend(); ++source) {
        for (const Finger& finger : *source) {
            // A calibration takes some places beyond the wall to infinity.
            const QPointF place = toWorld.map(justInside(kFarAround, finger.position));
            sensed.push_back({{finger.streamId, {place.x(), place.y()}}, source.key(), isTrackerName(finger.panel)});
            byStreamId.insert(finger.streamId, finger);
        }
    }
    const std::vector<FilteredContact> contacts = m_filter.update(steadySeconds(), sensed, worldSize());
    if (contacts.empty() && !m_expectsTracker) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
    emit filtered(contacts);

    const QTransform toWindow = toWorld.inverted();
    Fingers stream;
    for (const FilteredContact& contact : contacts) {
        if (contact.reachesScreens) {
            const QPointF position = toWindow.map(QPointF(contact.position.x, contact.position.y));
            stream.insert(contact.id, justInside(m_canvas.place(), position));
        }
    }
    deliver(stream);
    for (const FilteredContact& contact : contacts) {
        if (contact.lands) {
            const Finger& finger = byStreamId[contact.id];
            emit pressed(finger.panel, finger.reported, justInside(kWholeWindow, finger.position));
        }
    }
}

void TouchRouter::deliver(const Fingers& now) {
    const Fingers before = std::exchange(m_delivered, now);
    if (now == before) {
        return;
    }
    Fingers all = before;
    all.insert(now);
    QList<QWindowSystemInterface::TouchPoint> points;
    for (auto finger = all.cbegin(); finger != all.cend(); ++finger) {
        QWindowSystemInterface::TouchPoint& point = points.emplace_back();
        const QPointF local(finger->x() * m_window.width(), finger->y() * m_window.height());
        point.id = finger.key();
        point.area = {QHighDpi::toNativeGlobalPosition(m_window.mapToGlobal(local), &m_window), QSizeF(0, 0)};
        point.normalPosition = *finger;
        point.pressure = now.contains(point.id) ? 1 : 0;
        point.state = !now.contains(point.id)       ? QEventPoint::Released
                      : !before.contains(point.id)  ? QEventPoint::Pressed
                      : before[point.id] == *finger ? QEventPoint::Stationary
                                                    : QEventPoint::Updated;
    }
    QWindowSystemInterface::handleTouchEvent<QWindowSystemInterface::AsynchronousDelivery>(&m_window, m_merged, points);
}

} // namespace gravwall
