/// From an entry of the table.
HWY_INLINE Pair homeAt(const layout::Motion& motion, Words index, Pair place, Words light) {
    const auto firstRound = hn::RebindMask(kFloats, index < word(motion.homeCount));
    const Floats room = hn::IfThenZeroElse(firstRound, toFloats(hn::ShiftRight<24>(light)) * all(2 * HOME_ROOM_UNIT));
    const Pair chance = randomPoint(identityOf(index, motion.seed));
    return {hn::MulAdd(chance.x - all(0.5F), room * all(1 / motion.worldSize.x), place.x),
            hn::MulAdd(chance.y - all(0.5F), room * all(1 / motion.worldSize.y), place.y)};
}

/// Of the particles from that index on.
HWY_INLINE Pair homesFrom(const Homes& homes, const layout::Motion& motion, std::uint32_t index) {
    if (const HomeTable* table = homes.table()) {
        const std::uint32_t at = index % table->count;
        return homeAt(motion, counting(index), {load(&table->x[at]), load(&table->y[at])}, load(&table->light[at]));
    }
    return homeOf(counting(index), motion.seed);
}

/// Of the particles with those indices.
HWY_INLINE Pair homesOf(const Homes& homes, const layout::Motion& motion, const std::uint32_t* indices) {
    if (const HomeTable* table = homes.table()) {
        std::array<std::int32_t, kLanes> entries{};
        std::transform(indices, indices + kLanes, entries.begin(), [&](auto index) { return index % table->count; });
        const Ints at = hn::LoadU(kInts, entries.data());
        return homeAt(motion, load(indices), {lookUp(table->x.data(), at), lookUp(table->y.data(), at)},
                      hn::GatherIndex(kWords, table->light.data(), at));
    }
    return homeOf(load(indices), motion.seed);
}

/// The texel of the sky over each home, less the home's jitter. A dither blurs its edges.
HWY_INLINE Words texelOver(const StepJob& job, std::uint32_t index, Words identity) {
    const Words x = latticeX(counting(index), job.plan.motion.seed);
    const Words y = latticeY(counting(index), job.plan.motion.seed);
    const auto texelOf = [](Words place, Words dither, int bits) HWY_ATTR {
        return hn::ShiftRightSame(place + hn::ShiftRightSame(dither, bits) - word(0x80000000U >> bits), 32 - bits);
    };
    const glm::ivec2 bits = job.homes.skyBits();
    return hn::ShiftLeftSame(texelOf(y, hn::ShiftLeft<16>(identity), bits.y), bits.x) |
           texelOf(x, hn::ShiftLeft<22>(identity), bits.x);
}

/// `hue` is what its speed alone would give a particle.
HWY_INLINE Floats hueUnder(const layout::Drawing& drawing, Words sky, Floats hue) {
    if (drawing.byHome > 0) {
        return toFloats(sky & word(0xff0000)) * all(1.0F / 0xff0000);
    }
    const Floats tint = toFloats(sky & word(0xff00)) * all(drawing.nebula / 0xff00);
    return hn::MulAdd(tint, bump(hue * all(8), hue), hue);
}

/// The twin of strayingOf and hueAfterInk.
HWY_INLINE Floats hueAfterInk(const layout::Drawing& drawing, Words sky, Pair fromHome, Pair velocity, Floats hue) {
    const Floats squared =
        hn::MulAdd(dot(velocity, velocity), all(layout::kInkSeconds * layout::kInkSeconds), dot(fromHome, fromHome));
    const Floats doubled = hn::IfThenElse(hn::RebindMask(kFloats, hn::TestBit(sky, word(INK_FLAG))),
                                          squared * all(2 / (layout::kInkReach * layout::kInkReach)), all(2));
    const Floats along = hn::Min(hue, all(1)) * clamp(doubled - all(1), all(0), all(1));
    return hn::MulAdd(along, all(1 - drawing.inkHues), hn::Min(doubled, all(1)) * all(drawing.inkHues));
}

HWY_INLINE Words unitsUnder(const layout::Drawing& drawing, Words sky, Words identity) {
    const Floats gain = toFloats(sky & word(255)) * all(1.0F / SKY_GAINS);
    const Floats dither = toUnit(identity * word(0x9e3779b1U));
    const Floats units = hn::MulAdd(mix(all(1), gain, all(drawing.nebula)), all(drawing.usualUnits), dither);
    return truncated(clamp(units, hn::Min(toFloats(sky & word(255)), all(1)), all(MOST_UNITS)));
}

/// What their homes give the particles of a group, as in HomeTable::light. `first` is the group's place in the job,
/// and `scratch` has room for a group.
HWY_NOINLINE const std::uint32_t* skiesOver(const StepJob& job, int first, const std::uint32_t* identities,
                                            std::uint32_t* scratch) {
    const std::uint32_t firstIndex = job.firstIndex + first;
    if (const HomeTable* homes = job.homes.table()) {
        prefetch(&homes->light[(firstIndex + Group::kSize) % homes->count], Group::kSize);
        return &homes->light[firstIndex % homes->count];
    }
    std::uint32_t* skies = job.skies != nullptr ? job.skies + first : scratch;
    if (job.skiesKnown) {
        prefetch(skies, Group::kSize);
        return skies;
    }
    for (int i = 0; i < Group::kSize; i += kLanes) {
        store(texelOver(job, firstIndex + i, load(identities + i)), skies + i);
    }
    lookUpAll(job.homes.sky(), skies, Group::kSize, skies, skies);
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words sky = load(skies + i);
        store((sky & word(0xffff00)) | unitsUnder(job.plan.drawing, sky, load(identities + i)), skies + i);
    }
    return skies;
}
