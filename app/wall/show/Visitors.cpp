#include "app/wall/show/Visitors.h"

#include "app/core/settings/keys/TouchKeys.h"

namespace gravwall {

void Visitors::configure(const Settings& settings) {
    m_handRadius = static_cast<float>(settings[keys::kHandRadius]);
    m_meter.setStuckSeconds(settings[keys::kStuckSeconds]);
    m_knock.configure(settings);
}

void Visitors::setContacts(std::vector<Contact> contacts, glm::vec2 worldSize) {
    m_contacts = std::move(contacts);
    m_worldSize = worldSize;
}

void Visitors::update(const Clock& clock, bool attended) {
    m_live.clear();
    std::vector<Contact> knocking;
    for (const Contact& contact : m_contacts) {
        const auto known = std::ranges::find(m_filtered, contact.id, &Contact::id);
        if (known == m_filtered.end() || known->ignored == Ignored::No) {
            m_live.push_back(contact);
        }
        if (known == m_filtered.end() || !known->ghost) {
            knocking.push_back(contact);
        }
    }
    m_stuck.clear();
    std::ranges::copy_if(m_filtered, std::back_inserter(m_stuck), [](const FilteredContact& contact) {
        return contact.ignored == Ignored::Stuck && !contact.lifted;
    });

    m_hands.setContacts(m_live, m_handRadius);
    m_knock.update(clock.seconds(), knocking, m_worldSize);
    m_meter.update(clock, attended ? std::vector<Contact>() : m_live, m_stuck, static_cast<int>(handCount()));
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
