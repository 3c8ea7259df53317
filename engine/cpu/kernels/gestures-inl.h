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
