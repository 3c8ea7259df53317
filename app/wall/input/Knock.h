#pragma once

#include "engine/model/HandTracker.h"

#include <limits>
#include <optional>

namespace gravwall {

/// The secret way into the settings: after a quiet spell in one corner, exactly three taps and a hold.
class Knock {
public:
    static constexpr float kCornerSize = 0.08F;
    /// From its first tap until it is answered.
    static constexpr double kLongestSeconds = 6;

    static bool isInCorner(glm::vec2 position, glm::vec2 corner);

    /// Call whenever the contacts change, and regularly in between. `corner` is the corner point itself, in short
    /// sides. True once, when the hold is complete.
    bool update(double now, const std::vector<Contact>& contacts, glm::vec2 corner);

private:
    struct Press {
        Contact contact;
        double since = 0;
        std::optional<double> droppedAt{};
        double secondsDropped = 0;
    };

    /// While the wall is busy, as with its first frame, touches wait. Their true times are lost.
    struct Stall {
        double from = 0;
        double to = 0;
        double lateSince = 0; ///< A touch may also have waited through the stall just before.
    };

    void noteTime(double now);
    /// The earliest time at which what is seen now may have happened.
    [[nodiscard]] double earliest(double now) const;
    /// Whether the hold goes on, although its contact may be away or have a new id.
    bool bridgeDropOut(double now, const std::vector<Contact>& contacts);
    void begin(double now, const Contact& contact);
    bool follow(double now, const std::vector<Contact>& contacts, const std::vector<Contact>& inside);
    void spoil();

    std::optional<Press> m_press;
    int m_taps = 0;
    std::optional<double> m_lastUpdate;
    std::optional<Stall> m_stall;
    double m_lastBusy = -std::numeric_limits<double>::infinity();
    bool m_wasBusy = false;
    std::vector<int> m_knownIds;
};

} // namespace gravwall
