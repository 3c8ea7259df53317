#include "app/input/StuckFilter.h"

#include <glm/geometric.hpp>

namespace gravwall {
namespace {

/// A ghost may jitter this far, in short sides, and still count as lying still.
constexpr float kJitter = 0.015F;

} // namespace

StuckFilter::Sorted StuckFilter::sort(double now, const std::vector<Contact>& contacts, double limitSeconds) {
    Sorted sorted;
    std::map<int, Rest> rests;
    for (const Contact& contact : contacts) {
        const auto known = m_rests.find(contact.id);
        const bool still = known != m_rests.end() && glm::distance(known->second.position, contact.position) <= kJitter;
        const Rest& rest = rests[contact.id] = still ? known->second : Rest{contact.position, now};
        (limitSeconds > 0 && now - rest.since >= limitSeconds ? sorted.stuck : sorted.live).push_back(contact);
    }
    m_rests = std::move(rests);
    return sorted;
}

} // namespace gravwall
