#pragma once

#include "app/core/base/Clock.h"
#include "app/wall/input/KnockWatch.h"
#include "app/wall/usage/UsageMeter.h"

namespace gravwall {

/// Who is at the glass: the contacts, less the stuck ones, and the hands that they make.
class Visitors {
public:
    void configure(const Settings& settings);
    /// All contacts on the field, and the field's size, in short sides. They count from the next update.
    void setContacts(std::vector<Contact> contacts, glm::vec2 worldSize);
    /// While the wall is `attended`, touches are the operator's, and are not counted.
    void update(const Clock& clock, bool attended = false);

    std::vector<Hand> handsForFrame(double elapsed, glm::vec2 worldSize) {
        return m_hands.nextFrame(elapsed, worldSize);
    }
    bool takeKnock();

    [[nodiscard]] const StuckFilter::Sorted& contacts() const { return m_sorted; }
    [[nodiscard]] UsageMeter& meter() { return m_meter; }
    [[nodiscard]] const UsageMeter& meter() const { return m_meter; }
    [[nodiscard]] bool touching() const { return !m_sorted.live.empty(); }
    [[nodiscard]] std::size_t handCount() const { return m_hands.count(); }
    [[nodiscard]] const QDateTime& lastTouch() const { return m_lastTouch; }

private:
    double m_stuckSeconds = 0;
    float m_handRadius = 0;
    std::vector<Contact> m_contacts;
    glm::vec2 m_worldSize{1, 1};
    StuckFilter m_stuckFilter;
    StuckFilter::Sorted m_sorted;
    HandTracker m_hands;
    KnockWatch m_knock;
    UsageMeter m_meter;
    QDateTime m_lastTouch;
};

} // namespace gravwall
