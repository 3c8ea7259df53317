#pragma once

#include "app/core/base/Clock.h"
#include "app/wall/input/FilteredContact.h"
#include "app/wall/input/KnockWatch.h"
#include "app/wall/usage/UsageMeter.h"

namespace gravwall {

/// Who is at the glass: the contacts, less the ignored ones, and the hands that they make.
class Visitors {
public:
    void configure(const Settings& settings);
    /// All contacts on the field, and the field's size, in short sides. They count from the next update.
    void setContacts(std::vector<Contact> contacts, glm::vec2 worldSize);
    /// What ContactFilter says of every contact, on the field or not. One of which it says nothing is a finger.
    void setFiltered(std::vector<FilteredContact> contacts) { m_filtered = std::move(contacts); }
    /// While the wall is `attended`, touches are the operator's, and are not counted.
    void update(const Clock& clock, bool attended = false);

    std::vector<Hand> handsForFrame(double elapsed, glm::vec2 worldSize) {
        return m_hands.nextFrame(elapsed, worldSize);
    }
    bool takeKnock();

    /// The contacts on the field that pull.
    [[nodiscard]] const std::vector<Contact>& live() const { return m_live; }
    [[nodiscard]] const std::vector<Contact>& stuck() const { return m_stuck; }
    [[nodiscard]] const std::vector<FilteredContact>& filtered() const { return m_filtered; }
    [[nodiscard]] UsageMeter& meter() { return m_meter; }
    [[nodiscard]] const UsageMeter& meter() const { return m_meter; }
    [[nodiscard]] bool touching() const { return !m_live.empty(); }
    [[nodiscard]] std::size_t handCount() const { return m_hands.count(); }
    [[nodiscard]] const QDateTime& lastTouch() const { return m_lastTouch; }

private:
    float m_handRadius = 0;
    std::vector<Contact> m_contacts;
    glm::vec2 m_worldSize{1, 1};
    std::vector<FilteredContact> m_filtered;
    std::vector<Contact> m_live;
    std::vector<Contact> m_stuck;
    HandTracker m_hands;
    KnockWatch m_knock;
    UsageMeter m_meter;
    QDateTime m_lastTouch;
};

} // namespace gravwall
