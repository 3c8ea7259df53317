#include "app/wall/input/RoomSurvey.h"

#include "app/wall/input/ContactFilter.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace gravwall {
namespace {

/// A contact that travels further is a person. In short sides.
constexpr float kLongestSway = 0.3F;
/// What is not seen again after this long was a tap, and no part of the room.
constexpr double kShortestStay = 2;
constexpr double kZoneSteps = 1000;

} // namespace

void RoomSurvey::watch(double now, const std::vector<FilteredContact>& contacts) {
    for (const FilteredContact& contact : contacts) {
        if (now < m_start || contact.lifted || (contact.ignored != Ignored::No && contact.ignored != Ignored::Stuck)) {
            continue;
        }
        const glm::vec2 first = m_firstPlaces.try_emplace(contact.id, contact.position).first->second;
        m_sawVisitor = m_sawVisitor || glm::distance(first, contact.position) > kLongestSway;

        const QPointF place(contact.position.x, contact.position.y);
        const QPointF margin(ContactFilter::kTrackerReach, ContactFilter::kTrackerReach);
        Patch grown{{place - margin, place + margin}, now, now};
        const auto isSwallowed = [&](const Patch& patch) {
            const bool touches = patch.box.intersects(grown.box);
            grown = touches ? Patch{grown.box | patch.box, std::min(grown.firstSeen, patch.firstSeen), now} : grown;
            return touches;
        };
        while (m_patches.removeIf(isSwallowed) > 0) {
            // It has grown, and may now touch others.
        }
        m_patches.append(grown);
    }
}

NumberRows RoomSurvey::zones(glm::vec2 worldSize) const {
    if (m_sawVisitor) {
        throw BadInput(tr("Somebody moved along the wall. Try again when nobody is near it."));
    }
    const auto steps = [](double length, double whole) { return kZoneSteps * std::clamp(length / whole, 0.0, 1.0); };
    NumberRows rows;
    for (const auto& [box, firstSeen, lastSeen] : m_patches) {
        if (lastSeen - firstSeen >= kShortestStay) {
            const double left = std::floor(steps(box.left(), worldSize.x));
            const double top = std::floor(steps(box.top(), worldSize.y));
            const double right = std::ceil(steps(box.right(), worldSize.x));
            const double bottom = std::ceil(steps(box.bottom(), worldSize.y));
            rows.append(
                {left / kZoneSteps, top / kZoneSteps, (right - left) / kZoneSteps, (bottom - top) / kZoneSteps});
        }
    }
    std::ranges::sort(rows, {}, [](const QList<double>& row) { return row.front(); });
    return rows;
}

} // namespace gravwall
