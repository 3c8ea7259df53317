// The summed pull of the hands. NEWTON says that the falloff is 2.
//
// FIXED_HANDS is 0 for a GPU, which is best served by a plain loop. llvmpipe is three times as fast with a loop that
// it can unroll, over values that were read before any branch; there FIXED_HANDS is the length of that loop.

vec2 pullOf(vec3 hand, vec2 worldPosition, float softeningSquared) {
    vec2 toHand = hand.xy - worldPosition;
    float softened = dot(toHand, toHand) + softeningSquared;
#if NEWTON
    return toHand * (hand.z / (softened * sqrt(softened)));
#else
    return toHand * (hand.z * pow(softened, motion.exponent));
#endif
}

#if FIXED_HANDS > 0

// Mesa unrolls no loop that is longer than 32.
#define EACH_HAND(statement) \
    for (int i = 0; i < min(FIXED_HANDS, 32); ++i) { statement; } \
    for (int i = 32; i < FIXED_HANDS; ++i) { statement; }

vec3 fixedHands[MAX_HANDS];

void readHands() {
    EACH_HAND(fixedHands[i] = motion.hands[i].xyz)
}

vec2 gravityAt(vec2 worldPosition, float softeningSquared) {
    vec2 sum = vec2(0.0);
    EACH_HAND(sum += pullOf(fixedHands[i], worldPosition, softeningSquared))
    return sum;
}

#else

void readHands() {}

vec2 gravityAt(vec2 worldPosition, float softeningSquared) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < motion.handCount; ++i) {
        sum += pullOf(motion.hands[i].xyz, worldPosition, softeningSquared);
    }
    return sum;
}

#endif
