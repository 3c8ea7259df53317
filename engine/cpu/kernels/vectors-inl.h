// Short names for Highway's vectors, so that a kernel reads like its shader. Every lane has 32 bits.
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> kFloats;
constexpr hn::ScalableTag<std::int32_t> kInts;
constexpr hn::ScalableTag<std::uint32_t> kWords;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kFloats));
static_assert(kLanes <= kMostLanes);

using Floats = hn::Vec<hn::ScalableTag<float>>;
using Ints = hn::Vec<hn::ScalableTag<std::int32_t>>;
using Words = hn::Vec<hn::ScalableTag<std::uint32_t>>;
using Mask = hn::Mask<hn::ScalableTag<float>>;

struct Pair {
    Floats x, y;
};

HWY_INLINE Floats all(float value) {
    return hn::Set(kFloats, value);
}
HWY_INLINE Words word(std::uint32_t value) {
    return hn::Set(kWords, value);
}
HWY_INLINE Floats load(const float* from) {
    return hn::LoadU(kFloats, from);
}
HWY_INLINE Words load(const std::uint32_t* from) {
    return hn::LoadU(kWords, from);
}
HWY_INLINE void store(Floats value, float* to) {
    hn::StoreU(value, kFloats, to);
}
HWY_INLINE void store(Words value, std::uint32_t* to) {
    hn::StoreU(value, kWords, to);
}

HWY_INLINE Floats lookUp(const float* table, Ints at) {
    return hn::GatherIndex(kFloats, table, at);
}

/// four[at], for vectors of four lanes or more. On AVX2 this is several times as quick as a shuffle across a vector.
template <typename T> HWY_INLINE auto amongFour(const T* four, Words at) {
    const hn::ScalableTag<T> tag;
    const Words bytes = at * word(0x04040404) + word(0x03020100);
    return hn::BitCast(tag, hn::TableLookupBytes(hn::BitCast(kWords, hn::LoadDup128(tag, four)), bytes));
}

/// to[i] = table[indices[i]], for a multiple of 16, and `to` may be `indices`. Plain loads are quicker than a vector
/// gather on most processors, and quicker still if indices and results go two at a time.
HWY_INLINE void lookUpAll(const std::uint32_t* table, const std::uint32_t* indices, int count, std::uint32_t* to,
                          const std::uint32_t* upcoming) {
    for (int i = 0; i < count; i += kMostLanes) {
        hwy::Prefetch(upcoming + i);
#pragma GCC unroll 8
        for (int lane = 0; lane < kMostLanes; lane += 2) {
            std::uint64_t pair = 0;
            std::memcpy(&pair, indices + i + lane, sizeof pair);
            pair = std::uint64_t{table[pair >> 32U]} << 32U | table[static_cast<std::uint32_t>(pair)];
            std::memcpy(to + i + lane, &pair, sizeof pair);
        }
    }
}

/// Asks for values that will be needed soon.
template <typename T> HWY_INLINE void prefetch(const T* first, int count) {
    constexpr int kCacheLine = 64;
    for (int at = 0; at < count * static_cast<int>(sizeof(T)); at += kCacheLine) {
        hwy::Prefetch(reinterpret_cast<const char*>(first) + at);
    }
}

/// first, first + 1, and so on.
HWY_INLINE Words counting(std::uint32_t first) {
    return hn::Iota(kWords, 0) + word(first);
}

// These two are for values from 0 to 2³¹.
HWY_INLINE Floats toFloats(Words value) {
    return hn::ConvertTo(kFloats, hn::BitCast(kInts, value));
}
HWY_INLINE Words truncated(Floats value) {
    return hn::BitCast(kWords, hn::ConvertTo(kInts, value));
}

/// Added to a number from 0 to 2²³, this rounds it to a whole one, which then stands in the float's lowest bits.
/// That is one operation where `truncated` takes four.
constexpr float kRounder = 1 << 23;

HWY_INLINE Words bitsOf(Floats value) {
    return hn::BitCast(kWords, value);
}

HWY_INLINE Words rounded(Floats value) {
    return bitsOf(value + all(kRounder)) - bitsOf(all(kRounder));
}

HWY_INLINE Floats clamp(Floats value, Floats low, Floats high) {
    return hn::Min(hn::Max(value, low), high);
}
HWY_INLINE Floats mix(Floats from, Floats to, Floats share) {
    return hn::MulAdd(to - from, share, from);
}
HWY_INLINE Floats fract(Floats value) {
    return value - hn::Floor(value);
}
HWY_INLINE Floats lengthSquared(Floats x, Floats y) {
    return hn::MulAdd(x, x, y * y);
}
HWY_INLINE Floats dot(Pair first, Pair second) {
    return hn::MulAdd(first.x, second.x, first.y * second.y);
}
/// `first` in the lanes of the mask, and `second` in the others.
HWY_INLINE Pair choose(Mask mask, Pair first, Pair second) {
    return {hn::IfThenElse(mask, first.x, second.x), hn::IfThenElse(mask, first.y, second.y)};
}
