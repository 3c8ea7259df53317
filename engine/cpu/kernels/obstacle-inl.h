// A particle's step among solids. Most are nowhere near one, and the others need very different numbers of strides. So
// after each round, those that are still on their way are packed into whole vectors again.

/// The impulse response with Coulomb friction, for any normal.
HWY_INLINE Pair collideAlong(Pair normal, Pair velocity, const layout::EdgeRule& rule) {
    const Floats push = hn::Min(dot(velocity, normal), all(0)) * all(-1 - rule.restitution);
    const Floats braking = push * all(rule.friction);
    const Floats slowing = clamp(dot(velocity, {hn::Neg(normal.y), normal.x}), hn::Neg(braking), braking);
    return {hn::MulAdd(push, normal.x, hn::MulAdd(slowing, normal.y, velocity.x)),
            hn::MulAdd(push, normal.y, hn::NegMulAdd(slowing, normal.x, velocity.y))};
}

/// A vector of particles on their way. `position` is the last place that was seen to be free.
struct Walk {
    Pair position, velocity, probe, path;
    Floats budget;
    Floats touched; ///< 1 or 0.
    Floats lost;    ///< 1 while it is inside, and has found no way out.
    Floats lane;    ///< Its place in its group.
};

/// The numbers of the lanes that are set, packed. Up to AVX2, Highway 1.0's Compress copies its table at each call.
HWY_INLINE Ints lanesOf(Mask which) {
    if constexpr (kLanes > 8) {
        return hn::Compress(hn::Iota(kInts, 0), hn::RebindMask(kInts, which));
    } else {
        static constexpr auto kPacked = [] {
            std::array<std::array<std::int32_t, kLanes>, 256> table{};
            for (std::size_t bits = 0; bits < table.size(); ++bits) {
                for (int lane = 0, count = 0; lane < kLanes; ++lane) {
                    if ((bits >> lane & 1U) != 0) {
                        table[bits][count++] = lane;
                    }
                }
            }
            return table;
        }();
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(kFloats, which, bits.data());
        return hn::LoadU(kInts, kPacked[bits[0]].data());
    }
}

/// Walks, packed one after another.
class WalkList {
public:
    /// It may take the places of those that have been read. Of those that have ended, only the outcome is kept.
    template <bool kGoOn> HWY_INLINE void append(const Walk& walk, Mask which) {
        const Ints order = lanesOf(which);
        const int at = m_count;
        put(walk.position, order, 0, at);
        put(walk.velocity, order, 2, at);
        put(walk.touched, order, 4, at);
        put(walk.lost, order, 5, at);
        put(walk.lane, order, 6, at);
        if constexpr (kGoOn) {
            put(walk.probe, order, 7, at);
            put(walk.path, order, 9, at);
            put(walk.budget, order, 11, at);
        }
        m_count = at + static_cast<int>(hn::CountTrue(kFloats, which));
    }

    [[nodiscard]] HWY_INLINE Walk from(int first) const {
        const auto at = [&](std::size_t column) HWY_ATTR { return load(&m_columns[column][first]); };
        return {{at(0), at(1)}, {at(2), at(3)}, {at(7), at(8)}, {at(9), at(10)}, at(11), at(4), at(5), at(6)};
    }

    HWY_INLINE void findCorners(const SolidSampler& solid, int count, float* corners) const {
        solid.findCorners(m_columns[7].data(), m_columns[8].data(), count, corners);
    }

    /// Returns how many there were.
    int rewind() { return std::exchange(m_count, 0); }

    /// Hands each walk's outcome back to its particle.
    void deliver(Group& group, float* touched, float* lost) {
        for (int i = 0; i < m_count; ++i) {
            const auto lane = static_cast<std::size_t>(static_cast<int>(m_columns[6][i]));
            group.set(lane, {{m_columns[0][i], m_columns[1][i]}, {m_columns[2][i], m_columns[3][i]}});
            touched[lane] = m_columns[4][i];
            lost[lane] = m_columns[5][i];
        }
        m_count = 0;
    }

private:
    HWY_INLINE void put(Floats values, Ints order, std::size_t column, int at) {
        store(hn::TableLookupLanes(values, hn::IndicesFromVec(kFloats, order)), &m_columns[column][at]);
    }
    HWY_INLINE void put(const Pair& values, Ints order, std::size_t column, int at) {
        put(values.x, order, column, at);
        put(values.y, order, column + 1, at);
    }

    std::array<std::array<float, Group::kSize + kMostLanes>, 12> m_columns{};
    int m_count = 0;
};

/// Returns the lanes that go on.
HWY_INLINE Mask stride(const Surface& surface, const layout::Motion& motion, Walk& walk) {
    const auto [distance, slope] = surface;
    const Mask outside = distance >= all(0);
    walk.position = choose(outside, walk.probe, walk.position);
    walk.lost = hn::IfThenZeroElse(outside, walk.lost);

    const Pair normal = choose(distance < all(1.5F * SOLID_SKIN), slope, {all(0), all(0)});
    walk.touched = hn::IfThenElse(hn::AndNot(dot(walk.velocity, normal) < all(0), outside), walk.touched, all(1));
    walk.velocity = collideAlong(normal, walk.velocity, motion.solid);
    const Floats inward = hn::Min(dot(walk.path, normal), all(0));
    const Pair path{hn::NegMulAdd(inward, normal.x, walk.path.x), hn::NegMulAdd(inward, normal.y, walk.path.y)};

    const Floats left = hn::Sqrt(dot(path, path));
    const Mask clear = distance >= left + all(SOLID_STRIDE);
    const Floats share = hn::Min((hn::Max(distance, all(0)) + all(SOLID_STRIDE)) / hn::Max(left, all(1e-20F)), all(1));
    const Floats lift = hn::Max(all(SOLID_SKIN) - distance, all(0));
    walk.probe = {hn::MulAdd(hn::MulAdd(path.x, share, lift * normal.x), all(1 / motion.solidScale.x), walk.probe.x),
                  hn::MulAdd(hn::MulAdd(path.y, share, lift * normal.y), all(1 / motion.solidScale.y), walk.probe.y)};
    walk.path = {hn::NegMulAdd(path.x, share, path.x), hn::NegMulAdd(path.y, share, path.y)};
    walk.position = choose(clear, walk.probe, walk.position);
    const Mask there = left == all(0);
    walk.budget = walk.budget - hn::IfThenElse(there, all(SOLID_TRY_COST), all(1));
    return hn::AndNot(hn::Or(clear, hn::And(outside, there)), walk.budget > all(0));
}

/// What a step among solids needs beside its group.
struct alignas(64) Passage {
    std::array<float, Group::kSize> touched{}, lost{}, clearances{};
    std::array<float, std::size_t{4} * Group::kSize> corners{};
    WalkList walking, ended;
};

/// Moves each particle by its velocity for one step. What is left of that when it meets a solid goes along the surface.
HWY_NOINLINE void passSolids(const Solid& solids, const layout::Motion& motion, Group& HWY_RESTRICT group,
                             Passage& HWY_RESTRICT passage) {
    const SolidSampler solid(solids);
    solid.findClearances(group, passage.clearances.data());
    const glm::vec2 travel = motion.travel * motion.solidScale;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair position{load(&group.x[i]), load(&group.y[i])};
        const Pair velocity{load(&group.vx[i]), load(&group.vy[i])};
        const Pair path{velocity.x * all(travel.x), velocity.y * all(travel.y)};
        const Mask close = load(&passage.clearances[i]) < hn::Sqrt(dot(path, path)) + all(SOLID_STRIDE);
        passage.walking.append<true>(
            {position, velocity, position, path, all(SOLID_BUDGET), all(0), all(1), toFloats(counting(i))}, close);
        store(hn::MulAdd(velocity.x, all(motion.travel.x), position.x), &group.x[i]);
        store(hn::MulAdd(velocity.y, all(motion.travel.y), position.y), &group.y[i]);
        store(all(0), &passage.touched[i]);
        store(all(0), &passage.lost[i]);
    }
    for (int count = passage.walking.rewind(); count > 0; count = passage.walking.rewind()) {
        passage.walking.findCorners(solid, count, passage.corners.data());
        for (int i = 0; i < count; i += kLanes) {
            Walk walk = passage.walking.from(i);
            const Mask listed = hn::FirstN(kFloats, count - i);
            const Mask goesOn = stride(solid.surfaceAt(walk.probe, &passage.corners[std::size_t{4} * i]), motion, walk);
            passage.walking.append<true>(walk, hn::And(goesOn, listed));
            passage.ended.append<false>(walk, hn::AndNot(goesOn, listed));
        }
    }
    passage.ended.deliver(group, passage.touched.data(), passage.lost.data());
}

/// One that has wrapped comes in no further than is clear.
HWY_INLINE Pair afterWrap(const SolidSampler& solid, Pair reached, Pair wrapped, glm::vec2 scale) {
    const auto entryOf = [](Floats before, Floats after) HWY_ATTR {
        return hn::IfThenElse(hn::Abs(before - after) > all(0.5F), hn::IfThenElseZero(before <= all(0.5F), all(1)),
                              after);
    };
    const Pair entry{entryOf(reached.x, wrapped.x), entryOf(reached.y, wrapped.y)};
    const Floats clearance = solid.surfaceAt(entry).distance - all(SOLID_STRIDE);
    const Floats length =
        hn::Sqrt(lengthSquared((wrapped.x - entry.x) * all(scale.x), (wrapped.y - entry.y) * all(scale.y)));
    const Floats share = clamp(clearance / hn::Max(length, all(1e-20F)), all(0), all(1));
    return {mix(entry.x, wrapped.x, share), mix(entry.y, wrapped.y, share)};
}
