// All soft light, for one row of blocks. Each part adds to the row's three channels of colour.

/// A row's red, green and blue.
struct ColourRow {
    float *red, *green, *blue;
};

HWY_INLINE Colour load(ColourRow row, int x) {
    return {load(row.red + x), load(row.green + x), load(row.blue + x)};
}

HWY_INLINE void store(Colour light, ColourRow row, int x) {
    store(light.red, row.red + x);
    store(light.green, row.green + x);
    store(light.blue, row.blue + x);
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
void addHaze(const layout::Drawing& drawing, const Plane<float>& blocks, int row, float scale, Plane<float>& haze) {
    const float spacing = 1 / std::sqrt(drawing.particlesPerCell) / static_cast<float>(drawing.blockSize);
    const Floats side = all(0.5F * 0.75F * std::clamp(spacing, 0.4F, 1.1F));
    const float* above = blocks.clamped(row - 1);
    const float* here = blocks[row];
    const float* below = blocks.clamped(row + 1);
    float* to = haze[row];
    for (int x = 0; x < blocks.size().x; x += kLanes) {
        const Floats middle = blurAcross(here + x, side);
        const Floats beside = blurAcross(above + x, side) + blurAcross(below + x, side);
        store(hn::MulAdd(beside - middle - middle, side, middle) * all(scale), to + x);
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
void addRegions(const AmbientJob& job, int row, float down, ColourRow lights) {
    const layout::Drawing drawing = job.plan.drawing;
    const float texel = down * static_cast<float>(job.regions[0].size().y) - 0.5F;
    const std::array<BetweenRows, 4> regions{
        {{job.regions[0], texel}, {job.regions[1], texel}, {job.regions[2], texel}, {job.regions[3], texel}}};
    const Floats wanted = all(layout::kGlareFrom + std::log2(std::max(drawing.brightness, 1.0F)));
    for (int x = 0; x < job.halos.size().x; x += kLanes) {
        const Colour glow{load(regions[0], x), load(regions[1], x), load(regions[2], x)};
        const Floats calm = hn::Min(all(2.5F) * load(regions[3], x), all(1));
        const Floats glare = hn::Max(hn::Max(hn::Max(glow.red, glow.green), glow.blue) - wanted, all(0));
        const Floats dimming = exp2(glare * all(-layout::kGlareStops * std::min(drawing.glow, 1.0F)));
        const Floats stops = roughLog2(load(job.soft.hazeDensity[row] + x) + all(1));
        const Floats detail =
            clamp(stops - hn::MulAdd(glare, all(1.4F), all(2)), all(-layout::kMostDetail), all(layout::kMostDetail));
        const Floats contrast = all(layout::kGlareContrast * drawing.smoothing * std::min(drawing.glow, 1.0F)) *
                                hn::Min(glare, all(1) - calm);
        store(dimming * dimming * all(drawing.brightness) * exp2(detail * contrast), job.soft.exposure[row] + x);
        const Floats amount = all(0.34F * drawing.glow) * dimming /
                              hn::Sqrt(hn::MulAdd(glow.red + glow.green + glow.blue, all(0.33F), all(0.25F)));
        store({glow.red * amount, glow.green * amount, glow.blue * amount}, lights, x);

        const Floats seconds =
            mix(all(drawing.trailSeconds), all(std::max(drawing.trailSeconds, layout::kCalmTrailSeconds)), calm);
        const Floats rate = all(-1) / hn::Max(seconds, all(layout::kShortestTrailSeconds));
        store(calm, job.soft.calm[row] + x);
        store(all(1) - exp(all(drawing.lastElapsed) * rate), job.soft.trailGain[row] + x);
        store(exp(all(job.plan.motion.elapsed) * rate), job.soft.trailKeep[row] + x);
    }
}

HWY_INLINE void addCurtain(const AmbientJob& job, Floats across, float worldAcross, Floats brightness, Floats reach,
                           Floats hue, Colour& light) {
    constexpr float kUnseenHeight = 5;
    const Floats height =
        hn::Max(hn::Min(across, all(1) - across), all(0)) * all(worldAcross) / hn::Max(reach, all(1e-3F));
    if (hn::AllFalse(kFloats, hn::And(height<all(kUnseenHeight), brightness> all(0)))) {
        return;
    }
    const Floats veil = exp(hn::Neg(height) * hn::MulAdd(height, all(0.22F), all(0.55F)));
    const Floats hem = exp(all(-5) * height);
    const Floats amount = all(job.plan.drawing.aurora) * brightness * hn::MulAdd(veil, all(0.95F), all(0.7F) * hem);
    addColourOf(job.tones, hn::MulAdd(hn::Min(height, all(3)), all(curtainHueSlope(job.plan.drawing)), hue), all(0),
                amount, light);
}

/// On each axis, only the curtain of the nearer wall reaches this far.
void addAurora(const AmbientJob& job, int row, float down, ColourRow lights) {
    const auto& [brightness, reach, hue] = job.curtains;
    const glm::vec2 world = job.plan.motion.worldSize;
    const int end = down < 0.5F ? Top : Bottom;
    for (int x = 0; x < job.halos.size().x; x += kLanes) {
        const Floats across = positionOf(counting(x), job.plan.drawing.blockSize, job.plan.drawing.size.x);
        const Mask left = across < all(0.5F);
        Colour light = load(lights, x);
        addCurtain(job, across, world.x, hn::IfThenElse(left, all(brightness[Left][row]), all(brightness[Right][row])),
                   hn::IfThenElse(left, all(reach[Left][row]), all(reach[Right][row])),
                   hn::IfThenElse(left, all(hue[Left][row]), all(hue[Right][row])), light);
        addCurtain(job, all(down), world.y, load(brightness[end] + x), load(reach[end] + x), load(hue[end] + x), light);
        store(light, lights, x);
    }
}

/// What glows near a solid lights its outline, and casts no light into it.
void addSolid(const AmbientJob& job, int row, float down, ColourRow lights) {
    const layout::Drawing drawing = job.plan.drawing;
    const bool glows = drawing.aurora > 0;
    const glm::vec3 fill = drawing.solidLight * (0.25F + 0.75F * job.tones.colourOf(0.3F, 1));
    const Floats blocksPerShortSide = all(drawing.pixelScale * 1080 / static_cast<float>(drawing.blockSize));
    const float texel = down * static_cast<float>(job.regions[0].size().y) - 0.5F;
    for (int x = 0; x < job.halos.size().x; x += kLanes) {
        const Floats depth = load(job.depths[row] + x);
        Colour light = load(lights, x);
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
        store({mix(light.red, all(fill.r) * rim, inside), mix(light.green, all(fill.g) * rim, inside),
               mix(light.blue, all(fill.b) * rim, inside)},
              lights, x);
        for (float* haze : {job.soft.hazeDensity[row], job.soft.hazeFlux[row]}) {
            store(mix(load(haze + x), all(0), inside), haze + x);
        }
    }
}

/// In short sides.
HWY_INLINE float blockWidthOf(const FramePlan& plan) {
    return plan.motion.worldSize.x * static_cast<float>(plan.drawing.blockSize) /
           static_cast<float>(plan.drawing.size.x);
}

/// A halo's light falls to a quarter in this many short sides, and less of it than kFaintestHalo is none.
constexpr float kHaloWidth = 0.06F;
constexpr float kFaintestHalo = 0.004F;

/// Raises a row of halos to the light of one ring, as far along the row as that reaches, and leans them to its hue.
HWY_INLINE void addRing(const FramePlan& plan, const layout::Halo ring, float down, int width, float* halos,
                        float* hues) {
    const float rise = ring.centre.y - down * plan.motion.worldSize.y;
    const float reach = ring.radius + kHaloWidth * std::sqrt(std::sqrt(std::max(ring.light, 0.0F) / kFaintestHalo));
    if (std::abs(rise) >= reach) {
        return;
    }
    const float blockWidth = blockWidthOf(plan);
    const float turning = plan.motion.elapsed / layout::kHaloHueSeconds;
    const glm::ivec2 ends(
        glm::clamp(glm::vec2(ring.centre.x - reach, ring.centre.x + reach) / blockWidth, 0.0F, width - 1.0F));
    for (int x = ends.x / kLanes * kLanes; x <= ends.y; x += kLanes) {
        Floats gap = lengthSquared(hn::MulSub(toFloats(counting(x)) + all(0.5F), all(blockWidth), all(ring.centre.x)),
                                   all(rise));
        if (ring.radius > 0) {
            gap = hn::MulSub(gap, hn::ApproximateReciprocalSqrt(gap + all(1e-8F)), all(ring.radius));
            gap = all(9) * gap * gap;
        }
        const Floats spread = hn::MulAdd(gap, all(1 / (kHaloWidth * kHaloWidth)), all(1));
        const Floats light =
            hn::MulSub(all(ring.light), hn::ApproximateReciprocal(spread * spread), all(kFaintestHalo));
        const Floats before = load(halos + x);
        const Floats claim = hn::Max(light, all(0)) * hn::Max(light, all(0)) * all(turning);
        const Floats share = claim / hn::MulAdd(before, before, claim + all(1e-12F));
        store(mix(load(hues + x), all(ring.hue), share), hues + x);
        store(hn::Max(before, light), halos + x);
    }
}

/// Comes at once and goes slowly, so that drumming fingers do not flash.
HWY_NOINLINE void addHalos(const AmbientJob& job, int row, float down, ColourRow lights) {
    const layout::Motion& motion = job.plan.motion;
    const layout::Drawing drawing = job.plan.drawing;
    const int width = job.halos.size().x;
    float* halos = job.halos[row];
    const float* calms = job.soft.calm[row];
    for (int x = 0; x < width; x += kLanes) {
        if (hn::AllFalse(kFloats, load(halos + x) > all(0))) {
            continue;
        }
        const Floats kept = exp(all(-drawing.lastElapsed) /
                                hn::MulAdd(load(calms + x), all(layout::kCalmHaloSeconds), all(layout::kHaloSeconds)));
        store(hn::Max(hn::MulAdd(load(halos + x), kept, all(-1e-4F)), all(0)), halos + x);
    }
    for (const layout::Halo& ring : std::span(motion.halos, motion.haloCount)) {
        addRing(job.plan, ring, down, width, halos, job.haloHues[row]);
    }
    for (int x = 0; x < width; x += kLanes) {
        const Floats halo = load(halos + x);
        if (!hn::AllFalse(kFloats, halo > all(0))) {
            const Floats hue = drawing.byHand > 0 ? hn::MulAdd(load(job.haloHues[row] + x), all(1 - drawing.inkHues),
                                                               all(drawing.inkHues))
                                                  : hn::MulAdd(halo, all(layout::kHaloHeat), all(layout::kHaloHue));
            Colour light = load(lights, x);
            addColourOf(job.tones, hue, all(0.2F) * halo, all(0.75F * drawing.halo) * halo, light);
            store(light, lights, x);
        }
    }
}

/// Adds the dials that cross a row. They leave no afterglow, so that they stay sharp round a moving hand.
HWY_NOINLINE void addDials(const AmbientJob& job, float down, ColourRow lights) {
    const layout::Motion& motion = job.plan.motion;
    const layout::Drawing& drawing = job.plan.drawing;
    const float blockWidth = blockWidthOf(job.plan);
    const auto width = static_cast<float>(job.halos.size().x);
    const float reach = layout::kDialRadius + layout::dialWidth(drawing);
    for (const layout::Halo& halo : std::span(motion.halos, motion.haloCount)) {
        const float below = down * motion.worldSize.y - halo.centre.y;
        if (halo.dialLight == 0 || std::abs(below) >= reach) {
            continue;
        }
        const glm::vec3 colour =
            drawing.halo * (job.tones.colourOf(layout::hueAfterInk(drawing, 1, halo.hue), 1) + layout::kDialWhite);
        // The row meets the ring between these two distances from its centre, on each side.
        const auto asideAt = [below](float radius) {
            return std::sqrt(std::max(radius * radius - below * below, 0.0F));
        };
        const glm::vec2 band(asideAt(2 * layout::kDialRadius - reach), asideAt(reach));
        for (const glm::vec2 stretch : {glm::vec2(-band.y, -band.x), band}) {
            const glm::ivec2 ends(glm::clamp((halo.centre.x + stretch) / blockWidth + 0.5F, 0.0F, width));
            for (int x = ends.x; x < ends.y; ++x) {
                const glm::vec2 offset((static_cast<float>(x) + 0.5F) * blockWidth - halo.centre.x, below);
                const glm::vec3 light = colour * dialAt(drawing, halo, offset);
                lights.red[x] += light.r;
                lights.green[x] += light.g;
                lights.blue[x] += light.b;
            }
        }
    }
}

/// A sun lights few blocks, so they are done one at a time.
HWY_NOINLINE void addSuns(const AmbientJob& job, float down, ColourRow lights) {
    const layout::Motion& motion = job.plan.motion;
    const layout::Drawing& drawing = job.plan.drawing;
    const float blockWidth = blockWidthOf(job.plan);
    const float y = down * motion.worldSize.y;
    for (const glm::vec4& sun : std::span(motion.orbits.suns, motion.orbits.sunCount)) {
        const float reachSquared = std::pow(CORONA_REACH * sun.w, 2.0F) - std::pow(y - sun.y, 2.0F);
        const float reach = std::sqrt(std::max(reachSquared, 0.0F));
        const int end = std::min(static_cast<int>((sun.x + reach) / blockWidth) + 1, job.halos.size().x);
        for (int x = std::max(static_cast<int>((sun.x - reach) / blockWidth), 0); x < end; ++x) {
            const glm::vec3 light = layout::lightOfSun(drawing, sun, {(static_cast<float>(x) + 0.5F) * blockWidth, y});
            lights.red[x] += light.r;
            lights.green[x] += light.g;
            lights.blue[x] += light.b;
        }
    }
}

/// Stores the share of each channel that the light leaves dark.
HWY_NOINLINE void storeClear(ColourRow lights, int width, std::uint32_t* redBlue, std::uint32_t* green) {
    const auto clearOf = [](Floats light) HWY_ATTR {
        return bitsOf(hn::MulAdd(exp(all(-1.15F) * light), all(0xffff), all(kRounder))) & word(0xffff);
    };
    for (int x = 0; x < width; x += kLanes) {
        const Colour light = load(lights, x);
        // Or rounding would leave red alone where the light runs out, and WCAG counts even that.
        const Floats blue = hn::Max(light.blue, hn::Min(light.red, all(0.012F)));
        store(hn::ShiftLeft<16>(clearOf(light.red)) | clearOf(blue), redBlue + x);
        store(clearOf(light.green), green + x);
    }
}

void ambient(const AmbientJob& job, int row, Plane<float>& scratch) {
    const Look& look = job.plan.input.look;
    const layout::Drawing& drawing = job.plan.drawing;
    const int width = job.halos.size().x;
    const float down = hn::GetLane(positionOf(word(row), drawing.blockSize, drawing.size.y));
    const ColourRow lights{scratch[0], scratch[1], scratch[2]};
    SoftLight& soft = job.soft;
    if (look.smooth > 0) {
        addHaze(drawing, job.density, row, 1, soft.hazeDensity);
        addHaze(drawing, job.flux, row, kTrailHue, soft.hazeFlux);
    }
    if (look.needsRegions()) {
        addRegions(job, row, down, lights);
    } else {
        for (float* values : {lights.red, lights.green, lights.blue, soft.calm[row]}) {
            std::fill_n(values, layout::roundUp(width, kLanes), 0.0F);
        }
    }
    if (look.aurora > 0) {
        addAurora(job, row, down, lights);
    }
    if (look.hasSolid) {
        addSolid(job, row, down, lights);
    }
    if (look.halo > 0) {
        addHalos(job, row, down, lights);
        addDials(job, down, lights);
    }
    addSuns(job, down, lights);
    if (look.addsLight()) {
        storeClear(lights, width, soft.clearRedBlue[row], soft.clearGreen[row]);
    }
    for (Plane<float>* plane : {&soft.hazeDensity, &soft.hazeFlux, &soft.exposure, &soft.trailGain, &soft.trailKeep}) {
        plane->extend(row);
    }
    soft.clearRedBlue.extend(row);
    soft.clearGreen.extend(row);
}
