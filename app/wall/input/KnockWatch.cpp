#include "app/wall/input/KnockWatch.h"

#include "app/core/settings/keys/TouchKeys.h"

namespace gravwall {

/// Whatever touch.stuck_seconds is, a ghost in the corner must not keep the operator out.
constexpr double kGhostSeconds = 10;

void KnockWatch::configure(const Settings& settings) {
    const Corner corner = settings[keys::kKnockCorner];
    m_corner = {isOnRight(corner) ? 1 : 0, isAtBottom(corner) ? 1 : 0};
}

void KnockWatch::update(double now, const std::vector<Contact>& contacts, glm::vec2 worldSize) {
    const bool complete = m_knock.update(now, m_ghosts.sort(now, contacts, kGhostSeconds).live, m_corner * worldSize);
    m_knocked = m_knocked || complete;
}

} // namespace gravwall
