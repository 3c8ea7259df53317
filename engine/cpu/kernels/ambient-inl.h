// All soft light, for one row of blocks. Each part adds to the row's three channels of colour.

HWY_INLINE Colour loadLight(const SoftLight& soft, int row, int x) {
    return {load(soft[ClearRed][row] + x), load(soft[ClearGreen][row] + x), load(soft[ClearBlue][row] + x)};
}

HWY_INLINE void storeLight(Colour light, SoftLight& soft, int row, int x) {
    store(light.red, soft[ClearRed][row] + x);
    store(light.green, soft[ClearGreen][row] + x);
    store(light.blue, soft[ClearBlue][row] + x);
}

/// Where blocks lie along one axis of the picture, in fractions of it.
HWY_INLINE Floats positionOf(Words block, int blockSize, int pixels) {
    return (toFloats(block) + all(0.5F)) * all(static_cast<float>(blockSize) / static_cast<float>(pixels));
}

HWY_INLINE Floats blurAcross(const float* at, Floats side) {
    const Floats middle = load(at);
    return hn::MulAdd(load(at - 1) + load(at + 1) - middle - middle, side, middle);
}

/// Wide enough to reach from one resting particle to the next.
void addHaze(const layout::Drawing& drawing, const Plane<float>& blocks, int row, Plane<float>& haze) {
    const float spacing = 1 / std::sqrt(drawing.particlesPerCell) / static_cast<float>(drawing.blockSize);
    const Floats side = all(0.5F * 0.75F * std::clamp(spacing, 0.4F, 1.1F));
    const float* above = blocks.clamped(row - 1);
    const float* here = blocks[row];
    const float* below = blocks.clamped(row + 1);
    float* to = haze[row];
    for (int x = 0; x < blocks.size().x; x += kLanes) {
        const Floats middle = blurAcross(here + x, side);
        store(hn::MulAdd(blurAcross(above + x, side) + blurAcross(below + x, side) - middle - middle, side, middle),
              to + x);
    }
}

/// Two rows of a plane, and a place between them.
struct BetweenRows {
    BetweenRows(const Plane<float>& plane, float texel)
        : above(plane.clamped(static_cast<int>(std::floor(texel)))),
          below(plane.clamped(static_cast<int>(std::floor(texel)) + 1)), share(texel - std::floor(texel)) {}

    const float* above;
    const float* below;
    float share;
};

HWY_INLINE Floats load(const BetweenRows& rows, int x) {
    return mix(load(rows.above + x), load(rows.below + x), all(rows.share));
}

/// The glow, the exposure, and what the flash guard's calm does to the trails.
void addRegions(const AmbientJob& job, int row, float down) {
    const layout::Drawing drawing = job.plan.drawing;
    const float texel = down * static_cast<float>(job.regions[0].size().y) - 0.5F;
    const std::array<BetweenRows, 4> regions{
        {{job.regions[0], texel}, {job.regions[1], texel}, {job.regions[2], texel}, {job.regions[3], texel}}};
    const Floats wanted = all(0.35F + std::log2(std::max(drawing.brightness, 1.0F)));
    for (int x = 0; x < job.halos.size().x; x += kLanes) {
        const Colour glow{load(regions[0], x), load(regions[1], x), load(regions[2], x)};
        const Floats calm = hn::Min(all(2.5F) * load(regions[3], x), all(1));
        const Floats glare = hn::Max(hn::Max(hn::Max(glow.red, glow.green), glow.blue) - wanted, all(0));
        const Floats dimming = exp2(glare * all(-std::min(drawing.glow, 1.0F)));
        const Floats stops = roughLog2(load(job.soft[HazeDensity][row] + x) + all(1));
        const Floats detail = clamp(stops - hn::MulAdd(glare, all(1.4F), all(2)), all(-1.5F), all(1.5F));
        const Floats contrast =
            all(1.1F * drawing.smoothing * std::min(drawing.glow, 1.0F)) * hn::Min(glare, all(1) - calm);
        store(dimming * dimming * exp2(detail * contrast), job.soft[Exposure][row] + x);
        const Floats amount = all(0.34F * drawing.glow) * dimming /
                              hn::Sqrt(hn::MulAdd(glow.red + glow.green + glow.blue, all(0.33F), all(0.25F)));
        storeLight({glow.red * amount, glow.green * amount, glow.blue * amount}, job.soft, row, x);

        const Floats seconds =
            mix(all(drawing.trailSeconds), all(std::max(drawing.trailSeconds, kCalmTrailSeconds)), calm);
        const Floats rate = all(-1) / hn::Max(seconds, all(kShortestTrailSeconds));
        store(calm, job.soft[Calm][row] + x);
        store(all(1) - exp(all(drawing.lastElapsed) * rate), job.soft[TrailGain][row] + x);
        store(exp(all(job.plan.motion.elapsed) * rate), job.soft[TrailKeep][row] + x);
    }
}

HWY_INLINE void addCurtain(const AmbientJob& job, Floats across, float worldAcross, Floats brightness, Floats reach,
                           Floats hue, Colour& light) {
    constexpr float kUnseenHeight = 7;
    const Floats height =
        hn::Max(hn::Min(across, all(1) - across), all(0)) * all(worldAcross) / hn::Max(reach, all(1e-3F));
    if (hn::AllTrue(kFloats, height > all(kUnseenHeight))) {
        return;
    }
    const Floats veil = exp(hn::Neg(height) * hn::MulAdd(height, all(0.22F), all(0.55F)));
    const Floats hem = exp(all(-5) * height);
    const Floats amount = all(job.plan.drawing.aurora) * brightness * hn::MulAdd(veil, all(0.95F), all(0.7F) * hem);
    addColourOf(job.tones, hn::MulAdd(hn::Min(height, all(3)), all(0.17F), hue), all(0), amount, light);
}

/// On each axis, only the curtain of the nearer wall reaches this far.
void addAurora(const AmbientJob& job, int row, float down) {
    const auto& [brightness, reach, hue] = job.curtains;
    const glm::vec2 world = job.plan.motion.worldSize;
    const int end = down < 0.5F ? Top : Bottom;
    for (int x = 0; x < job.halos.size().x; x += kLanes) {
        const Floats across = positionOf(counting(x), job.plan.drawing.blockSize, job.plan.drawing.size.x);
        const Mask left = across < all(0.5F);
        Colour light = loadLight(job.soft, row, x);
        addCurtain(job, across, world.x, hn::IfThenElse(left, all(brightness[Left][row]), all(brightness[Right][row])),
                   hn::IfThenElse(left, all(reach[Left][row]), all(reach[Right][row])),
                   hn::IfThenElse(left, all(hue[Left][row]), all(hue[Right][row])), light);
        addCurtain(job, all(down), world.y, load(brightness[end] + x), load(reach[end] + x), load(hue[end] + x), light);
        storeLight(light, job.soft, row, x);
    }
}

/// What glows near a solid lights its outline, and casts no light into it.
void addSolid(const AmbientJob& job, int row, float down) {
    const layout::Drawing drawing = job.plan.drawing;
    const bool glows = drawing.aurora > 0;
    const glm::vec3 fill = drawing.solidLight * (0.25F + 0.75F * job.tones.colourOf(0.3F));
    const Floats blocksPerShortSide = all(drawing.pixelScale * 1080 / static_cast<float>(drawing.blockSize));
    const float texel = down * static_cast<float>(job.regions[0].size().y) - 0.5F;
    for (int x = 0; x < job.halos.size().x; x += kLanes) {
        const Floats depth = load(job.depths[row] + x);
        Colour light = loadLight(job.soft, row, x);
        if (glows) {
            const Colour glow{load({job.regions[0], texel}, x), load({job.regions[1], texel}, x),
                              load({job.regions[2], texel}, x)};
            const Floats veil = exp(hn::Max(depth, all(0)) * all(-1 / OUTLINE_REACH));
            const Floats amount = all(drawing.aurora) * veil * hn::MulAdd(veil * veil, veil * all(1.5F), all(1.5F)) /
                                  hn::Sqrt(hn::MulAdd(glow.red + glow.green + glow.blue, all(0.33F), all(0.25F)));
            light = {hn::MulAdd(glow.red, amount, light.red), hn::MulAdd(glow.green, amount, light.green),
                     hn::MulAdd(glow.blue, amount, light.blue)};
        }
        const Floats inside = clamp(hn::NegMulAdd(depth, blocksPerShortSide, all(0.5F)), all(0), all(1));
        const Floats shade = exp(hn::Min(depth, all(0)) * all(1 / FILL_REACH));
        const Floats cubed = shade * shade * shade;
        const Floats rim = hn::MulAdd(cubed + cubed, cubed, shade);
        storeLight({mix(light.red, all(fill.r) * rim, inside), mix(light.green, all(fill.g) * rim, inside),
                    mix(light.blue, all(fill.b) * rim, inside)},
                   job.soft, row, x);
        for (const Soft channel : {HazeDensity, HazeFlux}) {
            store(mix(load(job.soft[channel][row] + x), all(0), inside), job.soft[channel][row] + x);
        }
    }
}

/// Comes at once and goes slowly, so that drumming fingers do not flash.
void addHalos(const AmbientJob& job, int row, float down) {
    const layout::Motion& motion = job.plan.motion;
    const layout::Drawing drawing = job.plan.drawing;
    float* halos = job.halos[row];
    for (int x = 0; x < job.halos.size().x; x += kLanes) {
        const Floats across = positionOf(counting(x), drawing.blockSize, drawing.size.x) * all(motion.worldSize.x);
        Floats nearest = all(0);
        for (const glm::vec4& ring : std::span(motion.halos, motion.haloCount)) {
            Floats gap = lengthSquared(all(ring.x) - across, all(ring.y - down * motion.worldSize.y));
            if (ring.z > 0) {
                gap = hn::MulSub(gap, hn::ApproximateReciprocalSqrt(gap + all(1e-8F)), all(ring.z));
                gap = all(9) * gap * gap;
            }
            const Floats spread = hn::MulAdd(gap, all(1 / (0.06F * 0.06F)), all(1));
            nearest = hn::Max(nearest, all(ring.w) * hn::ApproximateReciprocal(spread * spread));
        }
        const Floats kept =
            exp(all(-drawing.lastElapsed) / hn::MulAdd(load(job.soft[Calm][row] + x), all(0.3F), all(0.22F)));
        const Floats halo =
            hn::Max(nearest - all(0.004F), hn::Max(hn::MulAdd(load(halos + x), kept, all(-1e-4F)), all(0)));
        store(halo, halos + x);
        Colour light = loadLight(job.soft, row, x);
        addColourOf(job.tones, hn::MulAdd(halo, all(0.45F), all(0.4F)), all(0.2F) * halo,
                    all(0.75F * drawing.halo) * halo, light);
        storeLight(light, job.soft, row, x);
    }
}

void ambient(const AmbientJob& job, int row) {
    const Look& look = job.plan.input.look;
    const layout::Drawing& drawing = job.plan.drawing;
    const int width = job.halos.size().x;
    const float down = hn::GetLane(positionOf(word(row), drawing.blockSize, drawing.size.y));
    if (look.smooth > 0) {
        addHaze(drawing, job.density, row, job.soft[HazeDensity]);
        addHaze(drawing, job.flux, row, job.soft[HazeFlux]);
    }
    if (look.needsRegions()) {
        addRegions(job, row, down);
    } else {
        for (const Soft channel : {ClearRed, ClearGreen, ClearBlue, Calm}) {
            std::fill_n(job.soft[channel][row], layout::roundUp(width, kLanes), 0.0F);
        }
    }
    if (look.aurora > 0) {
        addAurora(job, row, down);
    }
    if (look.hasSolid) {
        addSolid(job, row, down);
    }
    if (look.halo > 0) {
        addHalos(job, row, down);
    }
    for (int x = 0; x < width && look.addsLight(); x += kLanes) {
        const Colour light = loadLight(job.soft, row, x);
        const Floats blue = hn::Max(light.blue, hn::Min(light.red, all(0.012F)));
        const Floats absorption = all(-1.15F);
        storeLight({exp(absorption * light.red), exp(absorption * light.green), exp(absorption * blue)}, job.soft, row,
                   x);
    }
    for (Plane<float>& channel : job.soft) {
        channel.extend(row);
    }
}
