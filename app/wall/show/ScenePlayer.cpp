#include "app/wall/show/ScenePlayer.h"

#include "app/core/settings/Parameters.h"
#include "app/wall/show/Idle.h"

namespace gravwall {

ScenePlayer::ScenePlayer(const Settings& settings) : m_refillAfter(Idle::Rules::from(settings).refillAfter) {
    m_visitors.configure(settings);
    m_gestures.configure(gestureRulesFrom(settings));
}

void ScenePlayer::play(const Scene& scene, double seconds, FrameInput& frame) {
    std::vector<Contact> contacts;
    for (int id = 0; id < std::ssize(scene.touches); ++id) {
        const HandPath& path = scene.touches[id];
        // As on the glass, a tap that is over between two frames still counts.
        if (seconds >= path.front().seconds &&
            (seconds <= path.back().seconds || m_lastSeconds < path.front().seconds)) {
            contacts.push_back({id, positionOn(path, seconds) * frame.worldSize});
        }
    }
    m_lastSeconds = seconds;
    m_visitors.setContacts(std::move(contacts), frame.worldSize);
    m_visitors.update({[=] { return seconds; }, [] { return QDateTime(); }});

    frame.hands = scene.handsAt(seconds);
    std::ranges::copy(m_visitors.handsForFrame(frame.elapsed, frame.worldSize), std::back_inserter(frame.hands));
    m_gestures.play(frame);

    if (m_visitors.touching() || (m_lastActive && !frame.hands.empty())) {
        m_lastActive = seconds;
    }
    if (m_lastActive) {
        frame.refill = m_refillAfter && seconds - *m_lastActive >= *m_refillAfter;
    }
}

} // namespace gravwall
