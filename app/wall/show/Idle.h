#pragma once

#include "app/core/settings/Settings.h"
#include "engine/model/Physics.h"

#include <vector>

namespace gravwall {

/// What the wall does between visitors. It depends only on how long nobody has touched it, so all of it gives way at
/// the first touch.
struct Idle {
    struct Rules {
        std::optional<double> attractAfter;
        std::optional<double> refillAfter;
        std::optional<double> dimAfter;

        static Rules from(const Settings& settings);
    };

    bool attracting = false;
    std::vector<Hand> unseenHands;
    bool refill = false;
    double brightness = 1;
    glm::vec2 drift{}; ///< In short sides.

    static Idle after(double idleSeconds, const Rules& rules, glm::vec2 worldSize = {1, 1});
};

} // namespace gravwall
