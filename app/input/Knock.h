#pragma once

#include "engine/model/HandTracker.h"

#include <limits>
#include <optional>

namespace gravwall {

/// The secret way into the settings: after a quiet spell in one corner, exactly three taps and a hold.
class Knock {
public:
    static constexpr float kCornerSize = 0.08F;

    /// Call whenever the contacts change, and regularly in between. `corner` is the corner point itself, in short
    /// sides. True once, when the hold is complete.
    bool update(double now, const std::vector<Contact>& contacts, glm::vec2 corner);

private:
    struct Press {
        Contact contact;
        double since = 0;
    };

    void begin(double now, const Contact& contact);
    bool follow(double now, const std::vector<Contact>& contacts, std::size_t othersInCorner);
    void spoil();

    std::optional<Press> m_press;
    int m_taps = 0;
    double m_lastBusy = -std::numeric_limits<double>::infinity();
    bool m_wasBusy = false;
    std::vector<int> m_knownIds;
};

} // namespace gravwall
