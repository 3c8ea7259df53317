#include "engine/model/Scene.h"

#include <glm/common.hpp>

#include <algorithm>

namespace gravwall {

glm::vec2 positionOn(const HandPath& path, double seconds) {
    const auto next = std::ranges::upper_bound(path, seconds, {}, &Waypoint::seconds);
    if (next == path.begin() || next == path.end()) {
        return next == path.begin() ? path.front().position : path.back().position;
    }
    const Waypoint& last = *std::prev(next);
    const auto along = static_cast<float>((seconds - last.seconds) / (next->seconds - last.seconds));
    return last.position + along * (next->position - last.position);
}

std::vector<Hand> Scene::handsAt(double seconds) const {
    std::vector<Hand> hands;
    int id = -100; // Below those of visitors and of unseen hands.
    for (const HandPath& path : paths) {
        --id;
        if (seconds >= path.front().seconds && seconds <= path.back().seconds) {
            hands.push_back({.position = positionOn(path, seconds), .id = id});
        }
    }
    return hands;
}

double Scene::duration() const {
    double end = 0;
    for (const auto* list : {&paths, &touches}) {
        for (const HandPath& path : *list) {
            end = std::max(end, path.back().seconds);
        }
    }
    return end;
}

} // namespace gravwall
