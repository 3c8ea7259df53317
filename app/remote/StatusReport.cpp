#include "app/remote/StatusReport.h"

#include "app/control/HoldRecord.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/Labels.h"
#include "app/remote/Metrics.h"
#include "app/wall/backend/GpuRecord.h"
#include "app/wall/input/PanelRecord.h"
#include "engine/gpu/gl/Objects.h"

#include <cmath>

namespace gravwall {
namespace {

constexpr qsizetype kLongestLine = 1000;

double tenths(double value) {
    return std::round(10 * value) / 10;
}

QString toTheMinute(const QDateTime& time) {
    return time.toString("yyyy-MM-dd'T'HH:mm");
}

/// Makes each message one printable line, since paths and the names of devices may hold any character.
QStringList asLines(QStringList messages) {
    messages.removeAll("");
    for (QString& message : messages) {
        message = printable(message, kLongestLine);
    }
    return messages;
}

TuioCounts countsOf(const TuioReceiver& tuio) {
    const auto used = static_cast<double>(tuio.counts().used);
    const auto refused = static_cast<double>(tuio.counts().refused);
    return {used + refused, used, refused, tuio.counts().lastRefusal};
}

QVariantList ignoredContactsOf(const Director& director) {
    QVariantList all;
    for (const FilteredContact& contact : director.visitors().filtered()) {
        if (contact.ignored != Ignored::No && !contact.lifted) {
            all.append(markOf(contact, director.lastFrame().worldSize));
        }
    }
    return all;
}

/// Contacts that have just lifted count too, so that the fault does not come and go with a pillar's ids.
void addStuckFaults(const std::vector<FilteredContact>& contacts, Faults& faults) {
    const auto anyStuck = [&](bool tracked) {
        return std::ranges::any_of(contacts, [&](const FilteredContact& contact) {
            return contact.ignored == Ignored::Stuck && contact.tracked == tracked;
        });
    };
    if (anyStuck(false)) {
        faults.add(FaultKind::StuckTouch, "a touch is stuck and is being ignored; clean the glass and its frame");
    }
    if (anyStuck(true)) {
        faults.add(FaultKind::StuckTracker, "a tracker's contact is stuck and is being ignored; move what stands in "
                                            "the tracker's view, or cover it with touch.ignore");
    }
}

} // namespace

StatusReport::StatusReport(const Sources& sources)
    : m_sources(sources), m_gpuFault(gpuFault(sources.operation.control().store.folder(), sources.backend)) {
    Api& api = sources.servers.api();
    api.addQuick("GET", "/api/status", [this](const Request& request) {
        KioskStatus now = status();
        if (request.query.value("labels") == "true") {
            for (QStringList* messages : {&now.faults, &now.remarks}) {
                std::ranges::transform(*messages, messages->begin(), withLabels);
            }
        }
        return Response::json(toJson(now));
    });
    api.addQuick("GET", "/metrics", [this](const Request&) {
        return Response{.type = "text/plain; version=0.0.4; charset=utf-8", .body = metricsOf(status())};
    });
}

Faults StatusReport::faults() const {
    const Control& control = m_sources.operation.control();
    Faults all = m_sources.operation.faults();
    if (m_sources.supervision.safeMode) {
        all.add(FaultKind::SafeMode, "safe mode, since the wall kept failing or was too slow to operate: few particles "
                                     "and no effects, on the CPU");
    }
    all.add(FaultKind::Slow, m_gpuFault);
    for (const std::string& fault : m_sources.director.pacing().governor().faults()) {
        all.add(FaultKind::Slow, QString::fromStdString(fault));
    }
    if (TouchRouter::panels().isEmpty()) {
        all.add(FaultKind::Touch, missingPanelFault(control.store.folder(), control.calibrations, control.settings()));
    }
    all.add(FaultKind::Touch, m_sources.tuio.fault());
    addStuckFaults(m_sources.director.visitors().filtered(), all);
    all.add(FaultKind::Screen, m_sources.keeper.faults());
    all.add(FaultKind::Power, m_sources.programs.faults() << m_sources.power.fault());
    m_sources.servers.addFaultsTo(all);
    all.add(FaultKind::Events, m_sources.events.fault());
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

KioskStatus StatusReport::status() const {
    const auto& [operation, director, calibrator, window, keeper, power, programs, backend, supervision, tuio, servers,
                 events] = m_sources;
    const Control& control = operation.control();
    const FrameStats& stats = director.pacing().stats();
    const auto milliseconds = [&](double share) { return tenths(1000 * stats.percentile(share)); };
    const Visitors& visitors = director.visitors();
    const UsageCounts played = director.visitors().meter().total();
    const QDateTime now = QDateTime::currentDateTime();
    const Calendar& calendar = director.calendar();
    const bool withinHours = calendar.hours().isOpen(now);
    const QString nextChange = toTheMinute(calendar.hours().nextChange(now));
    const History::Step* step = control.undo.nextStep();
    const Faults found = faults();
    return {.host = QSysInfo::machineHostName(),
            .version = QCoreApplication::applicationVersion(),
            .pid = QCoreApplication::applicationPid(),
            .uptimeSeconds = tenths(steadySeconds() - m_startedAt),
            .supervised = supervision.supervised,
            .restarts = supervision.restarts,
            .lastRestart = supervision.lastRestart,
            .safeMode = supervision.safeMode,
            .backend = backend.name(),
            .backendCause = backend.cause,
            .renderer = backend.device.renderer,
            .graphics = backend.device.version,
            .softwareRendering = backend.device.software,
            .glObjects = GlObject::liveCount(),
            .screens = WindowKeeper::screens(),
            .displayOff = power.isOff(),
            .drawing = window.isExposed() && !director.resting(),
            .frames = stats.frames(),
            .fps = tenths(stats.fps(steadySeconds())),
            .frameMs = {milliseconds(0.5), milliseconds(0.95), milliseconds(0.99)},
            .particles = static_cast<double>(director.pacing().particlesDrawn()),
            .renderScale = std::round(100.0 * director.pacing().quality().renderScale) / 100,
            .effectsReduced = !director.pacing().quality().effects,
            .clock = now,
            .timeZone = timeZoneOf(now),
            .openness = calendar.openness(now),
            .resting = director.resting(),
            .open = withinHours,
            .nextOpening = withinHours ? QString() : nextChange,
            .nextClosing = withinHours ? nextChange : QString(),
            .held = wordFor(operation.held().hold),
            .heldUntil = toTheMinute(operation.held().until),
            .followsCalendar = operation.followsCalendar(),
            .touchPanels = TouchRouter::panels(),
            .tuio = countsOf(tuio),
            .contacts = std::ssize(visitors.live()) + std::ssize(visitors.stuck()),
            .stuckContacts = std::ssize(visitors.stuck()),
            .ignoredContacts = ignoredContactsOf(director),
            .hands = static_cast<qint64>(director.visitors().handCount()),
            .attracting = director.idle().attracting,
            .idleSeconds = tenths(director.idleSeconds()),
            .lastTouch = director.visitors().lastTouch(),
            .sinceStart = {played.visits, played.touches, tenths(played.secondsPlayed), tenths(director.secondsOpen())},
            .settingsOpen = operation.access().isOpen(),
            .staffPageOpen = operation.access().isStaffed(),
            .attended = director.attended(),
            .cleaning = operation.access().cleaning(),
            .calibrating = calibrator.active(),
            .learningRoom = operation.learning().secondsLeft() > 0,
            .learningNews = operation.learning().news(),
            .remoteUrls = servers.web().urls(),
            .osc = servers.showControl().counts(),
            .events = events.counts(),
            .preset = control.settings().preset(),
            .presetScheduled = control.settings().scheduled.has_value(),
            .undoable = step == nullptr ? QString() : step->what,
            .undoableStep = step == nullptr ? QVariant() : step->id,
            .undoableRemotely = step != nullptr && control.undo.whyRefused(Role::Network).isEmpty(),
            .live = control.settings().live,
            .overridden = asLines(control.store.overriddenEdits()),
            .remarks = asLines(operation.remarks()),
            .faults = asLines(found.messages()),
            .advice = found.advice(),
            .networkFaults = asLines(found.messages(FaultKind::Network) + found.messages(FaultKind::Events))};
}

} // namespace gravwall
