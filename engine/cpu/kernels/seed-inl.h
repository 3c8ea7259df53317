/// A step aside, but never off a wall or over one.
HWY_INLINE Floats beside(Floats position, Floats chance, float reach) {
    const Floats room = clamp(hn::Min(position, all(1) - position), all(0), all(reach));
    return hn::MulAdd(hn::MulAdd(chance, all(2), all(-1)), room, position);
}

/// New particles start at home, or join a parent that has left its own.
void seed(const SeedJob& job) {
    Group& group = job.group;
    const float reach = std::min(1 / std::sqrt(static_cast<float>(job.parents) + 1), 0.002F);
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words index = counting(job.firstIndex + i);
        Pair position = homesFrom(job.homes, job.motion, job.firstIndex + i);
        Pair velocity = startingVelocityAt(job.motion, identityOf(index, job.motion.seed), position);
        // Or those bits would pass for a stain.
        const Floats kept = hn::BitCast(kFloats, word(~job.motion.stainMask));
        velocity = {hn::And(velocity.x, kept), hn::And(velocity.y, kept)};
        if (job.parents > 0) {
            const Pair parent{load(&group.x[i]), load(&group.y[i])};
            const Pair flight{load(&group.vx[i]), load(&group.vy[i])};
            const Pair home = homesOf(job.homes, job.motion, job.parentIndices + i);
            const Mask joins = lengthSquared(parent.x - home.x, parent.y - home.y) + dot(flight, flight) > all(1e-6F);
            const Pair chance = randomPoint(identityOf(index, job.motion.seed));
            position = {hn::IfThenElse(joins, beside(parent.x, chance.x, reach), position.x),
                        hn::IfThenElse(joins, beside(parent.y, chance.y, reach), position.y)};
            velocity = choose(joins, flight, velocity);
        }
        store(position.x, &group.x[i]);
        store(position.y, &group.y[i]);
        store(velocity.x, &group.vx[i]);
        store(velocity.y, &group.vy[i]);
    }
}
