#pragma once

#include "engine/model/HandTracker.h"

#include <map>
#include <optional>

namespace gravwall {

/// Tells fingers from ghosts: dirt on an infrared frame, or a crack in the glass, that reports a touch for ever.
class StuckFilter {
public:
    /// A ghost may jitter this far, in short sides, and still count as lying still.
    static constexpr float kJitter = 0.015F;

    struct Sorted {
        std::vector<Contact> live;
        std::vector<Contact> stuck;
    };

    /// A contact is stuck once it has lain still for `limitSeconds`, and until it moves. With 0 none ever is.
    Sorted sort(double now, const std::vector<Contact>& contacts, double limitSeconds);

private:
    struct Rest {
        glm::vec2 position{};
        double since = 0;
        std::optional<double> liftedAt{};
    };

    std::map<int, Rest> m_rests;
};

} // namespace gravwall
