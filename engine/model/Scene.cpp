#include "engine/model/Scene.h"

#include <glm/common.hpp>

#include <algorithm>

namespace gravwall {

std::vector<Hand> Scene::handsAt(double seconds) const {
    std::vector<Hand> hands;
    for (const HandPath& path : paths) {
        if (seconds < path.front().seconds || seconds > path.back().seconds) {
            continue;
        }
        const auto next = std::upper_bound(path.begin(), path.end(), seconds,
                                           [](double time, const Waypoint& point) { return time < point.seconds; });
        const Waypoint& last = *std::prev(next);
        if (next == path.end()) {
            hands.push_back({last.position});
        } else {
            const auto along = static_cast<float>((seconds - last.seconds) / (next->seconds - last.seconds));
            hands.push_back({last.position + along * (next->position - last.position)});
        }
    }
    return hands;
}

double Scene::duration() const {
    double end = 0;
    for (const HandPath& path : paths) {
        end = std::max(end, path.back().seconds);
    }
    return end;
}

} // namespace gravwall
