/// From 1 where the product is 0, smoothly down to 0 where it is 1.
HWY_INLINE Floats bump(Floats first, Floats second) {
    const Floats rest = hn::Max(hn::NegMulAdd(first, second, all(1)), all(0));
    return rest * rest;
}

/// The cosine of an angle in turns, to a ten-thousandth.
HWY_INLINE Floats cosine(Floats turns) {
    const Floats x = hn::MulSub(hn::Abs(fract(turns) - all(0.5F)), all(4), all(1));
    return x * polynomial(x * x, 0.0718609F, -0.6421132F, 1.5703200F);
}

HWY_INLINE Pair offsetFrom(glm::vec2 centre, const layout::Motion& motion, const Group& group, int i) {
    return {hn::MulSub(load(&group.x[i]), all(motion.worldSize.x), all(centre.x)),
            hn::MulSub(load(&group.y[i]), all(motion.worldSize.y), all(centre.y))};
}

HWY_NOINLINE void ride(const layout::Ripple ripple, const layout::Motion& motion, const std::uint32_t* identities,
                       Group& group) {
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair offset = offsetFrom(ripple.centre, motion, group, i);
        const Floats squared = lengthSquared(offset.x, offset.y) + all(1e-8F);
        const Floats inverse = hn::ApproximateReciprocalSqrt(squared);
        // Half ride on the rings, and the others in the rays between them.
        const Floats chance = toUnit(load(identities + i) * word(0x2545f491U));
        const Mask inRay = chance < all(0.5F);
        const Floats level = hn::Floor(hn::Max(hn::MulSub(chance, all(10), all(7)), all(0)));
        const Floats ring =
            hn::IfThenElse(inRay, hn::MulAdd(chance, all(1.5F), all(0.25F)), hn::NegMulAdd(level, all(0.2F), all(1)));
        const Floats behind = hn::MulSub(ring, all(ripple.radius), squared * inverse);
        const Floats closeness = hn::IfThenElse(inRay, all(ripple.radius) - squared * inverse, behind);
        const Floats share = clamp(hn::MulAdd(closeness, all(40), all(1)), all(0), all(1)) * all(ripple.firmness);
        const Floats outward =
            hn::MulAdd(hn::Max(behind, all(0)), all(ripple.spring), ring * all(ripple.speed)) * inverse;
        Pair turned{offset.x * inverse, offset.y * inverse};
        for (int doubling = 0; doubling < 5; ++doubling) {
            turned = {hn::MulSub(turned.x, turned.x, turned.y * turned.y), (turned.x + turned.x) * turned.y};
        }
        const Floats around = hn::IfThenElseZero(inRay, turned.y * all(0.4F));
        store(mix(load(&group.vx[i]), hn::MulAdd(offset.x, outward, offset.y * around), share), &group.vx[i]);
        store(mix(load(&group.vy[i]), hn::MulSub(offset.y, outward, offset.x * around), share), &group.vy[i]);
    }
}

HWY_NOINLINE void borrow(const layout::Ripple ripple, glm::vec2 worldSize, const std::uint32_t* identities,
                         Group& group) {
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words identity = load(identities + i);
        const Mask onWall = hn::Max(hn::Abs(load(&group.x[i]) - all(0.5F)), hn::Abs(load(&group.y[i]) - all(0.5F))) >=
                            all(layout::kBesideWall);
        const Floats share =
            hn::IfThenElse(onWall, all(layout::kWallBorrowing * ripple.borrowed), all(ripple.borrowed));
        const Mask fetched = toUnit(identity * word(ripple.key)) < share;
        const Floats angle = toUnit(identity * word(0x6c8e9cf5U));
        const auto fetch = [&](float* position, float* velocity, Floats direction, int axis) HWY_ATTR {
            const Floats there = hn::MulAdd(direction, all(0.03F), all(ripple.centre[axis])) * all(1 / worldSize[axis]);
            store(hn::IfThenElse(fetched, there, load(position)), position);
            store(hn::IfThenZeroElse(fetched, load(velocity)), velocity);
        };
        fetch(&group.x[i], &group.vx[i], cosine(angle), 0);
        fetch(&group.y[i], &group.vy[i], cosine(angle - all(0.25F)), 1);
    }
}

HWY_INLINE void answerRipples(const layout::Motion& motion, const std::uint32_t* identities, Group& group) {
    const std::span ripples(motion.ripples, motion.rippleCount);
    for (const layout::Ripple& ripple : ripples) {
        ride(ripple, motion, identities, group);
    }
    for (const layout::Ripple& ripple : ripples) {
        if (ripple.borrowed > 0) {
            borrow(ripple, motion.worldSize, identities, group);
        }
    }
}
