// A particle's step among solids. Most are nowhere near one, and the others need very different numbers of strides. So
// after each round, those that are still on their way are packed into whole vectors again.

/// So many groups take each step together, so that the last rounds have vectors enough to overlap.
constexpr int kGroupsAtOnce = 4;
constexpr int kMostWalks = kGroupsAtOnce * Group::kSize;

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
    static constexpr std::uint32_t kPlaceMask = kMostWalks - 1; ///< Its place among its groups.
    static constexpr std::uint32_t kTouched = kMostWalks;
    static constexpr std::uint32_t kLost = 2 * kMostWalks; ///< While it is inside, and has found no way out.
    static constexpr std::uint32_t kBudgetUnit = 4 * kMostWalks;

    Pair position, velocity, probe, path;
    Words state; ///< Those four in one word, since each word costs time to pack.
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

/// What a step among solids has done to each particle of a group: 1 or 0.
struct alignas(64) Passage {
    std::array<float, Group::kSize> touched{}, lost{};
};

/// Walks, packed one after another.
class WalkList {
public:
    /// It may take the places of those that have been read. Without `kWhole`, there is no probe and no path.
    template <bool kWhole> HWY_INLINE void append(const Walk& walk, Mask which) {
        const auto order = hn::IndicesFromVec(kFloats, lanesOf(which));
        const int at = m_count;
        const auto put = [&](Floats values, Column column)
                             HWY_ATTR { store(hn::TableLookupLanes(values, order), &m_columns[column][at]); };
        put(walk.position.x, X);
        put(walk.position.y, Y);
        put(walk.velocity.x, VelocityX);
        put(walk.velocity.y, VelocityY);
        put(hn::BitCast(kFloats, walk.state), State);
        if constexpr (kWhole) {
            put(walk.probe.x, ProbeX);
            put(walk.probe.y, ProbeY);
            put(walk.path.x, PathX);
            put(walk.path.y, PathY);
        }
        m_count = at + static_cast<int>(hn::CountTrue(kFloats, which));
    }

    /// Gives each a probe where it is, and a path of its velocity times `travel`.
    HWY_INLINE void setOff(glm::vec2 travel) {
        for (int i = 0, count = m_count; i < count; i += kLanes) {
            store(load(&m_columns[X][i]), &m_columns[ProbeX][i]);
            store(load(&m_columns[Y][i]), &m_columns[ProbeY][i]);
            store(load(&m_columns[VelocityX][i]) * all(travel.x), &m_columns[PathX][i]);
            store(load(&m_columns[VelocityY][i]) * all(travel.y), &m_columns[PathY][i]);
        }
    }

    [[nodiscard]] HWY_INLINE Walk from(int first) const {
        const auto at = [&](Column column) HWY_ATTR { return load(&m_columns[column][first]); };
        return {{at(X), at(Y)},
                {at(VelocityX), at(VelocityY)},
                {at(ProbeX), at(ProbeY)},
                {at(PathX), at(PathY)},
                bitsOf(at(State))};
    }

    /// Finds the surface at the probes of the first `count`.
    HWY_INLINE void survey(const SolidSampler& solid, int count) {
        solid.findCorners<kMostWalks>(m_columns[ProbeX].data(), m_columns[ProbeY].data(), count, m_corners.data());
        for (int i = 0; i < count; i += kLanes) {
            const Surface surface = solid.surfaceAt(from(i).probe, &m_corners[std::size_t{4} * i]);
            store(surface.distance, &m_columns[Distance][i]);
            store(surface.normal.x, &m_columns[NormalX][i]);
            store(surface.normal.y, &m_columns[NormalY][i]);
        }
    }

    [[nodiscard]] HWY_INLINE Surface surfaceFrom(int first) const {
        return {load(&m_columns[Distance][first]),
                {load(&m_columns[NormalX][first]), load(&m_columns[NormalY][first])}};
    }

    /// Returns how many there were.
    int rewind() { return std::exchange(m_count, 0); }

    /// Hands each walk's outcome back to its particle.
    HWY_INLINE void deliver(Group* HWY_RESTRICT groups, Passage* HWY_RESTRICT passages) {
        for (int i = 0, count = rewind(); i < count; ++i) {
            const auto state = std::bit_cast<std::uint32_t>(m_columns[State][i]);
            const std::size_t group = (state & Walk::kPlaceMask) / Group::kSize;
            const std::size_t lane = state % Group::kSize;
            groups[group].set(lane,
                              {{m_columns[X][i], m_columns[Y][i]}, {m_columns[VelocityX][i], m_columns[VelocityY][i]}});
            passages[group].touched[lane] = static_cast<float>(state / Walk::kTouched % 2);
            passages[group].lost[lane] = static_cast<float>(state / Walk::kLost % 2);
        }
    }

private:
    enum Column {
        X,
        Y,
        VelocityX,
        VelocityY,
        State,
        ProbeX,
        ProbeY,
        PathX,
        PathY,
        Distance,
        NormalX,
        NormalY,
        Columns
    };

    std::array<std::array<float, kMostWalks + kMostLanes>, Columns> m_columns{};
    std::array<float, std::size_t{4} * kMostWalks> m_corners{};
    int m_count = 0;
};

/// Returns the lanes that go on.
HWY_INLINE Mask stride(const Surface& surface, const layout::EdgeRule& rule, glm::vec2 inverseScale, Walk& walk) {
    const auto where = [](Mask mask, std::uint32_t bits)
                           HWY_ATTR { return hn::IfThenElseZero(hn::RebindMask(kWords, mask), word(bits)); };
    const auto [distance, slope] = surface;
    const Mask outside = distance >= all(0);
    walk.position = choose(outside, walk.probe, walk.position);
    walk.state = hn::AndNot(where(outside, Walk::kLost), walk.state);

    const Pair normal = choose(distance < all(1.5F * SOLID_SKIN), slope, {all(0), all(0)});
    walk.state = walk.state | where(hn::Min(dot(walk.velocity, normal), distance) < all(0), Walk::kTouched);
    walk.velocity = collideAlong(normal, walk.velocity, rule);
    const Floats inward = hn::Min(dot(walk.path, normal), all(0));
    const Pair path{hn::NegMulAdd(inward, normal.x, walk.path.x), hn::NegMulAdd(inward, normal.y, walk.path.y)};

    const Floats squared = dot(path, path);
    const Floats perLength = hn::ApproximateReciprocalSqrt(hn::Max(squared, all(1e-30F)));
    const Mask clear = distance >= hn::MulAdd(squared, perLength, all(SOLID_STRIDE));
    const Floats share = hn::Min((hn::Max(distance, all(0)) + all(SOLID_STRIDE)) * perLength, all(1));
    const Floats lift = hn::Max(all(SOLID_SKIN) - distance, all(0));
    walk.probe = {hn::MulAdd(hn::MulAdd(path.x, share, lift * normal.x), all(inverseScale.x), walk.probe.x),
                  hn::MulAdd(hn::MulAdd(path.y, share, lift * normal.y), all(inverseScale.y), walk.probe.y)};
    walk.path = {hn::NegMulAdd(path.x, share, path.x), hn::NegMulAdd(path.y, share, path.y)};
    walk.position = choose(clear, walk.probe, walk.position);
    const Mask there = squared == all(0);
    walk.state =
        walk.state - word(Walk::kBudgetUnit) - where(there, static_cast<int>(SOLID_TRY_COST - 1) * Walk::kBudgetUnit);
    const auto hasBudget = hn::BitCast(kInts, walk.state) > hn::Set(kInts, Walk::kBudgetUnit - 1);
    return hn::AndNot(hn::Or(clear, hn::And(outside, there)), hn::RebindMask(kFloats, hasBudget));
}

struct Walks {
    WalkList walking, ended;
};

/// Moves each particle by its velocity for one step. What is left of that when it meets a solid goes along the surface.
HWY_NOINLINE void passSolids(const Solid& solids, const layout::Motion& motion, std::span<Group> groups,
                             Passage* passages, Walks& HWY_RESTRICT walks) {
    const SolidSampler solid(solids);
    const glm::vec2 travel = motion.travel;
    const glm::vec2 scale = motion.solidScale;
    const layout::EdgeRule rule = motion.solid;
    std::uint32_t firstState = Walk::kLost + static_cast<int>(SOLID_BUDGET) * Walk::kBudgetUnit;
    for (Group& group : groups) {
        alignas(64) std::array<float, Group::kSize> clearances;
        solid.findClearances(group, clearances.data());
        Passage& passage = passages[&group - groups.data()];
        for (int i = 0; i < Group::kSize; i += kLanes, firstState += kLanes) {
            const Pair position{load(&group.x[i]), load(&group.y[i])};
            const Pair velocity{load(&group.vx[i]), load(&group.vy[i])};
            const Pair moved{velocity.x * all(travel.x), velocity.y * all(travel.y)};
            const Floats room = hn::Max(load(&clearances[i]) - all(SOLID_STRIDE), all(0));
            const Mask close = room * room <= lengthSquared(moved.x * all(scale.x), moved.y * all(scale.y));
            walks.walking.append<false>({position, velocity, position, velocity, counting(firstState)}, close);
            store(position.x + moved.x, &group.x[i]);
            store(position.y + moved.y, &group.y[i]);
            store(all(0), &passage.touched[i]);
            store(all(0), &passage.lost[i]);
        }
    }
    walks.walking.setOff(travel * scale);
    for (int count = walks.walking.rewind(); count > 0; count = walks.walking.rewind()) {
        walks.walking.survey(solid, count);
        for (int i = 0; i < count; i += kLanes) {
            Walk walk = walks.walking.from(i);
            const Mask listed = hn::FirstN(kFloats, count - i);
            const Mask goesOn = stride(walks.walking.surfaceFrom(i), rule, 1.0F / scale, walk);
            walks.walking.append<true>(walk, hn::And(goesOn, listed));
            walks.ended.append<false>(walk, hn::AndNot(goesOn, listed));
        }
    }
    walks.ended.deliver(groups.data(), passages);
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
