// The impulse response with Coulomb friction. x is the velocity across the edge and y the velocity along it.
// Along one axis the friction needs no division, so a head-on hit is no special case.
vec2 collide(vec2 velocity, float restitution, float friction) {
    float braking = friction * (1.0 + restitution) * abs(velocity.x);
    return vec2(-restitution * velocity.x, velocity.y - clamp(velocity.y, -braking, braking));
}

// Applies the two edges of one axis, and says whether the particle must respawn.
bool meetEdges(EdgeRule low, EdgeRule high, inout float position, inout vec2 acrossAndAlong) {
    bool below = position < low.limit;
    bool beyond = below || position > high.limit;
    int action = below ? low.action : high.action;
    bool outward = below ? acrossAndAlong.x < 0.0 : acrossAndAlong.x > 0.0;

    vec2 collided = collide(acrossAndAlong, below ? low.restitution : high.restitution,
                            below ? low.friction : high.friction);
    acrossAndAlong = mix(acrossAndAlong, collided, bvec2(beyond && outward && action == EDGE_COLLIDES));
    position = mix(clamp(position, low.limit, high.limit), fract(position), beyond && action == EDGE_WRAPS);
    return beyond && action == EDGE_RESPAWNS;
}
