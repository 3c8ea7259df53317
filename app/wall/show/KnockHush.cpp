#include "app/wall/show/KnockHush.h"

#include "app/core/settings/keys/TouchKeys.h"

#include <glm/common.hpp>

namespace gravwall {

void KnockHush::configure(const Settings& settings) {
    const Corner corner = settings[keys::kKnockCorner];
    m_corner = {isOnRight(corner) ? 1 : 0, isAtBottom(corner) ? 1 : 0};
    // The finger may wander by half the square, and makes one hand with any other that rests nearby.
    m_reach = 1.5F * Knock::kCornerSize + static_cast<float>(settings[keys::kHandRadius]);
}

void KnockHush::noteContacts(const std::vector<Contact>& contacts) {
    for (const Contact& contact : contacts) {
        if (Knock::isInCorner(contact.position, m_corner * m_worldSize) &&
            std::ranges::count(m_contacts, contact.id, &Contact::id) == 0) {
            m_secondsLeft = Knock::kLongestSeconds;
        }
    }
    m_contacts = contacts;
}

void KnockHush::pass(double elapsed, glm::vec2 worldSize) {
    m_secondsLeft = std::max(m_secondsLeft - elapsed, 0.0);
    m_worldSize = worldSize;
}

bool KnockHush::hushes(glm::vec2 place, bool wasHushed) const {
    const glm::vec2 gap = glm::abs(place - m_corner) * m_worldSize;
    return std::max(gap.x, gap.y) <= m_reach && (wasHushed || m_secondsLeft > 0);
}

} // namespace gravwall
