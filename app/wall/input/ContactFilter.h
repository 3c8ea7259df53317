#pragma once

#include "app/core/settings/Settings.h"
#include "app/wall/input/EchoFilter.h"
#include "app/wall/input/FilteredContact.h"
#include "app/wall/input/OneEuroFilter.h"

#include <deque>
#include <map>

namespace gravwall {

/// A contact as its source has it, after any calibration.
struct SensedContact : Contact {
    QString source{};
    bool tracked = false; ///< It comes by TUIO.
};

/// The one stage between the sources and the wall. It steadies a tracker's contacts, and says of every contact whether
/// it is ignored, and why. A touch panel's contacts are neither delayed nor moved. Lengths are in short sides.
class ContactFilter {
public:
    /// A tracker's contact that stays this near to one place lies still.
    static constexpr float kTrackerReach = 0.03F;
    /// Call update() this often while there are contacts or a tracker may bring some.
    static constexpr double kTickSeconds = 0.02;

    void configure(const Settings& settings);
    /// Takes all contacts that are down, whose ids are never used again. Returns them, and then those that have lifted
    /// in the last two seconds.
    std::vector<FilteredContact> update(double now, const std::vector<SensedContact>& contacts, glm::vec2 worldSize);

private:
    /// A place at which something lies still. It outlasts the contact, so that a new id can take it over.
    struct Rest {
        glm::vec2 centre{};
        double since = 0;
        bool tracked = false;
        bool proven = false; ///< Whatever lies here is no noise.
        double grace = 0;    ///< The seconds that it has earned, for which it may be vacant.
        double vacatedAt = 0;
    };

    struct Track {
        FilteredContact contact;
        OneEuroFilter steadier{};
        Rest rest{};
        double landedAt = 0;
        double lastAtRest = 0;
        bool hasMoved = false;
        bool proven = false;
    };

    void noteLifts(double now, const std::vector<SensedContact>& contacts);
    void followRest(double now, Track& track);
    void takeOverRest(double now, Track& track);
    void vacate(double now, Rest rest);
    void judge(double now, Track& track, glm::vec2 worldSize) const;
    [[nodiscard]] Ignored verdictOnPlace(const FilteredContact& contact, glm::vec2 worldSize) const;

    double m_stuckSeconds = 0;
    double m_noiseSeconds = 0;
    NumberRows m_zones;
    std::optional<double> m_lastUpdate;
    /// The start and the end of the latest time in which the wall was too busy to read its trackers.
    std::optional<std::pair<double, double>> m_stall;
    std::map<int, Track> m_tracks;
    std::deque<Rest> m_vacant;
    std::deque<std::pair<double, FilteredContact>> m_lifted;
    EchoFilter m_echoes;
};

} // namespace gravwall
