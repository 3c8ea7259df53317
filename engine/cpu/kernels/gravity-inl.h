/// Two thirds of strength × value^−1.5, which saves an operation. It takes neither a root nor a division: the
/// processor's estimate, corrected by the series for (1 − error)^−1.5. An x86 vector's estimate has 11 bits or more and
/// needs one term. Others have as few as 8. With no correction the physics holds, but the engines' pictures part within
/// seconds.
HWY_INLINE Floats overRootCubed(float strength, Floats value) {
    const Floats root = hn::ApproximateReciprocalSqrt(value);
    const Floats square = root * root;
    const Floats series = HWY_ARCH_X86 && kLanes > 1
                              ? hn::NegMulAdd(value, square, all(5.0F / 3))
                              : polynomial(hn::NegMulAdd(value, square, all(1)), 1.25F, 1.0F, 2.0F / 3);
    return all(strength) * root * square * series;
}

/// Adds the pull of one hand. `Newton` says that the falloff is 2.
template <bool Newton>
HWY_INLINE void addPull(const layout::Motion& motion, const glm::vec4& hand, Pair worldPosition, Pair& sum) {
    const Pair toHand{all(hand.x) - worldPosition.x, all(hand.y) - worldPosition.y};
    const Floats softened =
        hn::MulAdd(toHand.x, toHand.x, hn::MulAdd(toHand.y, toHand.y, all(motion.softeningSquared)));
    const Floats pull = Newton ? overRootCubed(hand.z, softened)
                               : all(hand.z) * exp2(hn::Max(all(motion.exponent) * log2(softened), all(-125)));
    sum = {hn::MulAdd(toHand.x, pull, sum.x), hn::MulAdd(toHand.y, pull, sum.y)};
}

/// The summed pull of the hands and the suns on each particle of a group. It waits for arithmetic and not for memory,
/// so it has time to fetch the `upcoming` group.
template <bool Newton>
HWY_NOINLINE void gravityAt(const layout::Motion& motion, const Group& group, const Group& upcoming,
                            float* HWY_RESTRICT pullX, float* HWY_RESTRICT pullY) {
    const auto worldPositionAt = [&](int i) HWY_ATTR {
        return Pair{load(&group.x[i]) * all(motion.worldSize.x), load(&group.y[i]) * all(motion.worldSize.y)};
    };
    const auto keep = [&](Pair sum, int i) HWY_ATTR {
        const Floats whole = all(Newton ? 1.5F : 1);
        store(hn::MulAdd(sum.y, all(motion.swirl), sum.x) * whole, pullX + i);
        store(hn::NegMulAdd(sum.x, all(motion.swirl), sum.y) * whole, pullY + i);
    };
    // Two vectors at a time share the reading of each hand.
    for (int i = 0; i < Group::kSize; i += 2 * kLanes) {
        for (const float* quantity : {&upcoming.x[i], &upcoming.y[i], &upcoming.vx[i], &upcoming.vy[i]}) {
            prefetch(quantity, 2 * kLanes);
        }
        const Pair first = worldPositionAt(i);
        const Pair second = worldPositionAt(i + kLanes);
        Pair firstSum{all(0), all(0)};
        Pair secondSum = firstSum;
        for (const glm::vec4& hand : std::span(motion.hands, motion.handCount)) {
            addPull<Newton>(motion, hand, first, firstSum);
            addPull<Newton>(motion, hand, second, secondSum);
        }
        for (const glm::vec4& sun : std::span(motion.orbits.suns, motion.orbits.sunCount)) {
            addPull<Newton>(motion, sun, first, firstSum);
            addPull<Newton>(motion, sun, second, secondSum);
        }
        keep(firstSum, i);
        keep(secondSum, i + kLanes);
    }
}

HWY_INLINE Mask swallowedAt(const layout::Motion& motion, Pair worldPosition) {
    Floats least = all(0);
    for (const glm::vec4& hand : std::span(motion.hands, motion.handCount)) {
        const Pair toHand{all(hand.x) - worldPosition.x, all(hand.y) - worldPosition.y};
        least = hn::Min(least, hn::MulAdd(toHand.x, toHand.x, hn::MulSub(toHand.y, toHand.y, all(hand.w))));
    }
    return least < all(0);
}
