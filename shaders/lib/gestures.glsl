// What ripples and grips do to a particle, once in a frame. See layout.h and docs/physics.md.
#include "lib/uniforms.glsl"

// From 1 at 0, smoothly down to 0 at 1.
float bump(float squared) {
    float rest = max(1.0 - squared, 0.0);
    return rest * rest;
}

void ride(Ripple ripple, uint identity, vec2 worldPosition, inout vec2 velocity) {
    vec2 offset = worldPosition - ripple.centre;
    float squared = dot(offset, offset) + 1e-8, inverse = inversesqrt(squared);
    // Half ride on the rings, and the others in the rays between them.
    float chance = toUnit(identity * 0x2545f491u);
    bool inRay = chance < 0.5;
    float ring = inRay ? 0.25 + 1.5 * chance : 1.0 - 0.2 * floor(max(10.0 * chance - 7.0, 0.0));
    float behind = ring * ripple.radius - squared * inverse;
    float closeness = inRay ? ripple.radius - squared * inverse : behind;
    float share = clamp(1.0 + 40.0 * closeness, 0.0, 1.0) * ripple.firmness;
    float outward = (max(behind, 0.0) * ripple.spring + ring * ripple.speed) * inverse;
    // Squaring a direction doubles its angle, so this ends as the sine of 32 times it: 32 rays.
    vec2 turned = offset * inverse;
    for (int doubling = 0; doubling < 5; ++doubling) {
        turned = vec2(turned.x * turned.x - turned.y * turned.y, 2.0 * turned.x * turned.y);
    }
    float around = inRay ? 0.4 * turned.y : 0.0;
    velocity = mix(velocity, offset * outward + vec2(offset.y, -offset.x) * around, share);
}

// A particle's place in a figure of radius 1.
vec2 placeIn(Grip grip, uint identity, float depth) {
    float around = toUnit(identity * 0x2545f491u) * grip.arms;
    float arm = floor(around), aside = around - arm - 0.5;
    float way = fract(0.5 * arm) > 0.0 ? grip.braid : 1.0;
    float angle = 6.2831853 * fract(grip.angle + way * depth * grip.turn + (arm + aside * grip.fan) / grip.arms);
    // Most lie behind their arm's edge, as a veil.
    float veil = max(1.5 * toUnit(identity * 0x6c8e9cf5u) - 0.5, 0.0);
    float size = (1.0 - 0.85 * depth) * (1.0 - 4.0 * grip.petals * aside * aside) * (1.0 - 0.35 * veil * veil);
    return size * vec2(cos(angle), sin(angle));
}

void hold(Grip grip, uint identity, float vein, vec2 worldSize, inout vec2 position, inout vec2 velocity) {
    vec2 offset = position * worldSize - grip.centre;
    float closeness = bump(dot(offset, offset) * grip.inverseReach);
    float depth = floor(vein * grip.layers) / grip.layers;
    vec2 place = placeIn(grip, identity, depth);
    bool held = depth >= grip.thrown;
    bool thrown = !held && depth >= grip.thrownBefore && closeness > 0.3;
    vec2 homing = grip.velocity + (place * grip.radius - offset) * grip.spring;
    vec2 launch = grip.drift + place * grip.speed;
    velocity = mix(mix(velocity, homing, held ? closeness * grip.firmness : 0.0), launch, bvec2(thrown));
    position -= launch / worldSize * (thrown ? (depth - grip.thrownBefore) * grip.throwSeconds : 0.0);
}

// Where grips overlap, the one that has the firmest hold on a particle has it alone. So a figure is worked out once.
int firmestGrip(vec2 worldPosition, float vein) {
    int firmest = 0;
    float best = 0.0;
    for (int i = 0; i < motion.gripCount; ++i) {
        vec2 offset = worldPosition - motion.grips[i].centre;
        float closeness = bump(dot(offset, offset) * motion.grips[i].inverseReach);
        float claim = step(motion.grips[i].thrownBefore, vein) * closeness * motion.grips[i].firmness;
        firmest = claim >= best ? i : firmest;
        best = max(best, claim);
    }
    return firmest;
}

// `homeHue` is in 255ths.
void answerGestures(uint identity, vec2 home, float homeHue, vec2 worldSize, inout vec2 position, inout vec2 velocity) {
    vec3 fetched = vec3(0.0);
    float borrowing = max(abs(position.x - 0.5), abs(position.y - 0.5)) >= kBesideWall ? kWallBorrowing : 1.0;
    for (int i = 0; i < motion.rippleCount; ++i) {
        Ripple ripple = motion.ripples[i];
        ride(ripple, identity, position * worldSize, velocity);
        vec2 aside = abs(home * worldSize - middleNear(ripple.centre, motion.baySize, worldSize));
        bool isNear = all(lessThan(aside, 0.501 * motion.baySize));
        fetched = mix(fetched, vec3(ripple.centre, 1.0), bvec3(isNear && toUnit(identity * ripple.key) < borrowing * ripple.borrowed));
    }
    float angle = 6.2831853 * toUnit(identity * 0x6c8e9cf5u);
    position = mix(position, (fetched.xy + 0.03 * vec2(cos(angle), sin(angle))) / worldSize, bvec2(fetched.z > 0.0));
    velocity *= 1.0 - fetched.z;

    float vein = (round(255.0 * homeHue) + 0.99 * toUnit(identity * 0x85ebca6bu)) / 256.0;
    if (motion.gripCount > 0) {
        hold(motion.grips[firmestGrip(position * worldSize, vein)], identity, vein, worldSize, position, velocity);
    }
}
