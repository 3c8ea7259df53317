#include "app/wall/input/KnockWatch.h"

#include "app/core/settings/keys/TouchKeys.h"

namespace gravwall {

void KnockWatch::configure(const Settings& settings) {
    const Corner corner = settings[keys::kKnockCorner];
    m_corner = {isOnRight(corner) ? 1 : 0, isAtBottom(corner) ? 1 : 0};
}

void KnockWatch::update(double now, const std::vector<Contact>& contacts, glm::vec2 worldSize) {
    const bool complete = m_knock.update(now, contacts, m_corner * worldSize);
    m_knocked = m_knocked || complete;
}

} // namespace gravwall
