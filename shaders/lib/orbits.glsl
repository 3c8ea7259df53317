// The orbits on which particles start, and to which they come home, if there are suns. See docs/physics.md.
#include "lib/uniforms.glsl"

uniform bool SUNS;

// How hard gravity pulls this particle, where the mean is 1.
float pullFactorOf(uint identity) {
    return 1.0 + motion.variety * (2.0 * toUnit(identity) - 1.0);
}

vec2 fromOrbitsCentre(vec2 position) {
    return position * motion.worldSize - motion.orbits.centre;
}

// A velocity is that of the step before, so it lies along a chord of the circle and not along its tangent.
vec2 circlingAt(uint identity, vec2 outward) {
    float turnSquared = pullFactorOf(identity) * motion.orbits.strength *
                        pow(dot(outward, outward) + motion.orbits.softeningSquared, motion.exponent);
    float lag = 0.5 * motion.dt * turnSquared;
    return sqrt(max(turnSquared - lag * lag, 0.0)) * vec2(-outward.y, outward.x) + lag * outward;
}

vec2 startingVelocityAt(uint identity, vec2 position) {
    return SUNS ? circlingAt(identity, fromOrbitsCentre(position)) : vec2(0.0);
}

// Rounds the orbit, and widens or narrows it to the circle through the home. On its way each particle falls back or
// runs ahead by a share of its own, or a clump would stay on one side of the suns. Where the field turns fast, its shear
// sees to that, and running ahead would throw a particle outwards.
vec2 steerIntoOrbit(uint identity, vec2 home, vec2 position, vec2 velocity) {
    vec2 outward = fromOrbitsCentre(position);
    float radius = max(length(outward), ORBIT_LEAST_RADIUS);
    float widening = ORBIT_WIDENING_RATE * (length(fromOrbitsCentre(home)) - radius) / radius;
    vec2 circling = circlingAt(identity, outward);
    float ahead = (2.0 * toUnit(identity * 0x2c1b3c6du) - 1.0) / (1.0 + dot(circling, circling) / (radius * radius));
    float spin = 1.0 + 0.5 * widening / ORBIT_ROUNDING_RATE; // A wider orbit takes more angular momentum.
    vec2 wanted = spin * circling + widening * (outward + ahead * vec2(-outward.y, outward.x));
    return mix(wanted, velocity, exp(-ORBIT_ROUNDING_RATE * motion.elapsed)) / pow(motion.dragFactor, float(motion.steps));
}
