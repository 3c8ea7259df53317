#include "app/wall/usage/UsageMeter.h"

#include "app/wall/input/ContactFilter.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace gravwall {
namespace {

constexpr double kLongestSpell = 1;
/// More time than this between two updates is a stall or a suspended machine, and not play.
constexpr double kLongestPause = 2;
/// Counts stay provisional this much longer, to cover a knock and a stuck contact that is noticed late.
constexpr double kSpareSeconds = 10;
/// Bounds the memory under a very long touch.stuck_seconds.
constexpr double kLongestProvisional = 600;
/// A stuck contact may have been this far from where it is now. In short sides.
constexpr float kGhostReach = 1.5F * ContactFilter::kTrackerReach;

std::vector<int> idsOf(const std::vector<Contact>& contacts) {
    std::vector<int> ids(contacts.size());
    std::ranges::transform(contacts, ids.begin(), &Contact::id);
    std::ranges::sort(ids);
    return ids;
}

} // namespace

void UsageMeter::Tally::add(const Spell& spell) {
    if (spell.touches.empty()) {
        return;
    }
    const UsageCounts counts{.visits = !lastTouch || spell.from - *lastTouch >= kVisitEndsAfter ? 1 : 0,
                             .touches = std::ranges::count(spell.touches, true, &Touch::lands),
                             .secondsPlayed = spell.to - spell.from,
                             .mostHands = spell.hands};
    usage[spell.hour] += counts;
    total += counts;
    lastTouch = spell.to;
}

void UsageMeter::update(const Clock& clock, const std::vector<Contact>& live, const std::vector<Contact>& stuck,
                        int hands) {
    const double before = std::exchange(m_now, clock.seconds());
    const bool goesOn = !m_liveIds.empty() && !m_recent.empty() && m_now - before <= kLongestPause;
    if (goesOn) {
        m_recent.back().to = m_now;
    }
    for (const Contact& ghost : stuck) {
        if (!std::ranges::binary_search(m_stuckIds, ghost.id)) {
            takeBack(m_stuckSeconds + kLongestPause,
                     [&](glm::vec2 place) { return glm::distance(place, ghost.position) <= kGhostReach; });
        }
    }
    m_stuckIds = idsOf(stuck);

    const std::vector<int> wereLive = std::exchange(m_liveIds, idsOf(live));
    const QDateTime time = m_liveIds.empty() ? QDateTime() : clock.localTime();
    const UsageHour hour(time.date(), time.time().hour());
    const bool isSameSpell = goesOn && wereLive == m_liveIds && m_recent.back().hands == hands &&
                             m_recent.back().hour == hour && m_now - m_recent.back().from < kLongestSpell;
    if (!m_liveIds.empty() && !isSameSpell) {
        Spell spell{.hour = hour, .from = m_now, .to = m_now, .touches = {}, .hands = hands};
        for (const Contact& contact : live) {
            spell.touches.push_back({contact, !std::ranges::binary_search(wereLive, contact.id)});
        }
        m_recent.push_back(std::move(spell));
    }

    const double provisionalSeconds = std::min(m_stuckSeconds, kLongestProvisional) + kSpareSeconds;
    for (; !m_recent.empty() && m_now - m_recent.front().to > provisionalSeconds; m_recent.pop_front()) {
        m_settled.add(m_recent.front());
    }
}

void UsageMeter::takeBack(double seconds, const std::function<bool(glm::vec2)>& wasThere) {
    for (Spell& spell : m_recent) {
        const auto isMeant = [&](const Touch& touch) { return wasThere(touch.contact.position); };
        if (m_now - spell.to <= seconds && std::erase_if(spell.touches, isMeant) > 0) {
            spell.hands = std::max(spell.hands - 1, 1);
        }
    }
}

UsageMeter::Tally UsageMeter::withRecent() const {
    Tally tally{.total = m_settled.total, .lastTouch = m_settled.lastTouch};
    for (const Spell& spell : m_recent) {
        tally.add(spell);
    }
    return tally;
}

UsageCounts UsageMeter::total() const {
    const UsageCounts now = withRecent().total;
    m_highest = {std::max(now.visits, m_highest.visits), std::max(now.touches, m_highest.touches),
                 std::max(now.secondsPlayed, m_highest.secondsPlayed), std::max(now.mostHands, m_highest.mostHands)};
    return m_highest;
}

} // namespace gravwall
