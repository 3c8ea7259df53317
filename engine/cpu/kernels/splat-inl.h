// Turns a group's particles into splats. See Formats.h.

/// Something for each particle of a group.
template <typename T> using PerParticle = std::array<T, Group::kSize>;

/// What the parts hand to one another.
struct alignas(64) GroupScratch {
    PerParticle<std::uint32_t> identity, skyRoom, stains;
    const std::uint32_t* skies = nullptr;
};

HWY_INLINE Mask onScreen(Pair position) {
    return hn::And(hn::Min(position.x, position.y) >= all(0), hn::Max(position.x, position.y) <= all(1));
}

/// A speed's place in the palette. It passes 1 beyond the palette's range.
HWY_INLINE Floats hueOf(Pair velocity, float inverseSpeedRange) {
    const Floats share = lengthSquared(velocity.x, velocity.y) * all(inverseSpeedRange * inverseSpeedRange);
    return hn::ApproximateReciprocalSqrt(hn::ApproximateReciprocalSqrt(share));
}

/// Finds each particle's light: its units and its hue. `ByHand`, it also puts the stains back.
template <bool Tinted, bool ByHand>
HWY_NOINLINE void shade(const StepJob& job, std::uint32_t firstIndex, Group& HWY_RESTRICT group,
                        const GroupScratch& scratch, std::uint32_t* HWY_RESTRICT lights) {
    const layout::Drawing drawing = job.plan.drawing;
    const glm::vec2 world = job.plan.motion.worldSize;
    const std::uint32_t* skies = scratch.skies;
    const SkyShading shading(drawing);
    const bool showsSky = job.plan.input.showsSky();
    const HomeTable* homes = job.homes.table();
    const std::uint32_t entry = Tinted ? firstIndex % homes->count : 0;
    if constexpr (Tinted) {
        prefetch(&homes->x[(entry + Group::kSize) % homes->count], Group::kSize);
        prefetch(&homes->y[(entry + Group::kSize) % homes->count], Group::kSize);
    }
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair velocity{load(&group.vx[i]), load(&group.vy[i])};
        Floats hue = hueOf(velocity, drawing.inverseSpeedRange);
        Words units = word(1U << kHueBits);
        const Words sky = showsSky ? load(skies + i) : word(0x800000);
        const Words stain = ByHand ? load(&scratch.stains[i]) : word(0);
        const Words freshness = hn::ShiftRight<STAIN_BITS>(stain);
        if (showsSky) {
            units = hn::ShiftLeft<kHueBits>(shading.unitsOf(sky, freshness, load(&scratch.identity[i])));
        }
        if constexpr (ByHand) {
            hue = shading.hueByHand(sky, toFloats(stain & word(STAIN_MASK)), toFloats(freshness), hn::Min(hue, all(1)));
            store(withStain(velocity.x, stain & word(STAIN_MASK)), &group.vx[i]);
            store(withStain(velocity.y, freshness), &group.vy[i]);
        } else if (showsSky) {
            hue = hueUnder(drawing, sky, hue);
        }
        if constexpr (Tinted) {
            const Pair fromHome{(load(&group.x[i]) - load(&homes->x[entry + i])) * all(world.x),
                                (load(&group.y[i]) - load(&homes->y[entry + i])) * all(world.y)};
            hue = hueAfterInk(drawing, load(skies + i), fromHome, velocity, hue);
        }
        const Words step = bitsOf(hn::MulAdd(hn::Min(hue, all(1)), all(kFullHue), all(kRounder)));
        store(units | (step & word(kFullHue)), lights + i);
    }
}

/// The pixel along one axis, in the lowest 23 bits.
HWY_INLINE Words pixelAlong(Floats position, int pixels) {
    const auto count = static_cast<float>(pixels);
    return bitsOf(hn::Floor(hn::Min(position * all(count), all(count - 1))) + all(kRounder));
}

/// Adds each particle's cell to its light, and finds the bin of its band.
template <bool Blurred>
HWY_NOINLINE void locate(const StepJob& job, const Group& group, const std::uint32_t* identities, const float* touched,
                         std::uint32_t* HWY_RESTRICT splats, std::uint32_t* HWY_RESTRICT bins) {
    const layout::Drawing drawing = job.plan.drawing;
    const glm::vec2 blur = drawing.smoothing * job.plan.motion.elapsed / job.plan.motion.worldSize;
    const Words stride = word(job.cellStride);
    const Words hiddenBin = word(job.hiddenBand << kBinShift);
    for (int i = 0; i < Group::kSize; i += kLanes) {
        Pair position{load(&group.x[i]), load(&group.y[i])};
        const auto visible = hn::RebindMask(kWords, onScreen(position));
        if constexpr (Blurred) {
            // Drawn at a random moment of the frame, a fast sheet of particles blurs instead of strobing into bands.
            // One that has just bounced did not come from there, but from outside the solid.
            const Floats age =
                hn::IfThenZeroElse(load(touched + i) > all(0), toUnit(load(identities + i) * word(0x2c1b3c6dU) +
                                                                      word(drawing.frame * 0x9e3779b9U)));
            const Pair seen{hn::NegMulAdd(load(&group.vx[i]) * all(blur.x), age, position.x),
                            hn::NegMulAdd(load(&group.vy[i]) * all(blur.y), age, position.y)};
            position = choose(onScreen(seen), seen, position);
        }
        const Words x = pixelAlong(position.x, drawing.size.x);
        const Words y = pixelAlong(position.y, drawing.size.y);
        store(hn::ShiftLeft<kLightBits>((y & word(kBandRows - 1)) * stride + x) | load(splats + i), splats + i);
        const Words bin = hn::ShiftRight<kBandShift - kBinShift>(y & word(0x10000 - kBandRows));
        store(hn::IfThenElse(visible, bin, hiddenBin) | (counting(i) & word((1U << kBinShift) - 1)), bins + i);
    }
}

/// Hands the first `count` particles of a group to the job's bins.
HWY_INLINE void splat(const StepJob& job, std::uint32_t firstIndex, Group& HWY_RESTRICT group,
                      const GroupScratch& scratch, const float* touched, int count) {
    alignas(64) std::array<std::uint32_t, Group::kSize> splats, bins;
    const bool tinted = job.plan.drawing.inkHues > 0;
    const auto byHand = tinted ? shade<true, true> : shade<false, true>;
    const auto otherwise = tinted ? shade<true, false> : shade<false, false>;
    (job.plan.drawing.byHand > 0 ? byHand : otherwise)(job, firstIndex, group, scratch, splats.data());
    (job.plan.drawing.smoothing > 0 ? locate<true> : locate<false>)(job, group, scratch.identity.data(), touched,
                                                                    splats.data(), bins.data());
    job.bins.add(job.thread, splats.data(), bins.data(), count);
}
