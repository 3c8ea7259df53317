// Turns one band of cells into pixels, a tile at a time. A tile is so narrow that all which its rows share stays in
// the first cache.

/// One row of one tile.
struct TileRow {
    int width; ///< A multiple of kMostLanes. What overhangs the picture falls into the planes' margins.
    const SoftRow* above;
    const SoftRow* below;
    float share; ///< Of the way from the row above to the one below.
    const std::uint32_t* cells;
    LightRow carried; ///< What has been emptied out of those cells; null if nothing has.
    std::uint32_t* trails;
    std::uint32_t* tones; ///< Their places in the table, and then their colours.
    std::uint32_t* pixels;
    const std::uint32_t* toneDither;
    const std::uint32_t* lightDither;
    const std::uint32_t* upcomingCells;
    std::ptrdiff_t toUpcoming; ///< From a pixel or a trail to one that is needed soon.
};

/// What is the same for every row.
struct Shading {
    explicit Shading(const ComposeJob& job)
        : look(job.plan.input.look), unitLight(job.grid.unitLight(kTrailHue)), brightness(job.plan.drawing.brightness),
          crispness(job.plan.drawing.crispness) {
        const layout::Drawing& drawing = job.plan.drawing;
        const float seconds = trailSecondsAt(drawing, 0);
        trailGain = 1 - remaining(drawing, seconds);
        trailKeep = std::exp(-job.plan.motion.elapsed / seconds);
        const float smoothing = std::max(drawing.smoothing, 1e-6F);
        const float lone = drawing.particlesPerCell * smoothing;
        inverseNoise = glm::vec2(drawing.particlesPerCell / 3.5F, 1) / smoothing;
        loneDoubt = {5 * lone, smoothing - 0.55F * lone};
        mostDoubt = std::max(smoothing - 0.2F * lone, 0.0F);
    }

    const Look& look;
    glm::vec2 unitLight;
    float brightness;
    float crispness;
    float trailGain, trailKeep;        ///< Where there is no flash guard.
    glm::vec2 inverseNoise, loneDoubt; ///< Each is the slope and the start of a line over the haze's density.
    float mostDoubt;
};

/// Flux and hue are in units of kTrailHue.
struct Light {
    Floats density, flux;
};

HWY_INLINE Floats hueOf(Light light) {
    return hn::Min(meanHue(light.density, light.flux), all(kTrailHue));
}

HWY_INLINE Floats softAt(std::array<float, kTileWidth> SoftRow::*channel, const TileRow& row, int x) {
    return mix(load(&(row.above->*channel)[x]), load(&(row.below->*channel)[x]), all(row.share));
}

HWY_INLINE Light readCells(const Shading& shading, const TileRow& row, int x) {
    const Words cell = load(row.cells + x);
    const Light light{toFloats(hn::ShiftRight<kUnitsShift>(cell)) * all(shading.unitLight.x),
                      toFloats(cell & word(kHueSumMask)) * all(shading.unitLight.y)};
    if (HWY_UNLIKELY(row.carried.density != nullptr)) {
        return {light.density + load(row.carried.density + x), light.flux + load(row.carried.flux + x)};
    }
    return light;
}

/// Density estimation: a pixel's own count is believed as far as enough particles fall there to make it more than
/// noise. A lone particle always keeps a point of its own.
HWY_INLINE Light soften(const Shading& shading, const TileRow& row, int x, Light sharp) {
    const Floats density = softAt(&SoftRow::hazeDensity, row, x);
    const Floats flux = softAt(&SoftRow::hazeFlux, row, x);
    // A picture at rest has none of that noise, and its type must be legible.
    const Floats counted = hn::MulAdd(hn::Max(density - all(CRISP_FROM), all(0)), all(shading.crispness), density);
    const Floats noise =
        hn::ApproximateReciprocal(hn::MulAdd(counted, all(shading.inverseNoise.x), all(shading.inverseNoise.y)));
    const Floats lone = hn::MulAdd(density, all(shading.loneDoubt.x), all(shading.loneDoubt.y));
    const Floats doubt = hn::Min(noise, clamp(lone, all(0), all(shading.mostDoubt)));
    return {mix(sharp.density, density, doubt), mix(sharp.flux, flux, doubt)};
}

HWY_INLINE Light withTrail(Words trail, Floats gain, Light now) {
    const Floats before = hn::BitCast(kFloats, trail & word(~kTrailHueMask));
    return {hn::MulAdd(gain, now.density, before),
            hn::MulAdd(gain, now.flux, before * toFloats(trail & word(kTrailHueMask)))};
}

HWY_INLINE Words trailOf(Floats density, Floats hue, Floats keep) {
    // A fade by a factor alone would never reach black.
    const Floats left = clamp(hn::MulAdd(density + all(0.004F), keep, all(-0.004F)), all(0), all(kMaxDensity));
    const Words upper = (bitsOf(left) + word(kTrailHueMask / 2)) & word(~kTrailHueMask);
    return upper | (bitsOf(hue + all(kRounder)) & word(kTrailHueMask));
}

/// Finds each pixel's place in the tone table. The trails are a running average over time.
/// It takes three loops, since the processor cannot overlap the turns of a longer one.
HWY_INLINE void findTones(const Shading shading, const TileRow row, bool smooth, bool trails, bool guard, bool glow) {
    alignas(64) std::array<float, kTileWidth> densities, fluxes;
    for (int x = 0; x < row.width; x += kLanes) {
        const Light sharp = readCells(shading, row, x);
        const Light light = smooth ? soften(shading, row, x, sharp) : sharp;
        store(light.density, &densities[x]);
        store(light.flux, &fluxes[x]);
    }
    for (int x = 0; x < row.width; x += kLanes) {
        Light light{load(&densities[x]), load(&fluxes[x])};
        if (trails) {
            hwy::Prefetch(row.trails + x + row.toUpcoming);
            light = withTrail(load(row.trails + x),
                              guard ? softAt(&SoftRow::trailGain, row, x) : all(shading.trailGain), light);
            store(light.density, &densities[x]);
        }
        store(hueOf(light), &fluxes[x]);
    }
    for (int x = 0; x < row.width; x += kLanes) {
        const Floats density = load(&densities[x]);
        const Floats hue = load(&fluxes[x]);
        if (trails) {
            store(trailOf(density, hue, guard ? softAt(&SoftRow::trailKeep, row, x) : all(shading.trailKeep)),
                  row.trails + x);
        }
        const Floats exposure = glow ? softAt(&SoftRow::exposure, row, x) : all(shading.brightness);
        store(toneOf(exposure, density, hue, load(row.toneDither + x)), row.tones + x);
        hwy::Prefetch(row.pixels + x + row.toUpcoming);
    }
}

/// The two commonest looks get a loop with no branches.
HWY_NOINLINE void findTones(const Shading& shading, const TileRow& row) {
    const Look& look = shading.look;
    if (look.smooth > 0 && look.flashGuard && look.glow > 0) {
        findTones(shading, row, true, true, true, true);
    } else if (!look.keepsTrails() && look.glow == 0) {
        findTones(shading, row, false, false, false, false);
    } else {
        findTones(shading, row, look.smooth > 0, look.keepsTrails(), look.flashGuard, look.glow > 0);
    }
}

/// Gives the ink among a row of tones its colours, and makes them all opaque. See engine/model/Tint.h.
HWY_NOINLINE void addTint(const layout::Drawing& drawing, const Raster<glm::u8vec4>& colours, glm::ivec2 first,
                          int width, std::uint32_t* tones) {
    const glm::vec2 texels = colours.size;
    const glm::vec2 step = texels * drawing.tintScale / glm::vec2(drawing.size);
    const glm::vec2 start = (glm::vec2(first) + 0.5F) * step + texels * drawing.tintOffset;
    const auto* row = reinterpret_cast<const std::uint32_t*>(&colours.clamped({0, static_cast<int>(start.y)}));
    const Words opaque = word(0xff000000U);
    for (int x = 0; x < width; x += kLanes) {
        const Words tone = load(tones + x);
        if (hn::AllTrue(kWords, (tone & opaque) == opaque)) {
            continue;
        }
        const Floats texel =
            clamp(hn::MulAdd(toFloats(counting(x)), all(step.x), all(start.x)), all(0), all(texels.x - 1));
        // A texel has red and blue the other way round.
        const Colour lacking = channelsOf(hn::Not(hn::GatherIndex(kWords, row, hn::BitCast(kInts, truncated(texel)))));
        const Floats share = toFloats(hn::ShiftRight<24>(hn::Not(tone))) * all(1.0F / (255 * 255));
        const auto tinted = [&](Floats light, Floats lack)
                                HWY_ATTR { return rounded(hn::NegMulAdd(light * share, lack, light)); };
        const Colour light = channelsOf(tone);
        store(opaque | hn::ShiftLeft<16>(tinted(light.red, lacking.blue)) |
                  hn::ShiftLeft<8>(tinted(light.green, lacking.green)) | tinted(light.blue, lacking.red),
              tones + x);
    }
}

/// A screen blend, which adds light without ever passing white. It works in 256ths of a level.
HWY_NOINLINE void addAmbient(const TileRow& shared) {
    const TileRow row = shared;
    const Words aboveShare = word(halvesShare(1 - row.share));
    const Words belowShare = word(halvesShare(row.share));
    const auto clearAt = [&](const std::uint32_t* above, const std::uint32_t* below) HWY_ATTR {
        return scaleHalves(load(above), aboveShare) + scaleHalves(load(below), belowShare);
    };
    for (int x = 0; x < row.width; x += kLanes) {
        const Words tone = load(row.tones + x);
        const Words dither = load(row.lightDither + x);
        const Words redBlue = dither + scaleHalves(hn::AndNot(hn::ShiftLeft<8>(tone), word(0xff00ff00U)),
                                                   clearAt(&row.above->clearRedBlue[x], &row.below->clearRedBlue[x]));
        const Words green = dither + scaleHalves(hn::AndNot(tone, word(0xff00U)),
                                                 clearAt(&row.above->clearGreen[x], &row.below->clearGreen[x]));
        store(hn::Not((hn::ShiftRight<8>(redBlue) & word(0xff00ffU)) | (green & word(0xff00U))), row.pixels + x);
    }
}

template <int BlockSize> void composeBand(const ComposeJob& job) {
    const glm::ivec2 size = job.plan.drawing.size;
    const Shading shading(job);
    const Look& look = shading.look;
    const bool hasSoftLight = look.needsSoftLight();
    const bool addsLight = look.addsLight();
    const Tint* tint = job.plan.input.tint();
    const bool anyCarried = job.grid.hasCarries(job.band);
    const int top = job.band * kBandRows;
    const int end = std::min(top + kBandRows, size.y);
    std::array<SoftRow, 2> softRows;
    alignas(64) std::array<float, kTileWidth> carriedDensity, carriedFlux;
    alignas(64) std::array<std::uint32_t, kTileWidth> tones;
    TileRow row{};
    row.tones = tones.data();
    for (int left = 0; left < size.x; left += kTileWidth) {
        row.width = std::min(kTileWidth, layout::roundUp(size.x - left, kMostLanes));
        // Rows of blocks are counted from the one that would lie above the picture.
        int ready = top / BlockSize;
        for (int y = top; y < end; ++y) {
            const int above = (y + BlockSize / 2) / BlockSize;
            for (; hasSoftLight && ready <= above + 1; ++ready) {
                spread<BlockSize>(job, ready - 1, left, row.width, softRows[ready % 2]);
            }
            row.above = &softRows[above % 2];
            row.below = &softRows[(above + 1) % 2];
            row.share = (static_cast<float>((y + BlockSize / 2) % BlockSize) + 0.5F) / BlockSize;
            row.cells = job.grid.cellsOf(y) + left;
            const LightRow carried{carriedDensity.data(), carriedFlux.data()};
            const bool carries = anyCarried && job.grid.readCarries({left, y}, kTileWidth, shading.unitLight, carried);
            row.carried = carries ? carried : LightRow{};
            row.trails = job.trails != nullptr ? job.trails + y * job.stride + left : nullptr;
            row.pixels = job.pixels + y * job.stride + left;
            const std::uint32_t shift = gravwall::scramble(y << 16U | left) % kDitherShifts * kMostLanes;
            row.toneDither = job.dither[0] + shift;
            row.lightDither = job.dither[1] + shift;
            // Two rows on, which after the last is in the next tile.
            const glm::ivec2 ahead =
                y + 2 < end ? glm::ivec2(0, 2) : glm::ivec2(kTileWidth, std::max(2 - kBandRows, top - y));
            row.upcomingCells = job.grid.cellsOf(y + ahead.y) + left + ahead.x;
            row.toUpcoming = ahead.y * job.stride + ahead.x;

            findTones(shading, row);
            std::uint32_t* colours = addsLight ? row.tones : row.pixels;
            lookUpAll(job.tones.pixels(), row.tones, row.width, colours, row.upcomingCells);
            if (tint != nullptr) {
                addTint(job.plan.drawing, tint->colours, {left, y}, row.width, colours);
            }
            if (addsLight) {
                addAmbient(row);
            }
        }
    }
}

void compose(const ComposeJob& job) {
    job.plan.drawing.blockSize == 4 ? composeBand<4>(job) : composeBand<8>(job);
}
