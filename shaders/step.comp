// Moves every particle through the steps of one frame, as docs/physics.md describes, and adds it to its cell.
#define ADDS_TO_CELLS
#include "lib/particles.glsl"
#include "lib/cells.glsl"
#include "lib/edges.glsl"
#include "lib/gestures.glsl"
#include "lib/gravity.glsl"
#include "lib/homes.glsl"
#include "lib/obstacle.glsl"
#include "lib/orbits.glsl"
#include "lib/stains.glsl"

uniform bool REFILL;
uniform bool GESTURES;
uniform bool SWIRL;
uniform bool SOLID;
uniform bool WRAPS; // Only with SOLID.
uniform bool RESPAWNS;
uniform bool SWALLOW;
uniform bool SKY;
uniform bool STAINS;

// What every step reads. It is read before the loop: inside any branch, llvmpipe fetches a uniform lane by lane.
struct Rules {
    EdgeRule left, right, top, bottom, solid;
    vec2 worldSize, travel, solidScale;
    float softeningSquared, dragFactor, maxSpeed, swirl, release;
};

Rules readRules() {
    return Rules(motion.left, motion.right, motion.top, motion.bottom, motion.solid, motion.worldSize, motion.travel,
                 motion.solidScale, motion.softeningSquared, motion.dragFactor, motion.maxSpeed, motion.swirl,
                 motion.release);
}

// Where a refill leads a particle: home, or along the wall that it lies on to beside its home.
vec2 homeOrWall(uint identity, vec2 home, vec2 position) {
    bool stays = toUnit(identity * motion.wallKey) < motion.wallShare;
    bool onEnd = abs(position.y - 0.5) == 0.5;
    // From a corner, half go along each wall.
    bool onSide = abs(position.x - 0.5) == 0.5 && !(onEnd && home.x < home.y);
    return mix(home, position, bvec2(stays && onSide, stays && onEnd && !onSide));
}

// A critically damped spring towards home, which takes as long whatever the drag.
vec2 steerHome(vec2 toHome, vec2 velocity) {
    vec2 homeward = 0.5 * motion.refillRate * toHome * motion.worldSize;
    return mix(homeward, velocity, exp(-2.0 * motion.refillRate * motion.elapsed)) /
           pow(motion.dragFactor, float(motion.steps));
}

// The velocity after one step of gravity and drag.
vec2 accelerate(Rules rules, float impulse, vec2 position, vec2 velocity) {
    vec2 pull = gravityAt(position * rules.worldSize, rules.softeningSquared);
    if (SUNS) {
        pull += pullOfSunsAt(position * rules.worldSize, rules.softeningSquared);
    }
    if (SWIRL) {
        pull += rules.swirl * vec2(pull.y, -pull.x);
    }
    velocity = (velocity + pull * impulse) * rules.dragFactor;
    float speed = length(velocity);
    return velocity * mix(1.0, rules.maxSpeed / max(speed, rules.maxSpeed), speed > rules.maxSpeed);
}

Passage advance(Rules rules, inout vec2 position, inout vec2 velocity) {
    Passage passage = Passage(false, false);
    if (SOLID) {
        passage = passSolids(rules.solid, rules.solidScale, velocity * rules.travel * rules.solidScale, position, velocity);
    } else {
        position += velocity * rules.travel;
    }
    return passage;
}

// Applies all four edges, and says whether the particle must respawn.
bool meetWalls(Rules rules, inout vec2 position, inout vec2 velocity) {
    vec2 reached = position;
    bool respawnsX = meetEdges(rules.left, rules.right, position.x, velocity.xy);
    bool respawnsY = meetEdges(rules.top, rules.bottom, position.y, velocity.yx);
    if (WRAPS) {
        position = afterWrap(reached, position, rules.solidScale);
    }
    return respawnsX || respawnsY;
}

// If `due`, starts the particle again at that place.
void restart(bool due, uint identity, vec2 place, inout vec2 position, inout vec2 velocity) {
    position = mix(position, place, bvec2(due));
    velocity = mix(velocity, startingVelocityAt(identity, place), bvec2(due));
}

// Takes one step, and says whether the particle touched a solid. `chance` is another number in each step.
bool takeStep(Rules rules, uint identity, uint chance, float impulse, vec2 home, inout vec2 position, inout vec2 velocity) {
    velocity = accelerate(rules, impulse, position, velocity);
    Passage passage = advance(rules, position, velocity);
    bool respawns = meetWalls(rules, position, velocity);
    if (RESPAWNS) {
        respawns = respawns || (passage.touched && rules.solid.action == EDGE_RESPAWNS);
        restart(respawns, identity, randomPoint(identity + chance), position, velocity);
    }
    if (SOLID) {
        bool lost = passage.lost || (passage.touched && toUnit(identity * 0x2c1b3c6du + chance) < rules.release);
        if (WRAPS || RESPAWNS) {
            lost = lost || surfaceAt(position).distance < 0.0;
        }
        restart(lost, identity, home, position, velocity);
    }
    if (SWALLOW) {
        restart(isSwallowedAt(position * rules.worldSize), identity, home, position, velocity);
    }
    return passage.touched;
}

void draw(uint slot, uint identity, vec3 sky, uvec2 stain, bool touched, vec2 position, vec2 velocity) {
    // Drawn at a random moment of the frame, a fast sheet of particles blurs instead of strobing into bands.
    float age = drawing.smoothing * motion.elapsed * toUnit(identity * 0x2c1b3c6du + drawing.frame * 0x9e3779b9u);
    // One that has just bounced did not come from there, but from outside the solid.
    vec2 seen = position - velocity * (touched ? 0.0 : age) / motion.worldSize;
    float hue = hueOf(velocity);
    uint units = 1u;
    if (SKY || STAINS) {
        hue = hueUnderSky(drawing, SKY ? sky : vec3(0.0, 0.0, 0.5), stain, hue);
    }
    if (SKY) {
        units = litUnits(unitsUnder(sky, identity), sky, stain, identity);
    }
    if (TINT) {
        hue = hueAfterInk(drawing, strayingAt(chunk.x + slot, sky, position, velocity), hue);
    }
    splat(onScreen(seen) ? seen : position, units, hue, slot < chunk.y && onScreen(position), identity);
}

void main() {
    uint slot = gl_GlobalInvocationID.x, index = chunk.x + slot;
    uint identity = identityOf(index, motion.seed);
    uvec4 particle = particles[slot];
    uvec2 stain = particle.zw & motion.stainMask;
    vec2 position = uintBitsToFloat(particle.xy), velocity = uintBitsToFloat(particle.zw ^ stain);
    Rules rules = readRules();
    readHands();

    vec2 home = REFILL || GESTURES || SOLID || SWALLOW ? homeFor(index) : vec2(0.0);
    vec3 sky = SKY || GESTURES ? skyOver(index, identity) : vec3(0.0);
    if (REFILL) {
        velocity = SUNS ? steerIntoOrbit(identity, home, position, velocity)
                        : steerHome(homeOrWall(identity, home, position) - position, velocity);
    }
    if (GESTURES) {
        answerGestures(identity, home, sky.b, rules.worldSize, position, velocity);
    }

    float impulse = motion.dt * pullFactorOf(identity);
    uint stepNumber = motion.firstStep, lastStep = stepNumber + uint(motion.steps);
    bool touched;
    do {
        touched = takeStep(rules, identity, stepNumber * 0x9e3779b9u, impulse, home, position, velocity);
    } while (++stepNumber != lastStep);

    stain = STAINS ? dyed(stain, index, identity, position * rules.worldSize) : uvec2(0u);
    particles[slot] = uvec4(floatBitsToUint(position), STAINS ? withStain(velocity, stain) : floatBitsToUint(velocity));
    draw(slot, identity, sky, stain, touched, position, velocity);
}
