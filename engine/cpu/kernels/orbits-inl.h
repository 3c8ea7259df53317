HWY_INLINE Pair fromOrbitsCentre(const layout::Motion& motion, Pair position) {
    return {hn::MulSub(position.x, all(motion.worldSize.x), all(motion.orbits.centre.x)),
            hn::MulSub(position.y, all(motion.worldSize.y), all(motion.orbits.centre.y))};
}

/// `outward` times the first factor, and the same turned a quarter clockwise times the second.
HWY_INLINE Pair outAndRound(Pair outward, Floats out, Floats round) {
    return {hn::MulSub(outward.x, out, outward.y * round), hn::MulAdd(outward.y, out, outward.x * round)};
}

HWY_INLINE Pair circlingAt(const layout::Motion& motion, Words identity, Pair outward) {
    const Floats factor = hn::MulAdd(toUnit(identity), all(2 * motion.variety), all(1 - motion.variety));
    const Floats softened = dot(outward, outward) + all(motion.orbits.softeningSquared);
    const Floats turnSquared = factor * all(motion.orbits.strength) * exp2(all(motion.exponent) * log2(softened));
    const Floats lag = all(0.5F * motion.dt) * turnSquared;
    return outAndRound(outward, lag, hn::Sqrt(hn::Max(hn::NegMulAdd(lag, lag, turnSquared), all(0))));
}

HWY_INLINE Pair startingVelocityAt(const layout::Motion& motion, Words identity, Pair position) {
    return motion.orbits.sunCount > 0 ? circlingAt(motion, identity, fromOrbitsCentre(motion, position))
                                      : Pair{all(0), all(0)};
}

HWY_NOINLINE void steerIntoOrbits(const StepJob& job, std::uint32_t firstIndex, const std::uint32_t* identities,
                                  Group& group) {
    const layout::Motion& motion = job.plan.motion;
    const Floats kept = all(std::exp(-ORBIT_ROUNDING_RATE * motion.elapsed));
    const Floats againstDrag = all(std::pow(motion.dragFactor, static_cast<float>(-motion.steps)));
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words identity = load(identities + i);
        const Pair outward = fromOrbitsCentre(motion, {load(&group.x[i]), load(&group.y[i])});
        const Pair home = fromOrbitsCentre(motion, homesFrom(job.homes, motion, firstIndex + i));
        const Floats radius = hn::Max(hn::Sqrt(dot(outward, outward)), all(ORBIT_LEAST_RADIUS));
        const Floats widening = all(ORBIT_WIDENING_RATE) * (hn::Sqrt(dot(home, home)) - radius) / radius;
        const Floats spin = hn::MulAdd(widening, all(0.5F / ORBIT_ROUNDING_RATE), all(1));
        const Pair circling = circlingAt(motion, identity, outward);
        const Floats ahead = hn::MulSub(toUnit(identity * word(0x2c1b3c6dU)), all(2), all(1)) /
                             (all(1) + dot(circling, circling) / (radius * radius));
        const Pair aside = outAndRound(outward, widening, widening * ahead);
        store(mix(hn::MulAdd(spin, circling.x, aside.x), load(&group.vx[i]), kept) * againstDrag, &group.vx[i]);
        store(mix(hn::MulAdd(spin, circling.y, aside.y), load(&group.vy[i]), kept) * againstDrag, &group.vy[i]);
    }
}
