#include "app/wall/input/TuioTracker.h"

#include "app/wall/input/PanelNames.h"

#include <algorithm>

namespace gravwall {
namespace {

/// A datagram is of use if a contact in it is, or if nothing that it says of contacts and frames is refused.
class Verdict {
public:
    explicit Verdict(const OscPacket& packet)
        : m_otherwise(!packet.damaged  ? "it holds no frame"
                      : packet.bundled ? "it is damaged or cut short"
                                       : "it is no OSC") {}

    void add(const TuioMessage& message, const QString& refusal) {
        if (message.profile.isEmpty()) {
            m_otherwise = refusal;
        } else if (refusal.isEmpty()) {
            m_understood = true;
            m_moved = m_moved || message.move;
        } else {
            m_refusal = refusal;
            m_ofWholeFrame = m_ofWholeFrame || message.alive || message.endsFrame;
        }
    }

    [[nodiscard]] QString refusal() const {
        if (m_refusal.isEmpty()) {
            return m_understood ? QString() : m_otherwise;
        }
        return m_moved && !m_ofWholeFrame ? QString() : m_refusal;
    }

    [[nodiscard]] bool isOfContacts() const { return m_moved || !m_refusal.isEmpty(); }

private:
    QString m_otherwise;
    QString m_refusal;
    bool m_ofWholeFrame = false;
    bool m_understood = false;
    bool m_moved = false;
};

} // namespace

TuioTracker::Receipt TuioTracker::receive(double now, const Sender& sender, QByteArrayView datagram) {
    const OscPacket packet = OscPacket::parse(datagram);
    Verdict verdict(packet);
    // A tracker without a name is known by its port. Loose messages may each come from another port.
    QString panel = trackerName(sender.address, {}, sender.furtherPort);
    QString key = packet.bundled ? panel + " :" + QString::number(sender.port) : panel;
    for (const OscMessage& raw : packet.messages) {
        const TuioMessage message = TuioMessage::from(raw);
        if (message.source && packet.bundled) {
            key = panel = trackerName(sender.address, *message.source, sender.furtherPort);
        }
        State* state = message.refusal.isEmpty() ? stateFor(now, key, panel) : nullptr;
        if (state == nullptr) {
            verdict.add(message, message.refusal.isEmpty() ? "too many trackers have contacts" : message.refusal);
            continue;
        }
        if (packet.bundled) {
            state->noteSendingPort(sender.port);
        }
        verdict.add(message, state->profiles[message.profile].take(now, message));
    }
    return {panel, verdict.refusal(), verdict.isOfContacts()};
}

TuioTracker::State* TuioTracker::stateFor(double now, const QString& key, const QString& panel) {
    if (!m_states.contains(key) && m_states.size() >= kMostSources) {
        // One that holds no cursor has little to lose.
        const auto worth = [](const State& state) { return std::pair(!state.cursors().isEmpty(), state.lastHeard); };
        const auto least = std::min_element(m_states.begin(), m_states.end(),
                                            [&](const State& a, const State& b) { return worth(a) < worth(b); });
        if (worth(*least).first) {
            return nullptr;
        }
        m_states.erase(least);
    }
    State& state = m_states[key];
    state.panel = panel;
    state.lastHeard = now;
    return &state;
}

void TuioTracker::State::noteSendingPort(int from) {
    if (port != from) {
        port = from;
        // The same name from a new port: the tracker has restarted.
        for (TuioProfile& profile : profiles) {
            profile.restart();
        }
    }
}

QMap<int, QPointF> TuioTracker::State::cursors() const {
    TuioProfile::Places best;
    for (const TuioProfile& profile : profiles) {
        const TuioProfile::Places places = profile.places();
        for (auto place = places.begin(); place != places.end(); ++place) {
            if (!best.contains(place.key()) || place->shape < best[place.key()].shape) {
                best.insert(place.key(), *place);
            }
        }
    }
    QMap<int, QPointF> touching;
    for (auto place = best.cbegin(); place != best.cend() && touching.size() < kMostCursors; ++place) {
        if (!place->hovers) {
            touching.insert(place.key(), place->position);
        }
    }
    return touching;
}

void TuioTracker::expire(double now, double timeoutSeconds) {
    for (State& state : m_states) {
        for (TuioProfile& profile : state.profiles) {
            profile.expire(now, timeoutSeconds);
        }
    }
}

QMap<QString, TuioTracker::Source> TuioTracker::sources() const {
    QMap<QString, Source> all;
    for (auto state = m_states.begin(); state != m_states.end(); ++state) {
        if (const QMap<int, QPointF> cursors = state->cursors(); !cursors.isEmpty()) {
            all.insert(state.key(), {state->panel, cursors});
        }
    }
    return all;
}

} // namespace gravwall
