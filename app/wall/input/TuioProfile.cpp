#include "app/wall/input/TuioProfile.h"

namespace gravwall {
namespace {

/// A frame number that falls back by more than this belongs to a restarted tracker, not to a late packet.
constexpr qint64 kRestartGap = 100;
const char* const kLate = "a frame arrived after a newer one";

void offer(TuioProfile::Places& places, int id, TuioMessage::Place place) {
    const auto known = places.constFind(id);
    if (known == places.cend() ? places.size() < TuioMessage::kMostIds : place.shape <= known->shape) {
        places.insert(id, place);
    }
}

} // namespace

QString TuioProfile::take(double now, const TuioMessage& message) {
    if (message.beginsFrame || message.frame) {
        m_frame = message.frame;
    }
    const bool movesAgain = message.move && m_moves.contains(message.move->first) &&
                            m_moves[message.move->first].shape == message.move->second.shape;
    const bool unfinished = (message.alive && m_alive) || movesAgain;
    if (message.alive) {
        m_alive = message.alive;
    }
    if (message.endsFrame) {
        return endFrame(now);
    }
    if (isLate(m_frame)) {
        return kLate;
    }
    if (message.move) {
        offer(m_moves, message.move->first, message.move->second);
    }
    return unfinished ? "its frames do not end with fseq, or in version 2 with alv" : "";
}

bool TuioProfile::isLate(std::optional<qint32> frame) const {
    // A number may repeat: a large frame takes several bundles.
    const qint64 behind = frame && m_lastFrame ? qint64{*m_lastFrame} - *frame : 0;
    return behind > 0 && behind <= kRestartGap;
}

QString TuioProfile::endFrame(double now) {
    const std::optional<qint32> frame = std::exchange(m_frame, std::nullopt);
    const std::optional<QSet<int>> alive = std::exchange(m_alive, std::nullopt);
    const Places moves = std::exchange(m_moves, {});
    if (isLate(frame)) {
        return kLate;
    }
    m_lastFrame = frame ? frame : m_lastFrame;
    m_lastHeard = now;
    if (alive) {
        m_places.removeIf([&](const auto& place) { return !alive->contains(place.key()); });
        m_silent = false;
    }
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        if (alive ? alive->contains(move.key()) : m_places.contains(move.key())) {
            offer(m_places, move.key(), *move);
        }
    }
    return !alive && !moves.isEmpty() && m_places.isEmpty() ? "its frames lack their alive list" : "";
}

void TuioProfile::expire(double now, double timeoutSeconds) {
    if (now - m_lastHeard >= timeoutSeconds) {
        m_silent = true;
        restart();
    }
}

} // namespace gravwall
