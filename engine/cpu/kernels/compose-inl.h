// Turns one row of light into pixels. Each part changes the row in place, and costs nothing when it is off.

/// Reads the soft light at each pixel of a row, as a GPU would sample it.
class SoftSampler {
public:
    explicit SoftSampler(const ComposeJob& job)
        : m_job(job), m_blockShift(std::countr_zero(static_cast<unsigned>(job.plan.drawing.blockSize))) {
        const int size = job.plan.drawing.blockSize;
        for (int x = 0; x < kMostLanes; ++x) {
            m_lanes[x] = blockAt(x) - blockAt(x / kLanes * kLanes);
            m_shares[x] = (static_cast<float>((x + size / 2) % size) + 0.5F) / static_cast<float>(size);
        }
    }

    /// Each block's value at the height of this row, and the rise from it to the next block.
    struct Channel {
        const float* values;
        const float* rises;
    };

    [[nodiscard]] Channel prepare(Soft channel) const {
        const Plane<float>& blocks = m_job.soft[channel];
        const BetweenRows rows(blocks,
                               (static_cast<float>(m_job.y) + 0.5F) / static_cast<float>(1 << m_blockShift) - 0.5F);
        float* values = m_job.scratch[2 * static_cast<int>(channel)];
        float* rises = m_job.scratch[2 * static_cast<int>(channel) + 1];
        for (int x = 0; x <= blocks.size().x; x += kLanes) {
            const Floats value = load(rows, x - 1);
            store(value, values + x);
            store(load(rows, x) - value, rises + x);
        }
        return {values, rises};
    }

    /// The value of the block whose middle is left of each pixel.
    [[nodiscard]] HWY_INLINE Floats stepped(const float* row, int x) const {
        const Ints lanes = hn::LoadU(kInts, &m_lanes[x & (kMostLanes - 1)]);
        return hn::TableLookupLanes(load(row + blockAt(x)), hn::IndicesFromVec(kFloats, lanes));
    }

    [[nodiscard]] HWY_INLINE Floats at(Channel channel, int x) const {
        return hn::MulAdd(stepped(channel.rises, x), load(&m_shares[x & (kMostLanes - 1)]), stepped(channel.values, x));
    }

private:
    [[nodiscard]] HWY_INLINE int blockAt(int x) const { return (x + (1 << m_blockShift) / 2) >> m_blockShift; }

    const ComposeJob& m_job;
    int m_blockShift;
    std::array<std::int32_t, kMostLanes> m_lanes{};
    std::array<float, kMostLanes> m_shares{};
};

/// Density estimation: a pixel's own count is believed as far as enough particles fall there to make it more than
/// noise.
HWY_NOINLINE void soften(const ComposeJob& job) {
    const layout::Drawing drawing = job.plan.drawing;
    const LightRow light = job.light;
    const SoftSampler sampler(job);
    const SoftSampler::Channel hazeDensity = sampler.prepare(HazeDensity);
    const SoftSampler::Channel hazeFlux = sampler.prepare(HazeFlux);
    for (int x = 0; x < drawing.size.x; x += kLanes) {
        const Floats density = sampler.at(hazeDensity, x);
        // A picture at rest has none of that noise, and its type must be legible.
        const Floats counted = hn::MulAdd(hn::Max(density - all(CRISP_FROM), all(0)), all(drawing.crispness), density);
        const Floats noise =
            hn::ApproximateReciprocal(hn::MulAdd(counted, all(drawing.particlesPerCell / 3.5F), all(1)));
        const Floats least =
            hn::Max(hn::NegMulAdd(density, all(5), all(0.55F)), all(0.2F)) * all(drawing.particlesPerCell);
        const Floats doubt = hn::Min(noise, all(1) - hn::Min(least, all(1))) * all(drawing.smoothing);
        store(mix(load(light.density + x), density, doubt), light.density + x);
        store(mix(load(light.flux + x), sampler.at(hazeFlux, x), doubt), light.flux + x);
    }
}

/// A running average over time. It leaves the hue in place of the flux.
template <bool Guard> HWY_NOINLINE void addTrails(const ComposeJob& job) {
    const layout::Drawing drawing = job.plan.drawing;
    const LightRow light = job.light;
    std::uint32_t* trails = job.trails;
    const SoftSampler sampler(job);
    const float* gains = Guard ? sampler.prepare(TrailGain).values : nullptr;
    const float* keeps = Guard ? sampler.prepare(TrailKeep).values : nullptr;
    const Floats usualGain = all(1 - remaining(drawing, trailSecondsAt(drawing, 0)));
    const Floats usualKeep = all(std::exp(-job.plan.motion.elapsed / trailSecondsAt(drawing, 0)));
    for (int x = 0; x < drawing.size.x; x += kLanes) {
        const Floats gain = Guard ? sampler.stepped(gains, x) : usualGain;
        const Floats keep = Guard ? sampler.stepped(keeps, x) : usualKeep;
        const Words trail = load(trails + x);
        const Floats before = hn::BitCast(kFloats, trail & word(~kTrailHueMask));
        const Floats hueBefore = toFloats(trail & word(kTrailHueMask)) * all(1.0F / kTrailHueMask);
        const Floats density = hn::MulAdd(gain, load(light.density + x), before);
        const Floats hue =
            hn::Min(meanHue(density, hn::MulAdd(gain, load(light.flux + x), before * hueBefore)), all(1));
        store(density, light.density + x);
        store(hue, light.flux + x);

        // A fade by a factor alone would never reach black.
        const Floats left = clamp(hn::MulAdd(density + all(0.004F), keep, all(-0.004F)), all(0), all(kMaxDensity));
        const Words rounded = (hn::BitCast(kWords, left) + word(kTrailHueMask / 2)) & word(~kTrailHueMask);
        store(rounded | truncated(hn::MulAdd(hue, all(kTrailHueMask), all(0.5F))), trails + x);
    }
}

template <bool HasHues, bool Glow> HWY_NOINLINE void lookUpTones(const ComposeJob& job) {
    const layout::Drawing drawing = job.plan.drawing;
    const LightRow light = job.light;
    const std::uint32_t* tones = job.tones.pixels();
    const float* dither = job.dither;
    std::uint32_t* pixels = job.pixels;
    const std::array<const std::uint32_t*, 3> upcoming = job.upcoming;
    const SoftSampler sampler(job);
    const SoftSampler::Channel exposure = Glow ? sampler.prepare(Exposure) : SoftSampler::Channel{};
    for (int x = 0; x < drawing.size.x; x += kLanes) {
        if constexpr (HasHues) {
            // This loop waits for the table and not for memory, so it has time to fetch for the others.
            for (const std::uint32_t* row : upcoming) {
                hwy::Prefetch(row + x);
            }
        }
        const Floats density = load(light.density + x);
        const Floats hue = HasHues ? load(light.flux + x) : meanHue(density, load(light.flux + x));
        const Floats exposed = Glow ? density * sampler.at(exposure, x) : density;
        store(hn::GatherIndex(kWords, tones, toneOf(drawing.brightness, exposed, hue, load(dither + x))), pixels + x);
    }
}

/// A screen blend, which adds light without ever passing white.
HWY_NOINLINE void addAmbient(const ComposeJob& job) {
    const int width = job.plan.drawing.size.x;
    const SoftSampler sampler(job);
    const SoftSampler::Channel red = sampler.prepare(ClearRed);
    const SoftSampler::Channel green = sampler.prepare(ClearGreen);
    const SoftSampler::Channel blue = sampler.prepare(ClearBlue);
    const float* dither = job.dither + width;
    std::uint32_t* pixels = job.pixels;
    for (int x = 0; x < width; x += kLanes) {
        const Colour dark = channelsOf(hn::Not(load(pixels + x)));
        const Floats white = all(255) + load(dither + x);
        store(pixelOf({hn::NegMulAdd(dark.red, sampler.at(red, x), white),
                       hn::NegMulAdd(dark.green, sampler.at(green, x), white),
                       hn::NegMulAdd(dark.blue, sampler.at(blue, x), white)}),
              pixels + x);
    }
}

void compose(const ComposeJob& job) {
    const Look& look = job.plan.input.look;
    if (look.smooth > 0) {
        soften(job);
    }
    if (look.keepsTrails()) {
        look.flashGuard ? addTrails<true>(job) : addTrails<false>(job);
        look.glow > 0 ? lookUpTones<true, true>(job) : lookUpTones<true, false>(job);
    } else {
        look.glow > 0 ? lookUpTones<false, true>(job) : lookUpTones<false, false>(job);
    }
    if (look.addsLight()) {
        addAmbient(job);
    }
}
