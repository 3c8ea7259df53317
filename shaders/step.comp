// Moves every particle through the steps of one frame, as docs/physics.md describes, and adds it to its cell.
#define ADDS_TO_CELLS
#include "lib/particles.glsl"
#include "lib/cells.glsl"
#include "lib/edges.glsl"
#include "lib/gestures.glsl"
#include "lib/gravity.glsl"
#include "lib/homes.glsl"
#include "lib/obstacle.glsl"

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uint identity = identityOf(chunk.x + slot, motion.seed);
    vec4 particle = particles[slot];
    vec2 position = particle.xy;
    vec2 velocity = particle.zw;
    vec2 home = homeFor(chunk.x + slot);

#if REFILL
    // A critically damped spring towards home, which takes as long whatever the drag.
    vec2 homeward = 0.5 * motion.refillRate * (home - position) * motion.worldSize;
    velocity = mix(homeward, velocity, exp(-2.0 * motion.refillRate * motion.elapsed)) /
               pow(motion.dragFactor, float(motion.steps));
#endif

    // Read before the loop: inside any branch, llvmpipe fetches a uniform lane by lane.
    readHands();
    EdgeRule left = motion.left, right = motion.right, top = motion.top, bottom = motion.bottom;
    vec2 worldSize = motion.worldSize, travel = motion.travel;
    float softeningSquared = motion.softeningSquared, dragFactor = motion.dragFactor, maxSpeed = motion.maxSpeed;
    float swirl = motion.swirl;
    bool touched = false;
#if SOLID
    EdgeRule solid = motion.solid;
    vec2 solidScale = motion.solidScale;
    float release = motion.release;
#endif
    float impulse = motion.dt * (1.0 + motion.variety * (2.0 * toUnit(identity) - 1.0));
    uint stepNumber = motion.firstStep, lastStep = stepNumber + uint(motion.steps);

#if SKY || GESTURES
    vec3 sky = skyOver(chunk.x + slot, identity);
#endif
#if GESTURES
    answerGestures(identity, sky.b, worldSize, position, velocity);
#endif

    do {
        vec2 pull = gravityAt(position * worldSize, softeningSquared);
#if SWIRL
        pull += swirl * vec2(pull.y, -pull.x);
#endif
        velocity = (velocity + pull * impulse) * dragFactor;
        float speed = length(velocity);
        velocity *= mix(1.0, maxSpeed / max(speed, maxSpeed), speed > maxSpeed);
#if SOLID
        Passage passage = passSolids(solid, solidScale, velocity * travel * solidScale, position, velocity);
        touched = passage.touched;
        bool lost = passage.lost || (touched && toUnit(identity * 0x2c1b3c6du + stepNumber * 0x9e3779b9u) < release);
        vec2 reached = position;
#else
        position += velocity * travel;
#endif

        bool respawnsX = meetEdges(left, right, position.x, velocity.xy);
        bool respawnsY = meetEdges(top, bottom, position.y, velocity.yx);
        bool respawns = respawnsX || respawnsY;
#if SOLID && WRAPS
        position = afterWrap(reached, position, solidScale);
#endif
#if SOLID
        respawns = respawns || (touched && solid.action == EDGE_RESPAWNS);
#endif
#if RESPAWNS
        position = mix(position, randomPoint(identity + stepNumber * 0x9e3779b9u), bvec2(respawns));
        velocity = mix(velocity, vec2(0.0), bvec2(respawns));
#endif
#if SOLID && (WRAPS || RESPAWNS)
        lost = lost || surfaceAt(position).distance < 0.0;
#endif
#if SOLID
        position = mix(position, home, bvec2(lost));
        velocity = mix(velocity, vec2(0.0), bvec2(lost));
#endif
#if SWALLOW
        bvec2 swallowed = bvec2(isSwallowedAt(position * worldSize));
        position = mix(position, home, swallowed);
        velocity = mix(velocity, vec2(0.0), swallowed);
#endif
    } while (++stepNumber != lastStep);

    particles[slot] = vec4(position, velocity);

    // Drawn at a random moment of the frame, a fast sheet of particles blurs instead of strobing into bands.
    float age = drawing.smoothing * motion.elapsed * toUnit(identity * 0x2c1b3c6du + drawing.frame * 0x9e3779b9u);
    // One that has just bounced did not come from there, but from outside the solid.
    vec2 seen = position - velocity * (touched ? 0.0 : age) / worldSize;
    float hue = hueOf(velocity);
    uint units = 1u;
#if SKY
    hue = hueUnder(sky, hue);
    units = unitsUnder(sky, identity);
#endif
    splat(onScreen(seen) ? seen : position, units, hue, slot < chunk.y && onScreen(position), identity);
}
