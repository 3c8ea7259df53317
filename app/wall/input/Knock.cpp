#include "app/wall/input/Knock.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace gravwall {
namespace {

constexpr double kQuietSeconds = 2;
constexpr double kLongestTap = 0.4;
constexpr double kLongestGap = 0.8;
constexpr double kHoldSeconds = 2;
constexpr int kTaps = 3;
/// A finger that wanders further is playing, not knocking.
constexpr float kWander = 0.04F;
/// A frame may lose a still finger for a moment. A child who drums is off the glass for longer in all.
constexpr double kLongestDropOut = 0.15;
constexpr double kMostSecondsDropped = 0.35;
constexpr float kDropOutReach = 0.02F;
/// A longer time between two updates is a stall. What has waited comes within the same time after it.
constexpr double kStallSeconds = 0.1;

auto findContact(const std::vector<Contact>& contacts, int id) {
    return std::ranges::find(contacts, id, &Contact::id);
}

} // namespace

bool Knock::isInCorner(glm::vec2 position, glm::vec2 corner) {
    const glm::vec2 gap = glm::abs(position - corner);
    return gap.x <= kCornerSize && gap.y <= kCornerSize;
}

void Knock::noteTime(double now) {
    const double last = m_lastUpdate.value_or(now);
    if (now - last > kStallSeconds) {
        const bool follows = m_stall && last - m_stall->to < kStallSeconds;
        m_stall = Stall{.from = last, .to = now, .lateSince = follows ? m_stall->from : last};
    }
    m_lastUpdate = now;
}

double Knock::earliest(double now) const {
    return m_stall && now - m_stall->to < kStallSeconds ? m_stall->lateSince : now;
}

bool Knock::update(double now, const std::vector<Contact>& contacts, glm::vec2 corner) {
    noteTime(now);
    std::vector<Contact> inside;
    std::copy_if(contacts.begin(), contacts.end(), std::back_inserter(inside),
                 [&](const Contact& contact) { return isInCorner(contact.position, corner); });

    bool opened = false;
    if (m_press) {
        opened = follow(now, contacts, inside);
    } else if (inside.size() == 1 && !m_wasBusy &&
               std::count(m_knownIds.begin(), m_knownIds.end(), inside[0].id) == 0) {
        begin(now, inside[0]);
    } else if (!inside.empty()) {
        spoil();
    }

    const bool busy = !inside.empty() || m_press;
    if (m_wasBusy || busy) {
        m_lastBusy = now;
    }
    m_wasBusy = busy;
    m_knownIds.clear();
    for (const Contact& contact : contacts) {
        m_knownIds.push_back(contact.id);
    }
    return opened;
}

void Knock::begin(double now, const Contact& contact) {
    if (m_taps == 0 || earliest(now) - m_lastBusy >= kLongestGap) {
        spoil();
        if (now - m_lastBusy < kQuietSeconds) {
            return;
        }
    }
    m_press = Press{contact, now};
}

bool Knock::bridgeDropOut(double now, const std::vector<Contact>& contacts) {
    Press& press = *m_press;
    if (!press.droppedAt && findContact(contacts, press.contact.id) != contacts.end()) {
        return true;
    }
    press.droppedAt = press.droppedAt.value_or(now);
    const double away = now - *press.droppedAt;
    const auto back = std::ranges::find_if(contacts, [&](const Contact& contact) {
        return std::ranges::count(m_knownIds, contact.id) == 0 &&
               glm::distance(contact.position, press.contact.position) <= kDropOutReach;
    });
    const bool brief = away <= kLongestDropOut && press.secondsDropped + away <= kMostSecondsDropped;
    if (back != contacts.end()) {
        press.contact.id = back->id;
        press.secondsDropped += away;
        press.droppedAt.reset();
    }
    return brief;
}

bool Knock::follow(double now, const std::vector<Contact>& contacts, const std::vector<Contact>& inside) {
    const bool holding = m_taps == kTaps;
    const bool unbroken = !holding || bridgeDropOut(now, contacts);
    const auto finger = findContact(contacts, m_press->contact.id);
    const bool lifted = finger == contacts.end();
    const bool alone =
        std::ranges::all_of(inside, [&](const Contact& contact) { return contact.id == m_press->contact.id; });
    const bool clean =
        unbroken && alone && (lifted || glm::distance(finger->position, m_press->contact.position) <= kWander);
    const bool opens = clean && holding && now - m_press->since >= kHoldSeconds;
    if (clean && lifted && !holding && earliest(now) - m_press->since < kLongestTap) {
        ++m_taps;
        m_press.reset();
    } else if (!clean || (lifted && !holding) || opens) {
        spoil();
    }
    return opens;
}

void Knock::spoil() {
    m_press.reset();
    m_taps = 0;
}

} // namespace gravwall
