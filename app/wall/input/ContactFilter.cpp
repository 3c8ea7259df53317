#include "app/wall/input/ContactFilter.h"

#include "app/core/settings/keys/TouchKeys.h"
#include "app/wall/display/SlicedCanvas.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>

namespace gravwall {
namespace {

/// What a kind of source is forgiven.
struct Tolerance {
    float reach; ///< A contact that stays this near to one place lies still.
    float rim;   ///< One that is this far outside the wall still counts.
    /// For each second that a contact has lain still, it may be away this long. A passer-by may hide a pillar.
    double graceRate;
};

constexpr Tolerance kOfPanels{.reach = 0.015F, .rim = static_cast<float>(SlicedCanvas::kRim), .graceRate = 0};
constexpr Tolerance kOfTrackers{.reach = ContactFilter::kTrackerReach, .rim = 0.05F, .graceRate = 0.25};

/// Any ghost may drop out and come back under a new id, sooner than a finger can.
constexpr double kBlinkSeconds = 0.06;
constexpr double kLongestGrace = 10;
/// A contact that has moved takes over a vacant rest only after this long there, so that a passing hand does not.
constexpr double kSettleSeconds = 0.5;
/// Whatever touch.stuck_seconds is, a ghost must not keep the operator out.
constexpr double kGhostSeconds = 10;
constexpr double kRememberedSeconds = 2;
constexpr std::size_t kMostRemembered = 512;
/// A longer time between two updates is a stall, in which packets have waited.
constexpr double kBusySeconds = 0.1;
/// Covers the rounding of a zone that ends at the wall's edge.
constexpr float kZoneSlack = 1e-4F;

const Tolerance& toleranceOf(bool tracked) {
    return tracked ? kOfTrackers : kOfPanels;
}

bool isWithin(glm::vec2 place, glm::vec2 low, glm::vec2 high, float margin) {
    return glm::all(glm::greaterThanEqual(place, low - margin)) && glm::all(glm::lessThanEqual(place, high + margin));
}

template <typename Entry> void remember(std::deque<Entry>& entries, const Entry& entry) {
    entries.push_back(entry);
    if (entries.size() > kMostRemembered) {
        entries.pop_front();
    }
}

} // namespace

void ContactFilter::configure(const Settings& settings) {
    m_stuckSeconds = settings[keys::kStuckSeconds];
    m_noiseSeconds = settings[keys::kTuioNoise];
    m_zones = settings[keys::kIgnoredZones];
}

std::vector<FilteredContact> ContactFilter::update(double now, const std::vector<SensedContact>& contacts,
                                                   glm::vec2 worldSize) {
    if (m_lastUpdate && now - *m_lastUpdate > kBusySeconds) {
        m_stall = {*m_lastUpdate, now};
    }
    // A tap that has waited seems to take no time. It gets the benefit of the doubt.
    const double earliest = m_stall && now - m_stall->second < kTickSeconds ? m_stall->first : now;
    noteLifts(now, contacts);

    QMap<int, EchoFilter::Finger> onScreens;
    for (const SensedContact& sensed : contacts) {
        const Track landing{.contact = {{sensed.id}, {}, sensed.tracked},
                            .rest = {sensed.position, now, sensed.tracked},
                            .landedAt = earliest,
                            .lastAtRest = now};
        Track& track = m_tracks.try_emplace(sensed.id, landing).first->second;
        FilteredContact& contact = track.contact;
        contact.raw = sensed.position;
        contact.position = sensed.tracked ? track.steadier.follow(now, sensed.position) : sensed.position;
        followRest(now, track);
        takeOverRest(now, track);
        judge(now, track, worldSize);
        contact.position = glm::clamp(contact.position, glm::vec2(0), worldSize);
        if (contact.reachesScreens) {
            onScreens.insert(contact.id, {sensed.source, {contact.position.x, contact.position.y}});
        }
    }
    m_lastUpdate = now;

    const QSet<int>& echoes = m_echoes.echoesAmong(now, onScreens);
    std::vector<FilteredContact> all;
    for (const auto& [id, track] : m_tracks) {
        FilteredContact& contact = all.emplace_back(track.contact);
        if (echoes.contains(id)) {
            contact.ignored = Ignored::Echo;
            contact.reachesScreens = false;
        }
    }
    for (const auto& [at, contact] : m_lifted) {
        all.push_back(contact);
    }
    return all;
}

void ContactFilter::noteLifts(double now, const std::vector<SensedContact>& contacts) {
    std::erase_if(m_lifted, [&](const auto& lifted) { return now - lifted.first > kRememberedSeconds; });
    std::erase_if(m_vacant, [&](const Rest& rest) { return now - rest.vacatedAt > kBlinkSeconds + rest.grace; });
    for (auto track = m_tracks.begin(); track != m_tracks.end();) {
        if (std::ranges::find(contacts, track->first, &Contact::id) != contacts.end()) {
            ++track;
            continue;
        }
        FilteredContact& contact = track->second.contact;
        contact.lifted = true;
        contact.lands = contact.reachesScreens = false;
        remember(m_lifted, {now, contact});
        vacate(now, track->second.rest);
        track = m_tracks.erase(track);
    }
}

void ContactFilter::vacate(double now, Rest rest) {
    rest.vacatedAt = now;
    remember(m_vacant, rest);
}

void ContactFilter::followRest(double now, Track& track) {
    const FilteredContact& contact = track.contact;
    const Tolerance& tolerance = toleranceOf(contact.tracked);
    Rest& rest = track.rest;
    if (std::min(glm::distance(contact.position, rest.centre), glm::distance(contact.raw, rest.centre)) <=
        tolerance.reach) {
        // The centre is the mean over time, since the first position is as noisy as any.
        if (const double elapsed = now - std::max(m_lastUpdate.value_or(now), rest.since); elapsed > 0) {
            rest.centre += static_cast<float>(elapsed / (now - rest.since)) * (contact.raw - rest.centre);
            rest.grace = std::min(rest.grace + tolerance.graceRate * elapsed, kLongestGrace);
        }
        track.lastAtRest = now;
    } else if (!contact.tracked || now - track.lastAtRest >= m_noiseSeconds) {
        vacate(now, std::exchange(rest, {contact.position, now, contact.tracked}));
        track.lastAtRest = now;
        track.hasMoved = true;
    }
}

void ContactFilter::takeOverRest(double now, Track& track) {
    if (track.hasMoved && now - track.rest.since < kSettleSeconds) {
        return;
    }
    const FilteredContact& contact = track.contact;
    for (Rest& vacant : m_vacant) {
        if (vacant.tracked == contact.tracked && vacant.since < track.rest.since &&
            glm::distance(vacant.centre, contact.position) <= toleranceOf(contact.tracked).reach) {
            vacant.grace -= std::max(now - vacant.vacatedAt - kBlinkSeconds, 0.0);
            // Its own is left for another contact, since two trackers may see one pillar.
            std::swap(track.rest, vacant);
            vacant.vacatedAt = now;
        }
    }
}

Ignored ContactFilter::verdictOnPlace(const FilteredContact& contact, glm::vec2 worldSize) const {
    // A contact that is ignored must get well clear, or jitter at a border would land it again and again.
    const Tolerance& tolerance = toleranceOf(contact.tracked);
    const auto clearance = [&](Ignored reason) { return contact.ignored == reason ? tolerance.reach / 2 : 0; };
    if (!isWithin(contact.position, {}, worldSize, tolerance.rim - clearance(Ignored::Outside))) {
        return Ignored::Outside;
    }
    const glm::vec2 onWall = glm::clamp(contact.position, glm::vec2(0), worldSize);
    const auto covers = [&](const QList<double>& zone) {
        const glm::vec2 corner(zone[0], zone[1]);
        return isWithin(onWall, corner * worldSize, (corner + glm::vec2(zone[2], zone[3])) * worldSize,
                        kZoneSlack + clearance(Ignored::Zone));
    };
    return std::ranges::any_of(m_zones, covers) ? Ignored::Zone : Ignored::No;
}

void ContactFilter::judge(double now, Track& track, glm::vec2 worldSize) const {
    FilteredContact& contact = track.contact;
    const bool wasProven = track.proven;
    track.proven = track.rest.proven =
        wasProven || track.rest.proven || !contact.tracked || now - track.landedAt >= m_noiseSeconds;
    const double still = now - track.rest.since;
    const bool stuck = m_stuckSeconds > 0 && still >= m_stuckSeconds;
    const Ignored byPlace = track.proven ? verdictOnPlace(contact, worldSize) : Ignored::Noise;
    contact.ignored = byPlace == Ignored::No && stuck ? Ignored::Stuck : byPlace;
    contact.ghost = stuck || still >= kGhostSeconds;
    contact.lands = track.proven && !wasProven && !contact.ghost;
    // A screen would take the loss of a contact for a tap, so it keeps one that gets stuck.
    const bool isOnWall = byPlace == Ignored::No || byPlace == Ignored::Zone;
    contact.reachesScreens = isOnWall && (contact.reachesScreens || contact.ignored == Ignored::No || !contact.ghost);
}

} // namespace gravwall
