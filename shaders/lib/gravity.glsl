// The summed pull of the hands, and of the suns.

uniform bool NEWTON; // The falloff is 2.

// A GPU is best served by a plain loop over the hands. llvmpipe is three times as fast with a loop that it can unroll,
// over values that were read before any branch. FIXED_HANDS is the length of that loop, or 0 for the plain one.
#ifdef SPECIALISED
uniform int FIXED_HANDS;
#else
const int FIXED_HANDS = 0;
#endif

vec4 fixedHands[MAX_HANDS];

// Mesa unrolls no loop that is longer than 32.
#define EACH_FIXED_HAND(statement) \
    for (int i = 0; i < min(FIXED_HANDS, 32); ++i) { statement; } \
    for (int i = 32; i < FIXED_HANDS; ++i) { statement; }

// Runs a statement that reads `hand`.
#define EACH_HAND(statement) \
    if (FIXED_HANDS > 0) { \
        EACH_FIXED_HAND(vec4 hand = fixedHands[i]; statement) \
    } else { \
        for (int i = 0; i < motion.handCount; ++i) { vec4 hand = motion.hands[i]; statement; } \
    }

void readHands() {
    EACH_FIXED_HAND(fixedHands[i] = motion.hands[i])
}

vec2 pullOf(vec3 hand, vec2 worldPosition, float softeningSquared, bool newton) {
    vec2 toHand = hand.xy - worldPosition;
    float softened = dot(toHand, toHand) + softeningSquared;
    return toHand * (newton ? hand.z / (softened * sqrt(softened)) : hand.z * pow(softened, motion.exponent));
}

// The switch stands outside the loops. Inside one, a compiler would work out both falloffs and pick.
vec2 gravityAt(vec2 worldPosition, float softeningSquared) {
    vec2 sum = vec2(0.0);
    if (NEWTON) {
        EACH_HAND(sum += pullOf(hand.xyz, worldPosition, softeningSquared, true))
    } else {
        EACH_HAND(sum += pullOf(hand.xyz, worldPosition, softeningSquared, false))
    }
    return sum;
}

vec2 pullOfSunsAt(vec2 worldPosition, float softeningSquared) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < motion.orbits.sunCount; ++i) {
        sum += pullOf(motion.orbits.suns[i].xyz, worldPosition, softeningSquared, NEWTON);
    }
    return sum;
}

// Below zero where the hand swallows.
float clearanceOf(vec4 hand, vec2 worldPosition) {
    vec2 toHand = hand.xy - worldPosition;
    return dot(toHand, toHand) - hand.w;
}

bool isSwallowedAt(vec2 worldPosition) {
    float least = 0.0;
    EACH_HAND(least = min(least, clearanceOf(hand, worldPosition)))
    return least < 0.0;
}
