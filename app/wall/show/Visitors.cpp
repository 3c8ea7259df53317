#include "app/wall/show/Visitors.h"

#include "app/core/settings/keys/TouchKeys.h"

namespace gravwall {

void Visitors::configure(const Settings& settings) {
    m_stuckSeconds = settings[keys::kStuckSeconds];
    m_handRadius = static_cast<float>(settings[keys::kHandRadius]);
    m_meter.setStuckSeconds(m_stuckSeconds);
    m_knock.configure(settings);
}

void Visitors::setContacts(std::vector<Contact> contacts, glm::vec2 worldSize) {
    m_contacts = std::move(contacts);
    m_worldSize = worldSize;
}

void Visitors::update(const Clock& clock, bool attended) {
    const double now = clock.seconds();
    m_sorted = m_stuckFilter.sort(now, m_contacts, m_stuckSeconds);
    m_hands.setContacts(m_sorted.live, m_handRadius);
    m_knock.update(now, m_contacts, m_worldSize);
    m_meter.update(clock, attended ? StuckFilter::Sorted{{}, m_sorted.stuck} : m_sorted, static_cast<int>(handCount()));
    if (touching()) {
        m_lastTouch = clock.localTime();
    }
}

bool Visitors::takeKnock() {
    const bool knocked = m_knock.takeKnock();
    if (knocked) {
        m_meter.takeBack(Knock::kLongestSeconds,
                         [this](glm::vec2 place) { return m_knock.isInCorner(place, m_worldSize); });
    }
    return knocked;
}

} // namespace gravwall
