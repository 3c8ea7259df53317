// A particle's step among solids. See docs/physics.md.
#include "lib/solid.glsl"

// The impulse response with Coulomb friction, for any normal.
vec2 collideAlong(vec2 normal, vec2 velocity, EdgeRule rule) {
    vec2 tangent = vec2(-normal.y, normal.x);
    float across = min(dot(velocity, normal), 0.0);
    float braking = -rule.friction * (1.0 + rule.restitution) * across;
    return velocity - (1.0 + rule.restitution) * across * normal - clamp(dot(velocity, tangent), -braking, braking) * tangent;
}

struct Passage {
    bool touched;
    bool lost; // It is inside, and has found no way out.
};

// Takes a particle along `path`, which is in short sides. What is left of that when it meets a solid goes along the
// surface. It ends at the last place that was seen to be free.
Passage passSolids(EdgeRule rule, vec2 scale, vec2 path, inout vec2 position, inout vec2 velocity) {
    Passage passage = Passage(false, true);
    vec2 probe = position;
    for (float budget = SOLID_BUDGET; budget > 0.0;) {
        Surface surface = surfaceAt(probe);
        bool outside = surface.distance >= 0.0;
        position = mix(position, probe, bvec2(outside));
        passage.lost = passage.lost && !outside;

        vec2 normal = surface.distance < 1.5 * SOLID_SKIN ? surface.normal : vec2(0.0);
        passage.touched = passage.touched || !outside || dot(velocity, normal) < 0.0;
        velocity = collideAlong(normal, velocity, rule);
        path -= min(dot(path, normal), 0.0) * normal;

        float left = length(path);
        bool clear = surface.distance >= left + SOLID_STRIDE;
        vec2 stride = path * min((max(surface.distance, 0.0) + SOLID_STRIDE) / max(left, 1e-20), 1.0);
        probe += (stride + max(SOLID_SKIN - surface.distance, 0.0) * normal) / scale;
        path -= stride;
        position = mix(position, probe, bvec2(clear));
        budget = clear || (outside && left == 0.0) ? 0.0 : budget - (left > 0.0 ? 1.0 : SOLID_TRY_COST);
    }
    return passage;
}

// One that has wrapped comes in no further than is clear.
vec2 afterWrap(vec2 reached, vec2 wrapped, vec2 scale) {
    vec2 entry = mix(wrapped, step(reached, vec2(0.5)), greaterThan(abs(reached - wrapped), vec2(0.5)));
    float clearance = surfaceAt(entry).distance - SOLID_STRIDE;
    return mix(entry, wrapped, clamp(clearance / max(length((wrapped - entry) * scale), 1e-20), 0.0, 1.0));
}
