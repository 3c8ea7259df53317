// Each part runs over a whole group before the next, which lets the processor overlap many vectors.

/// Where a refill leads a particle: home, or along the wall that it lies on to beside its home.
HWY_INLINE Pair homeOrWall(const layout::Motion& motion, Words identity, Pair home, Pair position) {
    const Mask stays = toUnit(identity * word(motion.wallKey)) < all(motion.wallShare);
    const Mask onEnd = hn::Abs(position.y - all(0.5F)) == all(0.5F);
    // From a corner, half go along each wall.
    const Mask onSide = hn::AndNot(hn::And(onEnd, home.x < home.y), hn::Abs(position.x - all(0.5F)) == all(0.5F));
    return {hn::IfThenElse(hn::And(stays, onSide), position.x, home.x),
            hn::IfThenElse(hn::And(stays, hn::AndNot(onSide, onEnd)), position.y, home.y)};
}

/// A critically damped spring towards home.
HWY_NOINLINE void refill(const StepJob& job, std::uint32_t firstIndex, const std::uint32_t* identities, Group& group) {
    const layout::Motion& motion = job.plan.motion;
    const Floats kept = all(std::exp(-2 * motion.refillRate * motion.elapsed));
    const Floats againstDrag = all(std::pow(motion.dragFactor, static_cast<float>(-motion.steps)));
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair home = homeOrWall(motion, load(identities + i), homesFrom(job.homes, motion, firstIndex + i),
                                     {load(&group.x[i]), load(&group.y[i])});
        const Pair homeward{(home.x - load(&group.x[i])) * all(0.5F * motion.refillRate * motion.worldSize.x),
                            (home.y - load(&group.y[i])) * all(0.5F * motion.refillRate * motion.worldSize.y)};
        store(mix(homeward.x, load(&group.vx[i]), kept) * againstDrag, &group.vx[i]);
        store(mix(homeward.y, load(&group.vy[i]), kept) * againstDrag, &group.vy[i]);
    }
}

struct alignas(64) Pulls {
    PerParticle<float> x, y;
};

HWY_INLINE void limitSpeed(float maxSpeed, Pair& velocity) {
    const Floats speedSquared = lengthSquared(velocity.x, velocity.y);
    const Mask tooFast = speedSquared > all(maxSpeed * maxSpeed);
    if (!hn::AllFalse(kFloats, tooFast)) {
        const Floats share = hn::IfThenElse(tooFast, all(maxSpeed) / hn::Sqrt(speedSquared), all(1));
        velocity = {velocity.x * share, velocity.y * share};
    }
}

/// Adds the pull to each velocity. With `Moves`, each particle then goes straight on.
template <bool Moves>
HWY_NOINLINE void accelerate(const layout::Motion& HWY_RESTRICT motion, const GroupScratch& scratch, const Pulls& pulls,
                             Group& HWY_RESTRICT group) {
    const float usualImpulse = motion.dt * motion.dragFactor;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Floats impulse = hn::MulAdd(toUnit(load(&scratch.identity[i])), all(2 * usualImpulse * motion.variety),
                                          all(usualImpulse * (1 - motion.variety)));
        Pair velocity{hn::MulAdd(load(&pulls.x[i]), impulse, load(&group.vx[i]) * all(motion.dragFactor)),
                      hn::MulAdd(load(&pulls.y[i]), impulse, load(&group.vy[i]) * all(motion.dragFactor))};
        limitSpeed(motion.maxSpeed, velocity);
        store(velocity.x, &group.vx[i]);
        store(velocity.y, &group.vy[i]);
        if constexpr (Moves) {
            store(hn::MulAdd(velocity.x, all(motion.travel.x), load(&group.x[i])), &group.x[i]);
            store(hn::MulAdd(velocity.y, all(motion.travel.y), load(&group.y[i])), &group.y[i]);
        }
    }
}

HWY_INLINE Pair positionsAt(const Group& group, int i) {
    return {load(&group.x[i]), load(&group.y[i])};
}

HWY_INLINE void loseWhatIsInside(const Solid& solid, const Group& group, int i, Passage& passage) {
    const Mask inside = SolidSampler(solid).surfaceAt(positionsAt(group, i)).distance < all(0);
    store(hn::IfThenElse(inside, all(1), load(&passage.lost[i])), &passage.lost[i]);
}

/// One step of one group.
struct Move {
    const StepJob& job;
    const Axis& across;
    const Axis& down;
    std::uint32_t firstIndex;
    std::uint32_t moment; ///< Random bits that differ from step to step.
    const GroupScratch& scratch;
    Passage& passage;
    Group& group;
};

/// Starts those particles again at those places.
HWY_INLINE void restart(Mask which, Pair place, const Move& move, int i) {
    Group& group = move.group;
    const Pair position = choose(which, place, positionsAt(group, i));
    const Pair start = startingVelocityAt(move.job.plan.motion, load(&move.scratch.identity[i]), place);
    const Pair velocity = choose(which, start, {load(&group.vx[i]), load(&group.vy[i])});
    store(position.x, &group.x[i]);
    store(position.y, &group.y[i]);
    store(velocity.x, &group.vx[i]);
    store(velocity.y, &group.vy[i]);
}

HWY_NOINLINE void respawn(const Move& move, bool onTouch) {
    const Solid* solid = move.job.plan.input.scenery.solid.get();
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair position = positionsAt(move.group, i);
        const Mask respawns =
            hn::Or(hn::Or(beyond(move.across.respawns, position.x), beyond(move.down.respawns, position.y)),
                   load(&move.passage.touched[i]) > all(onTouch ? 0 : 1));
        if (!hn::AllFalse(kFloats, respawns)) {
            restart(respawns, randomPoint(load(&move.scratch.identity[i]) + word(move.moment)), move, i);
            if (solid != nullptr) {
                loseWhatIsInside(*solid, move.group, i, move.passage);
            }
        }
    }
}

HWY_NOINLINE void keepWrappedClear(const Move& move, const Solid& solid, const Group& before) {
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair reached = positionsAt(before, i);
        if (!hn::AllFalse(kFloats, hn::Or(beyond(move.across.wraps, reached.x), beyond(move.down.wraps, reached.y)))) {
            const Pair position =
                afterWrap(SolidSampler(solid), reached, positionsAt(move.group, i), move.job.plan.motion.solidScale);
            store(position.x, &move.group.x[i]);
            store(position.y, &move.group.y[i]);
            loseWhatIsInside(solid, move.group, i, move.passage);
        }
    }
}

/// Sends home what is lost in a solid, and now and then what a solid holds up during a refill.
HWY_NOINLINE void rescue(const Move& move) {
    const layout::Motion& motion = move.job.plan.motion;
    const GroupScratch& scratch = move.scratch;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        Mask lost = load(&move.passage.lost[i]) > all(0);
        if (motion.release > 0) {
            const Floats chance = toUnit(load(&scratch.identity[i]) * word(0x2c1b3c6dU) + word(move.moment));
            lost = hn::Or(lost, chance < load(&move.passage.touched[i]) * all(motion.release));
        }
        if (!hn::AllFalse(kFloats, lost)) {
            restart(lost, homesFrom(move.job.homes, motion, move.firstIndex + i), move, i);
        }
    }
}

HWY_NOINLINE void swallow(const Move& move) {
    const layout::Motion& motion = move.job.plan.motion;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Pair position = positionsAt(move.group, i);
        const Mask swallowed =
            swallowedAt(motion, {position.x * all(motion.worldSize.x), position.y * all(motion.worldSize.y)});
        if (!hn::AllFalse(kFloats, swallowed)) {
            restart(swallowed, homesFrom(move.job.homes, motion, move.firstIndex + i), move, i);
        }
    }
}

/// All that may stop a particle, or put it elsewhere, at the end of a step.
HWY_INLINE void endStep(const Move& move) {
    const Solid* solid = move.job.plan.input.scenery.solid.get();
    Group& group = move.group;
    const bool solidRespawns = solid != nullptr && move.job.plan.motion.solid.action == EDGE_RESPAWNS;
    if (move.across.respawns.any || move.down.respawns.any || solidRespawns) {
        respawn(move, solidRespawns);
    }
    const auto meetAllEdges = [&]() HWY_ATTR {
        meetEdges(move.across, group.x.data(), group.vx.data(), group.vy.data());
        meetEdges(move.down, group.y.data(), group.vy.data(), group.vx.data());
    };
    if (solid != nullptr && (move.across.wraps.any || move.down.wraps.any)) {
        const Group before = group;
        meetAllEdges();
        keepWrappedClear(move, *solid, before);
    } else {
        meetAllEdges();
    }
    if (solid != nullptr) {
        rescue(move);
    }
    if (move.job.plan.input.physics.swallow > 0) {
        swallow(move);
    }
}

HWY_NOINLINE void borrow(const layout::Ripple ripple, const StepJob& job, std::uint32_t firstIndex,
                         const std::uint32_t* identities, Group& group) {
    const layout::Motion& motion = job.plan.motion;
    const glm::vec2 worldSize = motion.worldSize;
    const glm::vec2 middle = layout::middleNear(ripple.centre, motion.baySize, worldSize) / worldSize;
    const glm::vec2 reach = 0.501F * motion.baySize / worldSize;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words identity = load(identities + i);
        const Pair home = homesFrom(job.homes, motion, firstIndex + i);
        const Mask isNear =
            hn::And(hn::Abs(home.x - all(middle.x)) < all(reach.x), hn::Abs(home.y - all(middle.y)) < all(reach.y));
        const Mask onWall = hn::Max(hn::Abs(load(&group.x[i]) - all(0.5F)), hn::Abs(load(&group.y[i]) - all(0.5F))) >=
                            all(layout::kBesideWall);
        const Floats share =
            hn::IfThenElse(onWall, all(layout::kWallBorrowing * ripple.borrowed), all(ripple.borrowed));
        const Mask fetched = hn::And(isNear, toUnit(identity * word(ripple.key)) < share);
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

HWY_INLINE void answerRipples(const StepJob& job, std::uint32_t firstIndex, const std::uint32_t* identities,
                              Group& group) {
    const layout::Motion& motion = job.plan.motion;
    const std::span ripples(motion.ripples, motion.rippleCount);
    for (const layout::Ripple& ripple : ripples) {
        ride(ripple, motion, identities, group);
    }
    for (const layout::Ripple& ripple : ripples) {
        if (ripple.borrowed > 0) {
            borrow(ripple, job, firstIndex, identities, group);
        }
    }
}

/// All that happens to a group once in a frame, before its steps. `first` is the group's place in the job.
HWY_INLINE void beginFrame(const StepJob& job, const GripTable& grips, int first, GroupScratch& scratch, Group& group) {
    const std::uint32_t firstIndex = job.firstIndex + first;
    const std::uint32_t seed = job.plan.motion.seed;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        store(identityOf(counting(firstIndex + i), seed), &scratch.identity[i]);
    }
    if (job.plan.motion.stainMask != 0 || job.plan.drawing.byHand > 0) {
        takeStains(job.plan.motion.stainMask, group, scratch.stains.data());
    }
    if (job.plan.input.refill && job.plan.motion.orbits.sunCount > 0) {
        steerIntoOrbits(job, firstIndex, scratch.identity.data(), group);
    } else if (job.plan.input.refill) {
        refill(job, firstIndex, scratch.identity.data(), group);
    }
    if (job.plan.needsSky()) {
        scratch.skies = skiesOver(job, first, scratch.identity.data(), scratch.skyRoom.data());
    }
    answerRipples(job, firstIndex, scratch.identity.data(), group);
    if (const int count = job.plan.motion.gripCount; count > 0) {
        (count <= 4   ? hold<4>
         : count <= 8 ? hold<8>
                      : hold<MAX_GRIPS>)(grips, job.plan.motion, scratch.identity.data(), scratch.skies, group);
    }
}

/// All that happens to it after its steps.
HWY_INLINE void endFrame(const StepJob& job, int first, const Passage& passage, GroupScratch& scratch, Group& group) {
    const std::uint32_t firstIndex = job.firstIndex + first;
    const bool byHand = job.plan.drawing.byHand > 0;
    if (const float seconds = dyeingSeconds(job.plan.drawing, job.plan.motion.elapsed, firstIndex);
        byHand && seconds > 0) {
        dye(job.plan, seconds, group, scratch.identity.data(), scratch.stains.data());
    }
    splat(job, firstIndex, group, scratch, passage.touched.data(), std::min(job.count - first, Group::kSize));
}

/// Moves particles through the steps of one frame, as docs/physics.md describes, and makes their splats.
void step(const StepJob& job) {
    const layout::Motion& motion = job.plan.motion;
    const Solid* solid = job.plan.input.scenery.solid.get();
    const auto gravity = job.plan.input.physics.falloff == 2 ? gravityAt<true> : gravityAt<false>;
    const Axis across(motion.left, motion.right);
    const Axis down(motion.top, motion.bottom);
    const GripTable grips(motion);
    const std::unique_ptr<Walks> walks = solid != nullptr ? std::make_unique<Walks>() : nullptr;
    std::array<GroupScratch, kGroupsAtOnce> scratches;
    std::array<Passage, kGroupsAtOnce> passages;
    Pulls pulls;
    const int atOnce = solid != nullptr ? kGroupsAtOnce : 1;
    const auto total = static_cast<int>(job.groups.size());
    for (int done = 0; done < total; done += atOnce) {
        const int count = std::min(atOnce, total - done);
        const std::span<Group> groups = job.groups.subspan(done, count);
        const auto firstOf = [done](int at) { return (done + at) * Group::kSize; };
        for (int at = 0; at < count; ++at) {
            beginFrame(job, grips, firstOf(at), scratches[at], groups[at]);
        }
        for (int taken = 0; taken < motion.steps; ++taken) {
            for (int at = 0; at < count; ++at) {
                const Group& upcoming = job.groups[std::min(done + at + atOnce, total - 1)];
                gravity(motion, groups[at], upcoming, pulls.x.data(), pulls.y.data());
                (solid != nullptr ? accelerate<false> : accelerate<true>)(motion, scratches[at], pulls, groups[at]);
            }
            if (solid != nullptr) {
                passSolids(*solid, motion, groups, passages.data(), *walks);
            }
            const std::uint32_t moment = (motion.firstStep + taken) * 0x9e3779b9U;
            for (int at = 0; at < count; ++at) {
                endStep(
                    {job, across, down, job.firstIndex + firstOf(at), moment, scratches[at], passages[at], groups[at]});
            }
        }
        for (int at = 0; at < count; ++at) {
            endFrame(job, firstOf(at), passages[at], scratches[at], groups[at]);
        }
    }
}
