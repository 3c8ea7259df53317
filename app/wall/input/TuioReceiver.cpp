#include "app/wall/input/TuioReceiver.h"

#include "app/core/base/Clock.h"
#include "app/core/settings/keys/TouchKeys.h"

#include <algorithm>

namespace gravwall {
namespace {

/// Taps that are over within one read must still be seen, but a flood must not bury QML in events.
constexpr int kMostEagerEvents = 16;
/// Fewer may be late frames, or strays.
constexpr qint64 kRefusalsForFault = 10;
constexpr double kFaultSeconds = 30;

using Sources = QMap<QString, TuioTracker::Source>;

bool haveSameContacts(const Sources& first, const Sources& second) {
    return first.keys() == second.keys() &&
           std::equal(first.begin(), first.end(), second.begin(),
                      [](const auto& a, const auto& b) { return a.cursors.keys() == b.cursors.keys(); });
}

} // namespace

TuioReceiver::TuioReceiver(TouchRouter& router) : m_router(router) {
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_listener->listen();
        m_tracker.expire(steadySeconds(), m_timeoutSeconds);
        publish();
    });
    m_timer.setInterval(std::chrono::milliseconds(250));
}

void TuioReceiver::configure(const Settings& settings) {
    m_timeoutSeconds = settings[keys::kTuioTimeout];
    const QHostAddress address(settings[keys::kTuioAddress]);
    const QList<int> ports = settings[keys::kTuioEnabled] ? settings[keys::kTuioPorts] : QList<int>();
    if (address == m_address && ports == m_ports) {
        return;
    }
    m_address = address;
    m_ports = ports;
    m_timer.stop();
    m_listener.reset();
    m_tracker = {};
    m_counts = {};
    m_refusedInARow = 0;
    m_eagerLeft = kMostEagerEvents;
    publish();
    if (!ports.isEmpty()) {
        m_listener = std::make_unique<UdpListener>(address, ports);
        connect(m_listener.get(), &UdpListener::received, this, &TuioReceiver::take);
        connect(m_listener.get(), &UdpListener::paused, this, [this] {
            m_eagerLeft = kMostEagerEvents;
            publish();
        });
        m_timer.start();
    }
}

QString TuioReceiver::fault() const {
    if (m_listener && !m_listener->failure().isEmpty()) {
        return "cannot listen for TUIO at " + m_listener->failure();
    }
    // The first reason stays the same, where the last might put a new line in the log every second.
    const bool deaf = m_refusedInARow >= kRefusalsForFault && steadySeconds() - m_lastRefusedAt < kFaultSeconds;
    return deaf ? "packets arrive at the TUIO port, but none gives a contact. " + m_firstRefusal : QString();
}

void TuioReceiver::take(const QNetworkDatagram& datagram, int port) {
    const double now = steadySeconds();
    const QString sender = datagram.senderAddress().toString();
    const TuioTracker::Receipt receipt =
        m_tracker.receive(now, {sender, datagram.senderPort(), port == m_ports.front() ? 0 : port}, datagram.data());
    if (receipt.refusal.isEmpty()) {
        m_router.noteHeard(receipt.panel);
        ++m_counts.used;
        // An empty frame does not show that a tracker's contacts are now understood.
        m_refusedInARow = m_refusedContacts && !receipt.ofContacts ? m_refusedInARow : 0;
    } else {
        m_refusedContacts = receipt.ofContacts;
        ++m_counts.refused;
        m_counts.lastRefusal = "From " + sender + ": " + receipt.refusal;
        if (m_refusedInARow == 0 || now - m_lastRefusedAt >= kFaultSeconds) {
            m_refusedInARow = 0;
            m_firstRefusal = m_counts.lastRefusal;
        }
        ++m_refusedInARow;
        m_lastRefusedAt = now;
    }
    if (m_eagerLeft > 0 && !haveSameContacts(m_tracker.sources(), m_published)) {
        --m_eagerLeft;
        publish();
    }
}

void TuioReceiver::publish() {
    const Sources before = std::exchange(m_published, m_tracker.sources());
    for (const QString& key : before.keys()) {
        if (!m_published.contains(key)) {
            m_router.setFingers(key, {}, {});
        }
    }
    const Sources sources = m_published;
    for (auto source = sources.begin(); source != sources.end(); ++source) {
        m_router.setFingers(source.key(), source->panel, source->cursors);
    }
}

} // namespace gravwall
