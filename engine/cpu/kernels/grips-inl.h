// What grips do to a group. In GLSL this is part of gestures.glsl.

/// The grips of a frame, with each of their numbers in a column of its own, so that each lane can pick from another.
class GripTable {
public:
    using Column = std::array<float, std::max(kMostLanes, MAX_GRIPS)>;

    explicit GripTable(const layout::Motion& motion) {
        for (int at = 0; at < motion.gripCount; ++at) {
            const auto numbers = std::bit_cast<std::array<float, kNumbers>>(motion.grips[at]);
            for (std::size_t number = 0; number < kNumbers; ++number) {
                m_columns[number][at] = numbers[number];
            }
        }
    }

    /// The number at that offset in Grip, of the grip that each lane names. There are `Most` at most.
    template <int Most> [[nodiscard]] HWY_INLINE Floats pick(std::size_t offset, Words grips) const {
        const float* column = m_columns[offset / sizeof(float)].data();
        if constexpr (Most <= 4 && kLanes >= 4) {
            return amongFour(column, grips);
        } else if constexpr (Most <= kLanes) {
            return hn::TableLookupLanes(load(column), hn::IndicesFromVec(kFloats, hn::BitCast(kInts, grips)));
        } else {
            return lookUp(column, hn::BitCast(kInts, grips));
        }
    }

private:
    static constexpr std::size_t kNumbers = sizeof(layout::Grip) / sizeof(float);

    alignas(64) std::array<Column, kNumbers> m_columns{};
};

#define GRAVWALL_GRIP(member) table.pick<Most>(offsetof(layout::Grip, member), grips)

/// What the stages of `hold` hand to one another.
struct alignas(64) Catch {
    std::array<std::uint32_t, Group::kSize> grip;
    std::array<float, Group::kSize> vein, depth, angle, size, placeX, placeY;
};

/// Finds the grip that has the firmest hold on each particle.
HWY_INLINE void findGrips(const layout::Motion& motion, const std::uint32_t* identities, const std::uint32_t* skies,
                          const Group& group, Catch& caught) {
    // The grip's number takes the place of the lowest bits of its claim.
    constexpr std::uint32_t kNumberMask = std::bit_ceil(unsigned{MAX_GRIPS}) - 1;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Floats vein = hn::MulAdd(toUnit(load(identities + i) * word(0x85ebca6bU)), all(0.99F / 256),
                                       toFloats(load(skies + i) & word(0xff0000)) * all(1.0F / 0x1000000));
        const Pair position{load(&group.x[i]) * all(motion.worldSize.x), load(&group.y[i]) * all(motion.worldSize.y)};
        Words best = word(0);
        Words number = word(0);
        for (const layout::Grip& grip : std::span(motion.grips, motion.gripCount)) {
            const Floats squared = lengthSquared(position.x - all(grip.centre.x), position.y - all(grip.centre.y));
            const Floats claim = hn::IfThenElseZero(vein >= all(grip.thrownBefore),
                                                    bump(squared, all(grip.inverseReach)) * all(grip.firmness));
            best = hn::Max(best, hn::AndNot(word(kNumberMask), bitsOf(claim)) | number);
            number = number + word(1);
        }
        store(vein, &caught.vein[i]);
        store(best & word(kNumberMask), &caught.grip[i]);
    }
}

/// Finds each particle's place in its grip's figure, at radius 1.
template <int Most> HWY_INLINE void findPlaces(const GripTable& table, const std::uint32_t* identities, Catch& caught) {
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words grips = load(&caught.grip[i]);
        const Words identity = load(identities + i);
        const Floats layers = GRAVWALL_GRIP(layers);
        const Floats arms = GRAVWALL_GRIP(arms);
        const Floats depth = hn::Floor(load(&caught.vein[i]) * layers) / layers;
        const Floats round = toUnit(identity * word(0x2545f491U)) * arms;
        const Floats arm = hn::Floor(round);
        const Floats aside = round - arm - all(0.5F);
        const Floats way = hn::IfThenElse(fract(arm * all(0.5F)) > all(0), GRAVWALL_GRIP(braid), all(1));
        const Floats veil = hn::Max(hn::MulSub(toUnit(identity * word(0x6c8e9cf5U)), all(1.5F), all(0.5F)), all(0));
        store(depth, &caught.depth[i]);
        store(hn::MulAdd(way * depth, GRAVWALL_GRIP(turn), GRAVWALL_GRIP(angle)) +
                  hn::MulAdd(aside, GRAVWALL_GRIP(fan), arm) / arms,
              &caught.angle[i]);
        store(hn::NegMulAdd(depth, all(0.85F), all(1)) *
                  hn::NegMulAdd(aside * aside * all(4), GRAVWALL_GRIP(petals), all(1)) *
                  hn::NegMulAdd(veil * veil, all(0.35F), all(1)),
              &caught.size[i]);
    }
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Floats angle = load(&caught.angle[i]);
        store(cosine(angle) * load(&caught.size[i]), &caught.placeX[i]);
        store(cosine(angle - all(0.25F)) * load(&caught.size[i]), &caught.placeY[i]);
    }
}

template <int Most>
HWY_NOINLINE void hold(const GripTable& table, const layout::Motion& HWY_RESTRICT motion,
                       const std::uint32_t* identities, const std::uint32_t* skies, Group& HWY_RESTRICT group) {
    Catch caught;
    findGrips(motion, identities, skies, group, caught);
    findPlaces<Most>(table, identities, caught);
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words grips = load(&caught.grip[i]);
        const Pair offset{hn::MulSub(load(&group.x[i]), all(motion.worldSize.x), GRAVWALL_GRIP(centre.x)),
                          hn::MulSub(load(&group.y[i]), all(motion.worldSize.y), GRAVWALL_GRIP(centre.y))};
        const Floats closeness = bump(lengthSquared(offset.x, offset.y), GRAVWALL_GRIP(inverseReach));
        const Floats depth = load(&caught.depth[i]);
        const Pair place{load(&caught.placeX[i]), load(&caught.placeY[i])};
        const Mask held = depth >= GRAVWALL_GRIP(thrown);
        const Floats share = hn::IfThenElseZero(held, closeness * GRAVWALL_GRIP(firmness));
        const Floats radius = GRAVWALL_GRIP(radius);
        const Floats spring = GRAVWALL_GRIP(spring);
        const Pair homing{hn::MulAdd(hn::MulSub(place.x, radius, offset.x), spring, GRAVWALL_GRIP(velocity.x)),
                          hn::MulAdd(hn::MulSub(place.y, radius, offset.y), spring, GRAVWALL_GRIP(velocity.y))};
        Pair velocity{mix(load(&group.vx[i]), homing.x, share), mix(load(&group.vy[i]), homing.y, share)};

        const Floats beyondThrown = depth - GRAVWALL_GRIP(thrownBefore);
        const Mask thrown = hn::AndNot(held, hn::And(beyondThrown >= all(0), closeness > all(0.3F)));
        if (!hn::AllFalse(kFloats, thrown)) {
            const Floats speed = GRAVWALL_GRIP(speed);
            const Floats late = hn::IfThenElseZero(thrown, beyondThrown * GRAVWALL_GRIP(throwSeconds));
            const Pair launch{hn::MulAdd(place.x, speed, GRAVWALL_GRIP(drift.x)),
                              hn::MulAdd(place.y, speed, GRAVWALL_GRIP(drift.y))};
            velocity = choose(thrown, launch, velocity);
            store(hn::NegMulAdd(launch.x * all(1 / motion.worldSize.x), late, load(&group.x[i])), &group.x[i]);
            store(hn::NegMulAdd(launch.y * all(1 / motion.worldSize.y), late, load(&group.y[i])), &group.y[i]);
        }
        store(velocity.x, &group.vx[i]);
        store(velocity.y, &group.vy[i]);
    }
}

#undef GRAVWALL_GRIP
