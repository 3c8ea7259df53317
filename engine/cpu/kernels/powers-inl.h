// Least-squares fits, good to a few millionths like a GPU's. Highway's exact functions take twice as long.

/// The polynomial with these factors, highest power first.
template <typename... Rest> HWY_INLINE Floats polynomial(Floats x, float highest, Rest... rest) {
    Floats sum = all(highest);
    ((sum = hn::MulAdd(sum, x, all(rest))), ...);
    return sum;
}

constexpr int kMantissaBits = 23;

/// For positive values.
HWY_INLINE Floats log2(Floats value) {
    const Ints bits = hn::BitCast(kInts, value);
    const Ints octave = hn::ShiftRight<kMantissaBits>(bits - hn::BitCast(kInts, all(std::numbers::sqrt2_v<float> / 2)));
    const Floats rest = hn::BitCast(kFloats, bits - hn::ShiftLeft<kMantissaBits>(octave)) - all(1);
    return hn::MulAdd(
        rest, polynomial(rest, -0.205298295F, 0.322085496F, -0.367703982F, 0.479324359F, -0.721122539F, 1.44271577F),
        hn::ConvertTo(kFloats, octave));
}

/// For powers from -125 to 127.
HWY_INLINE Floats exp2(Floats power) {
    // Added to this, a number is rounded to a whole one, which then stands in the lowest bits.
    const Floats rounder = all(1.5F * (1 << kMantissaBits));
    const Floats whole = power + rounder;
    const Floats rest = power - (whole - rounder);
    const Floats within = polynomial(rest, 0.00960039552F, 0.0559168938F, 0.240237185F, 0.693121995F, 1.0F);
    return hn::BitCast(kFloats, hn::BitCast(kWords, within) + hn::ShiftLeft<kMantissaBits>(hn::BitCast(kWords, whole)));
}

/// For any power up to 88.
HWY_INLINE Floats exp(Floats power) {
    return exp2(hn::Max(power * all(std::numbers::log2e_v<float>), all(-125)));
}

/// value^−0.5 in full precision, with neither a root nor a division: the processor's estimate, which may have as few as
/// 8 bits, corrected by the first terms of the series for (1 − error)^−0.5.
HWY_INLINE Floats inverseRoot(Floats value) {
    const Floats estimate = hn::ApproximateReciprocalSqrt(value);
    return estimate * polynomial(hn::NegMulAdd(value * estimate, estimate, all(1)), 0.375F, 0.5F, 1.0F);
}
