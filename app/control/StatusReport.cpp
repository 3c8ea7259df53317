#include "app/control/StatusReport.h"

#include "app/control/HoldRecord.h"
#include "app/core/base/Wording.h"
#include "app/wall/display/WindowKeeper.h"
#include "app/wall/input/TouchRouter.h"
#include "engine/gpu/gl/Objects.h"

#include <QJsonArray>

#include <cmath>

namespace gravwall {
namespace {

constexpr qsizetype kLongestLine = 1000;

double tenths(double value) {
    return std::round(10 * value) / 10;
}

/// Paths and the names of devices are anyone's text too.
QStringList asLines(QStringList messages) {
    messages.removeAll("");
    for (QString& message : messages) {
        message = printable(message, kLongestLine);
    }
    return messages;
}

} // namespace

Faults StatusReport::faults() const {
    Faults all = m_sources.operation.faults();
    if (m_sources.supervision.safeMode) {
        all.add(FaultKind::SafeMode, "safe mode, since the wall kept failing or was too slow to operate: few particles "
                                     "and no effects, on the CPU");
    }
    m_sources.addOtherFaults(all);
    all.add(FaultKind::Touch, m_sources.tuio.fault());
    for (const std::string& fault : m_sources.director.pacing().governor().faults()) {
        all.add(FaultKind::Slow, QString::fromStdString(fault));
    }
    if (!m_sources.director.visitors().contacts().stuck.empty()) {
        all.add(FaultKind::StuckTouch, "a touch is stuck and is being ignored; clean the glass and its frame");
    }
    return all;
}

void StatusReport::logNews() {
    const Control& control = m_sources.operation.control();
    const QStringList known = std::exchange(
        m_logged, asLines(faults().messages() + control.store.overriddenEdits() + m_sources.operation.remarks()));
    for (const QString& message : m_logged) {
        if (!known.contains(message)) {
            qWarning().noquote() << message;
        }
    }
}

QJsonObject StatusReport::toJson() const {
    const auto& [operation, director, calibrator, window, backend, supervision, tuio, addOtherFaults] = m_sources;
    const Control& control = operation.control();
    const FrameStats& stats = director.pacing().stats();
    const StuckFilter::Sorted& contacts = director.visitors().contacts();
    const auto milliseconds = [&](double share) { return tenths(1000 * stats.percentile(share)); };
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    const TuioReceiver::Counts& packets = tuio.counts();
    const UsageCounts played = director.visitors().meter().total();
    const QDateTime now = QDateTime::currentDateTime();
    const OpeningHours& hours = director.calendar().hours();
    const QJsonValue nextChange = textOrNull(hours.nextChange(now));
    const Faults found = faults();
    const History::Step* step = control.undo.nextStep();
    return {
        {"host", QSysInfo::machineHostName()},
        {"version", QCoreApplication::applicationVersion()},
        {"pid", QCoreApplication::applicationPid()},
        {"backend", backend.name()},
        {"backend_cause", textOrNull(backend.cause)},
        {"renderer", backend.device.renderer},
        {"graphics", backend.device.version},
        {"software_rendering", backend.device.software},
        {"gl_objects", GlObject::liveCount()},
        {"screens", QJsonArray::fromStringList(WindowKeeper::screens())},
        {"touch_panels", QJsonArray::fromStringList(TouchRouter::panels())},
        {"tuio", QJsonObject{{"heard", packets.used + packets.refused},
                             {"used", packets.used},
                             {"refused", packets.refused},
                             {"last_refusal", textOrNull(packets.lastRefusal)}}},
        {"drawing", window.isExposed() && !director.resting()},
        {"resting", director.resting()},
        {"clock", now.toString(Qt::ISODate)},
        {"time_zone", timeZoneOf(now)},
        {"open", hours.isOpen(now)},
        {"next_opening", hours.isOpen(now) ? QJsonValue() : nextChange},
        {"next_closing", hours.isOpen(now) ? nextChange : QJsonValue()},
        {"held", textOrNull(wordFor(operation.held().hold))},
        {"held_until", textOrNull(operation.held().until.toString("yyyy-MM-dd'T'HH:mm"))},
        {"frames", qint64{stats.frames()}},
        {"fps", tenths(stats.fps(steadySeconds()))},
        {"frame_ms", QJsonObject{{"p50", milliseconds(0.5)}, {"p95", milliseconds(0.95)}, {"p99", milliseconds(0.99)}}},
        {"particles", qint64{director.pacing().particlesDrawn()}},
        {"render_scale", std::round(100.0 * director.pacing().quality().renderScale) / 100},
        {"effects_reduced", !director.pacing().quality().effects},
        {"contacts", static_cast<int>(contacts.live.size() + contacts.stuck.size())},
        {"stuck_contacts", static_cast<int>(contacts.stuck.size())},
        {"hands", static_cast<int>(director.visitors().handCount())},
        {"attracting", director.idle().attracting},
        {"idle_seconds", tenths(director.idleSeconds())},
        {"last_touch", textOrNull(director.visitors().lastTouch().toString(Qt::ISODate))},
        {"since_start", QJsonObject{{"visits", played.visits},
                                    {"touches", played.touches},
                                    {"seconds_played", tenths(played.secondsPlayed)},
                                    {"seconds_open", tenths(director.secondsOpen())}}},
        {"settings_open", operation.access().isOpen()},
        {"staff_page_open", operation.access().isStaffed()},
        {"attended", director.attended()},
        {"cleaning", operation.access().cleaning()},
        {"calibrating", calibrator.active()},
        {"uptime_seconds", tenths(steadySeconds() - m_startedAt)},
        {"supervised", supervision.supervised},
        {"restarts", supervision.restarts},
        {"last_restart", textOrNull(supervision.lastRestart)},
        {"safe_mode", supervision.safeMode},
        {"preset", textOrNull(control.settings().preset())},
        {"preset_scheduled", control.settings().scheduled.has_value()},
        {"undoable", step == nullptr ? QJsonValue() : step->what},
        {"undoable_step", step == nullptr ? QJsonValue() : step->id},
        {"undoable_remotely", step != nullptr && control.undo.whyRefused(Role::Network).isEmpty()},
        {"live", QJsonObject::fromVariantMap(control.settings().live)},
        {"overridden", QJsonArray::fromStringList(asLines(control.store.overriddenEdits()))},
        {"remarks", QJsonArray::fromStringList(asLines(operation.remarks()))},
        {"faults", QJsonArray::fromStringList(asLines(found.messages()))},
        {"advice", QJsonArray::fromStringList(found.inPlainWords())},
    };
}

} // namespace gravwall
