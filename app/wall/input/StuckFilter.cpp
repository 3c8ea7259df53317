#include "app/wall/input/StuckFilter.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace gravwall {
namespace {

/// A ghost may also drop out and come back under a new id, sooner than any finger can.
constexpr double kDropOutSeconds = 0.06;

} // namespace

StuckFilter::Sorted StuckFilter::sort(double now, const std::vector<Contact>& contacts, double limitSeconds) {
    Sorted sorted;
    std::map<int, Rest> rests;
    for (const Contact& contact : contacts) {
        const auto known = std::find_if(m_rests.begin(), m_rests.end(), [&](const auto& entry) {
            const bool same =
                entry.second.liftedAt ? now - *entry.second.liftedAt <= kDropOutSeconds : entry.first == contact.id;
            return same && glm::distance(entry.second.position, contact.position) <= kJitter;
        });
        const Rest& rest = rests[contact.id] =
            known == m_rests.end() ? Rest{contact.position, now} : Rest{known->second.position, known->second.since};
        (limitSeconds > 0 && now - rest.since >= limitSeconds ? sorted.stuck : sorted.live).push_back(contact);
    }
    for (auto [id, rest] : m_rests) {
        rest.liftedAt = rest.liftedAt.value_or(now);
        if (now - *rest.liftedAt <= kDropOutSeconds) {
            rests.try_emplace(id, rest);
        }
    }
    m_rests = std::move(rests);
    return sorted;
}

} // namespace gravwall
