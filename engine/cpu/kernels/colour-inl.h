struct Colour {
    Floats red, green, blue;
};

HWY_INLINE Floats meanHue(Floats density, Floats flux) {
    return flux / hn::Max(density, all(1e-6F));
}

/// From 0 to 255.
HWY_INLINE Colour channelsOf(Words pixel) {
    return {toFloats(hn::ShiftRight<16>(pixel) & word(255)), toFloats(hn::ShiftRight<8>(pixel) & word(255)),
            toFloats(pixel & word(255))};
}

/// Multiplies each half of a word by the same half of `shares`, which counts in 65,536ths.
HWY_INLINE Words scaleHalves(Words halves, Words shares) {
#if HWY_TARGET == HWY_SCALAR
    const Words low = word(0xffff);
    return hn::AndNot(low, hn::ShiftRight<16>(halves) * hn::ShiftRight<16>(shares)) |
           hn::ShiftRight<16>((halves & low) * (shares & low));
#else
    const hn::ScalableTag<std::uint16_t> kHalves;
    return hn::BitCast(kWords, hn::MulHigh(hn::BitCast(kHalves, halves), hn::BitCast(kHalves, shares)));
#endif
}

/// For values from 1 up: exact at each power of 2, and within a thousandth in between.
HWY_INLINE Floats roughLog2(Floats value) {
    // Read as a number, a float's bits are its logarithm but for a hump in each octave.
    constexpr float kOctave = 1 << 23;
    const Words bits = hn::BitCast(kWords, value) - hn::BitCast(kWords, all(1));
    const Floats along = toFloats(bits & word((1U << 23U) - 1)) * all(1 / kOctave);
    const Floats hump = hn::NegMulAdd(along, along, along) * hn::NegMulAdd(along, all(0.1564F), all(0.4209F));
    return hn::MulAdd(toFloats(bits), all(1 / kOctave), hump);
}

/// The place in the tone table of a density and a hue of 0 to kTrailHue. `dither` is from Tones::ditherFrom, and hides
/// the table's steps.
HWY_INLINE Words toneOf(Floats exposure, Floats density, Floats hue, Words dither) {
    constexpr std::uint32_t kHueDither = (1U << kHueDitherBits) - 1;
    const Floats level = hn::Min(hn::MulAdd(density, exposure, all(Tones::kBlack)), all(Tones::kWhite));
    const Words dithered = bitsOf(hue + all(kRounder)) + (dither & word(kHueDither));
    constexpr int kRowShift = std::countr_zero(unsigned{Tones::kLevels}) - kHueDitherBits;
    return hn::ShiftLeft<kRowShift>(dithered & word(kTrailHueMask - kHueDither)) |
           hn::ShiftRight<Tones::kLevelShift>(bitsOf(level) + dither);
}

void findLuminance(const Tones& tones, float brightness, LightRow light, int count, float* to) {
    for (int x = 0; x < count; x += kLanes) {
        const Floats density = load(light.density + x);
        const Floats stops = roughLog2(hn::MulAdd(density, all(brightness), all(1)));
        const Words level = rounded(hn::Min(stops * all(1.0F * TONE_LEVELS / TONE_STOPS), all(TONE_LEVELS - 1)));
        const Words row = rounded(hn::Min(meanHue(density, load(light.flux + x)), all(1)) * all(TONE_SPEEDS - 1));
        store(lookUp(tones.luminances(), hn::BitCast(kInts, row * word(TONE_LEVELS) + level)), to + x);
    }
}

/// Adds that much of soft light of that hue, with `white` mixed in.
HWY_INLINE void addColourOf(const Tones& tones, Floats hue, Floats white, Floats amount, Colour& light) {
    const Words row = hn::Min(truncated(hue * all(TONE_SPEEDS - 1)), word(TONE_SPEEDS - 1));
    const Colour dim = channelsOf(hn::GatherIndex(kWords, tones.dimColours(), hn::BitCast(kInts, row)));
    const Colour pure = channelsOf(hn::GatherIndex(kWords, tones.pureColours(), hn::BitCast(kInts, row)));
    const Floats share = hn::Min(amount, all(1));
    const Colour colour{mix(dim.red, pure.red, share), mix(dim.green, pure.green, share),
                        mix(dim.blue, pure.blue, share)};
    light.red = hn::MulAdd(hn::MulAdd(colour.red, all(1.0F / 255), white), amount, light.red);
    light.green = hn::MulAdd(hn::MulAdd(colour.green, all(1.0F / 255), white), amount, light.green);
    light.blue = hn::MulAdd(hn::MulAdd(colour.blue, all(1.0F / 255), white), amount, light.blue);
}
