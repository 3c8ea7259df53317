/// The limits of the two edges of one axis, each out of reach unless the edge takes the action.
struct Limits {
    Limits(const layout::EdgeRule& lowRule, const layout::EdgeRule& highRule, int action)
        : low(lowRule.action == action ? lowRule.limit : std::numeric_limits<float>::lowest()),
          high(highRule.action == action ? highRule.limit : std::numeric_limits<float>::max()),
          any(lowRule.action == action || highRule.action == action) {}

    float low;
    float high;
    bool any;
};

struct Axis {
    Axis(const layout::EdgeRule& lowRule, const layout::EdgeRule& highRule)
        : low(lowRule), high(highRule), collides(low, high, EDGE_COLLIDES), wraps(low, high, EDGE_WRAPS),
          respawns(low, high, EDGE_RESPAWNS) {}

    layout::EdgeRule low, high;
    Limits collides, wraps, respawns;
};

HWY_INLINE Mask beyond(const Limits& limits, Floats position) {
    return hn::Or(hn::Lt(position, all(limits.low)), hn::Gt(position, all(limits.high)));
}

HWY_INLINE bool anyBeyond(const Axis& axis, const float* positions) {
    Floats least = load(positions);
    Floats most = least;
    for (int i = kLanes; i < Group::kSize; i += kLanes) {
        least = hn::Min(least, load(positions + i));
        most = hn::Max(most, load(positions + i));
    }
    return !hn::AllFalse(kFloats, hn::Or(least<all(axis.low.limit), most> all(axis.high.limit)));
}

/// Applies the two edges of one axis to a group, all but a respawn: the impulse response with Coulomb friction.
HWY_NOINLINE void meetEdges(const Axis axis, float* HWY_RESTRICT positions, float* HWY_RESTRICT acrosses,
                            float* HWY_RESTRICT alongs) {
    if (!anyBeyond(axis, positions)) {
        return;
    }
    const Floats lowBounce = all(1 + axis.low.restitution);
    const Floats highBounce = all(1 + axis.high.restitution);
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Floats position = load(positions + i);
        const Floats across = load(acrosses + i);
        const Floats along = load(alongs + i);
        const Floats low = hn::IfThenElseZero(position < all(axis.collides.low), hn::Min(across, all(0))) * lowBounce;
        const Floats high =
            hn::IfThenElseZero(position > all(axis.collides.high), hn::Max(across, all(0))) * highBounce;
        const Floats braking = hn::MulSub(high, all(axis.high.friction), low * all(axis.low.friction));
        store(across - (low + high), acrosses + i);
        store(along - clamp(along, hn::Neg(braking), braking), alongs + i);
        const Floats stopped = clamp(position, all(axis.low.limit), all(axis.high.limit));
        store(axis.wraps.any ? hn::IfThenElse(beyond(axis.wraps, position), fract(position), stopped) : stopped,
              positions + i);
    }
}
