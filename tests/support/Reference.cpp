#include "tests/support/Reference.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace gravwall::testing {
namespace {

glm::dvec2 afterCollision(glm::dvec2 velocity, glm::dvec2 normal, double restitution, double friction) {
    if (glm::dot(velocity, normal) >= 0) {
        return velocity;
    }
    const glm::dvec2 across = glm::dot(velocity, normal) * normal;
    const glm::dvec2 along = velocity - across;
    const double kept =
        glm::length(along) == 0
            ? 0
            : std::max(1 - friction * (1 + restitution) * glm::length(across) / glm::length(along), 0.0);
    return -restitution * across + kept * along;
}

} // namespace

void Reference::frame(Body& body, double elapsed) const {
    const int steps = std::max(1, static_cast<int>(std::ceil(60 * elapsed - 0.15)));
    for (int i = 0; i < steps && !body.respawned; ++i) {
        step(body, elapsed / steps);
    }
}

void Reference::step(Body& body, double dt) const {
    std::vector<std::pair<glm::dvec2, double>> sources;
    double strongest = std::abs(physics.strength);
    for (const glm::dvec2& hand : hands) {
        sources.emplace_back(hand, physics.strength);
    }
    for (const Sun& sun : physics.suns) {
        sources.emplace_back(glm::dvec2(sun.position) * world, sun.strength);
        strongest = std::max(strongest, sun.strength);
    }
    const double softening = std::max(physics.softening, std::pow(strongest / 3600, 1 / (physics.falloff + 1)));
    glm::dvec2 acceleration{};
    for (const auto& [place, strength] : sources) {
        const glm::dvec2 d = place - body.position;
        acceleration += strength * d / std::pow(glm::dot(d, d) + softening * softening, (physics.falloff + 1) / 2);
    }
    acceleration += physics.swirl * glm::dvec2(acceleration.y, -acceleration.x);
    body.velocity = (body.velocity + body.factor * acceleration * dt) * std::exp(-physics.drag * dt);
    if (glm::length(body.velocity) > physics.maxSpeed) {
        body.velocity = glm::normalize(body.velocity) * physics.maxSpeed;
    }
    body.position += body.velocity * dt;
    for (const Side side : {Left, Right, Top, Bottom}) {
        meetEdge(body, side);
    }
    bool swallowed = false;
    for (const glm::dvec2& hand : hands) {
        const double clearance = glm::distance(hand, body.position) - physics.swallow;
        body.closestCall = std::min(body.closestCall, std::abs(clearance));
        swallowed = swallowed || clearance < 0;
    }
    if (swallowed && !body.respawned) {
        body.position = body.home;
        body.velocity = {};
    }
}

void Reference::meetEdge(Body& body, Side side) const {
    const Edge& edge = physics.edges.at(side);
    const int axis = side == Left || side == Right ? 0 : 1;
    const bool low = side == Left || side == Top;
    glm::dvec2 normal{};
    normal[axis] = low ? 1 : -1;
    const double line = (low ? 0 : world[axis]) - (edge.mode == EdgeMode::Open ? normal[axis] : 0);
    const double inside = (body.position[axis] - line) * normal[axis];
    body.closestCall = std::min(body.closestCall, inside == 0 ? 1 : std::abs(inside));
    if (inside >= 0 || body.respawned) {
        return;
    }
    if (edge.mode == EdgeMode::Respawn) {
        body.respawned = true;
    } else if (edge.mode == EdgeMode::Wrap) {
        body.position[axis] -= world[axis] * std::floor(body.position[axis] / world[axis]);
    } else {
        body.position[axis] = line;
        body.velocity = afterCollision(body.velocity, normal, edge.mode == EdgeMode::Bounce ? edge.restitution : 0,
                                       edge.mode == EdgeMode::Open ? 0 : edge.friction);
    }
}

} // namespace gravwall::testing
