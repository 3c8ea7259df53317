// Each part runs over a whole group before the next, which lets the processor overlap many vectors.

/// A critically damped spring towards home.
HWY_NOINLINE void refill(const StepJob& job, std::uint32_t firstIndex, Group& group) {
    const layout::Motion& motion = job.plan.motion;
    const Floats kept = all(std::exp(-2 * motion.refillRate * motion.elapsed));
    const Floats againstDrag = all(std::pow(motion.dragFactor, static_cast<float>(-motion.steps)));
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair home = homesFrom(job.homes, motion, firstIndex + i);
        const Pair homeward{(home.x - load(&group.x[i])) * all(0.5F * motion.refillRate * motion.worldSize.x),
                            (home.y - load(&group.y[i])) * all(0.5F * motion.refillRate * motion.worldSize.y)};
        store(mix(homeward.x, load(&group.vx[i]), kept) * againstDrag, &group.vx[i]);
        store(mix(homeward.y, load(&group.vy[i]), kept) * againstDrag, &group.vy[i]);
    }
}

/// What the parts hand to one another.
struct alignas(64) GroupScratch {
    std::array<std::uint32_t, Group::kSize> identity, sky, light;
    std::array<float, Group::kSize> pullX, pullY;
    Passage passage;
};

HWY_INLINE void limitSpeed(float maxSpeed, Pair& velocity) {
    const Floats speedSquared = lengthSquared(velocity.x, velocity.y);
    const Mask tooFast = speedSquared > all(maxSpeed * maxSpeed);
    if (!hn::AllFalse(kFloats, tooFast)) {
        const Floats share = hn::IfThenElse(tooFast, all(maxSpeed) / hn::Sqrt(speedSquared), all(1));
        velocity = {velocity.x * share, velocity.y * share};
    }
}

HWY_INLINE Pair accelerated(const layout::Motion& motion, const GroupScratch& scratch, const Group& group, int i) {
    const Floats impulse = hn::MulAdd(toUnit(load(&scratch.identity[i])), all(2 * motion.dt * motion.variety),
                                      all(motion.dt * (1 - motion.variety)));
    Pair velocity{hn::MulAdd(load(&scratch.pullX[i]), impulse, load(&group.vx[i])) * all(motion.dragFactor),
                  hn::MulAdd(load(&scratch.pullY[i]), impulse, load(&group.vy[i])) * all(motion.dragFactor)};
    limitSpeed(motion.maxSpeed, velocity);
    return velocity;
}

HWY_INLINE void restart(Mask which, Pair place, Pair& position, Pair& velocity) {
    position = choose(which, place, position);
    velocity = {hn::IfThenZeroElse(which, velocity.x), hn::IfThenZeroElse(which, velocity.y)};
}

HWY_INLINE void store(Pair position, Pair velocity, Group& group, int i) {
    store(position.x, &group.x[i]);
    store(position.y, &group.y[i]);
    store(velocity.x, &group.vx[i]);
    store(velocity.y, &group.vy[i]);
}

HWY_NOINLINE void move(const StepJob& job, std::uint32_t /*firstIndex*/, std::uint32_t stepNumber,
                       GroupScratch& HWY_RESTRICT scratch, Group& HWY_RESTRICT group) {
    const layout::Motion& motion = job.plan.motion;
    const Axis across(motion.left, motion.right);
    const Axis down(motion.top, motion.bottom);
    for (int i = 0; i < Group::kSize; i += kLanes) {
        Pair velocity = accelerated(motion, scratch, group, i);
        const Pair reached{hn::MulAdd(velocity.x, all(motion.travel.x), load(&group.x[i])),
                           hn::MulAdd(velocity.y, all(motion.travel.y), load(&group.y[i]))};
        Pair position = reached;
        meetEdges(across, position.x, velocity.x, velocity.y);
        meetEdges(down, position.y, velocity.y, velocity.x);
        if (across.respawns.any || down.respawns.any) {
            restart(hn::Or(beyond(across.respawns, reached.x), beyond(down.respawns, reached.y)),
                    randomPoint(load(&scratch.identity[i]) + word(stepNumber * 0x9e3779b9U)), position, velocity);
        }
        store(position, velocity, group, i);
    }
}

HWY_NOINLINE void moveAmongSolids(const StepJob& job, std::uint32_t firstIndex, std::uint32_t stepNumber,
                                  GroupScratch& HWY_RESTRICT scratch, Group& HWY_RESTRICT group) {
    const layout::Motion& motion = job.plan.motion;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair velocity = accelerated(motion, scratch, group, i);
        store(velocity.x, &group.vx[i]);
        store(velocity.y, &group.vy[i]);
    }
    passSolids(*job.plan.input.scenery.solid, motion, group, scratch.passage);

    const SolidSampler solid(*job.plan.input.scenery.solid);
    const Axis across(motion.left, motion.right);
    const Axis down(motion.top, motion.bottom);
    const Words moment = word(stepNumber * 0x9e3779b9U);
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words identity = load(&scratch.identity[i]);
        const Pair reached{load(&group.x[i]), load(&group.y[i])};
        const Floats touched = load(&scratch.passage.touched[i]);
        Mask lost = hn::Or(load(&scratch.passage.lost[i]) > all(0),
                           toUnit(identity * word(0x2c1b3c6dU) + moment) < touched * all(motion.release));
        Pair position = reached;
        Pair velocity{load(&group.vx[i]), load(&group.vy[i])};
        meetEdges(across, position.x, velocity.x, velocity.y);
        meetEdges(down, position.y, velocity.y, velocity.x);
        const Mask wraps = hn::Or(beyond(across.wraps, reached.x), beyond(down.wraps, reached.y));
        const Mask respawns = hn::Or(hn::Or(beyond(across.respawns, reached.x), beyond(down.respawns, reached.y)),
                                     touched > all(motion.solid.action == EDGE_RESPAWNS ? 0 : 1));
        if (!hn::AllFalse(kFloats, hn::Or(wraps, respawns))) {
            position = afterWrap(solid, reached, position, motion.solidScale);
            restart(respawns, randomPoint(identity + moment), position, velocity);
            lost = hn::Or(lost, solid.surfaceAt(position).distance < all(0));
        }
        if (!hn::AllFalse(kFloats, lost)) {
            restart(lost, homesFrom(job.homes, motion, firstIndex + i), position, velocity);
        }
        store(position, velocity, group, i);
    }
}

HWY_NOINLINE void swallow(const StepJob& job, std::uint32_t firstIndex, Group& group) {
    const layout::Motion& motion = job.plan.motion;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair position{load(&group.x[i]), load(&group.y[i])};
        const Mask swallowed =
            swallowedAt(motion, {position.x * all(motion.worldSize.x), position.y * all(motion.worldSize.y)});
        if (!hn::AllFalse(kFloats, swallowed)) {
            const Pair home = homesFrom(job.homes, motion, firstIndex + i);
            store(hn::IfThenElse(swallowed, home.x, position.x), &group.x[i]);
            store(hn::IfThenElse(swallowed, home.y, position.y), &group.y[i]);
            store(hn::IfThenZeroElse(swallowed, load(&group.vx[i])), &group.vx[i]);
            store(hn::IfThenZeroElse(swallowed, load(&group.vy[i])), &group.vy[i]);
        }
    }
}

HWY_INLINE Mask onScreen(Pair position) {
    return hn::And(hn::Min(position.x, position.y) >= all(0), hn::Max(position.x, position.y) <= all(1));
}

/// A speed's place in the palette, 0 to 1.
HWY_INLINE Floats hueOf(Pair velocity, float inverseSpeedRange) {
    const Floats share = lengthSquared(velocity.x, velocity.y) * all(inverseSpeedRange * inverseSpeedRange);
    return hn::Min(hn::ApproximateReciprocalSqrt(hn::ApproximateReciprocalSqrt(share)), all(1));
}

HWY_NOINLINE void lookUpSky(const StepJob& job, std::uint32_t firstIndex, GroupScratch& scratch) {
    if (const HomeTable* homes = job.homes.table()) {
        const std::uint32_t* light = &homes->light[firstIndex % homes->count];
        prefetch(&homes->light[(firstIndex + Group::kSize) % homes->count], Group::kSize);
        for (int i = 0; i < Group::kSize; i += kLanes) {
            store(load(light + i) & word(0xffffff), &scratch.sky[i]);
        }
        return;
    }
    for (int i = 0; i < Group::kSize; i += kLanes) {
        store(texelOver(job, firstIndex + i, load(&scratch.identity[i])), &scratch.sky[i]);
    }
    // Quicker than a vector gather, which waits for one miss of the cache at a time.
    const std::uint32_t* table = job.homes.sky();
    for (std::uint32_t& texel : scratch.sky) {
        texel = table[texel];
    }
}

/// Finds each particle's units and hue.
HWY_NOINLINE void shade(const StepJob& job, const Group& group, GroupScratch& scratch) {
    const layout::Drawing drawing = job.plan.drawing;
    const bool showsSky = job.plan.input.showsSky();
    const bool tabled = job.homes.table() != nullptr;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        Floats hue = hueOf({load(&group.vx[i]), load(&group.vy[i])}, drawing.inverseSpeedRange);
        Words units = word(1);
        if (showsSky) {
            const Words identity = load(&scratch.identity[i]);
            const Words sky = load(&scratch.sky[i]);
            units = tabled ? sky & word(255) : drawing.nebula > 0 ? unitsUnder(drawing, sky, identity) : units;
            hue = hueUnder(drawing, sky, hue);
        }
        store(hn::ShiftLeft<kHueBits>(units) | truncated(hn::MulAdd(hue, all(kFullHue), all(0.5F))), &scratch.light[i]);
    }
}

/// Finds each particle's cell, and the bin of its band. `first` is the group's place in the job.
HWY_NOINLINE void splat(const StepJob& job, int first, const GroupScratch& scratch, const Group& group) {
    const layout::Drawing drawing = job.plan.drawing;
    const glm::vec2 blur = drawing.smoothing * job.plan.motion.elapsed / job.plan.motion.worldSize;
    const glm::vec2 size = drawing.size;
    const Words stride = word(job.cellStride);
    const Words hiddenBand = word(job.hiddenBand);
    std::uint32_t* splats = job.splats + first;
    std::uint32_t* bins = job.bins + first;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        Pair position{load(&group.x[i]), load(&group.y[i])};
        const Pair velocity{load(&group.vx[i]), load(&group.vy[i])};
        const auto visible = hn::RebindMask(kWords, onScreen(position));
        if (drawing.smoothing > 0) {
            // Drawn at a random moment of the frame, a fast sheet of particles blurs instead of strobing into bands.
            // One that has just bounced did not come from there, but from outside the solid.
            const Floats age = hn::IfThenZeroElse(
                load(&scratch.passage.touched[i]) > all(0),
                toUnit(load(&scratch.identity[i]) * word(0x2c1b3c6dU) + word(drawing.frame * 0x9e3779b9U)));
            const Pair seen{hn::NegMulAdd(velocity.x * all(blur.x), age, position.x),
                            hn::NegMulAdd(velocity.y * all(blur.y), age, position.y)};
            const Mask shown = onScreen(seen);
            position = {hn::IfThenElse(shown, seen.x, position.x), hn::IfThenElse(shown, seen.y, position.y)};
        }
        const Words x = hn::Min(truncated(position.x * all(size.x)), word(drawing.size.x - 1));
        const Words y = hn::Min(truncated(position.y * all(size.y)), word(drawing.size.y - 1));
        store(hn::ShiftLeft<kLightBits>((y & word(kBandRows - 1)) * stride + x) | load(&scratch.light[i]), splats + i);
        const Words band = hn::IfThenElse(visible, hn::ShiftRight<kBandShift>(y), hiddenBand);
        store(hn::ShiftLeft<kBinShift>(band) | (counting(i) & word((1U << kBinShift) - 1)), bins + i);
    }
}

/// Moves particles through the steps of one frame, as docs/physics.md describes, and makes their splats.
void step(const StepJob& job) {
    const layout::Motion& motion = job.plan.motion;
    const auto gravity = job.plan.input.physics.falloff == 2 ? gravityAt<true> : gravityAt<false>;
    const auto advance = job.plan.input.scenery.solid ? moveAmongSolids : move;
    GroupScratch scratch;
    int first = 0;
    for (Group& group : job.groups) {
        prefetch(std::min(&group + 1, &job.groups.back()), 1);
        prefetch(job.sorted + first, Group::kSize);
        for (int i = 0; i < Group::kSize; i += kLanes) {
            store(identityOf(counting(job.firstIndex + first + i), motion.seed), &scratch.identity[i]);
        }
        if (job.plan.input.refill) {
            refill(job, job.firstIndex + first, group);
        }
        if (job.plan.needsSky()) {
            lookUpSky(job, job.firstIndex + first, scratch);
        }
        answerGestures(motion, scratch.identity.data(), scratch.sky.data(), group);
        for (int done = 0; done < motion.steps; ++done) {
            gravity(motion, group, scratch.pullX.data(), scratch.pullY.data());
            advance(job, job.firstIndex + first, motion.firstStep + done, scratch, group);
            if (job.plan.input.physics.swallow > 0) {
                swallow(job, job.firstIndex + first, group);
            }
        }
        shade(job, group, scratch);
        splat(job, first, scratch, group);
        first += Group::kSize;
    }
}
