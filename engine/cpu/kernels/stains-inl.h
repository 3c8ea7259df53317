// While a group is stepped, each stain is out of its velocity and in one word: its freshness above its hue.

HWY_INLINE void takeStains(std::uint32_t mask, Group& HWY_RESTRICT group, std::uint32_t* HWY_RESTRICT stains) {
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Words across = bitsOf(load(&group.vx[i]));
        const Words down = bitsOf(load(&group.vy[i]));
        store((across & word(mask)) | hn::ShiftLeft<STAIN_BITS>(down & word(mask)), stains + i);
        store(hn::BitCast(kFloats, across & word(~mask)), &group.vx[i]);
        store(hn::BitCast(kFloats, down & word(~mask)), &group.vy[i]);
    }
}

/// A tie rounds to even. Any other rule would act as a drag.
HWY_INLINE Floats withStain(Floats velocity, Words part) {
    const Words bits = bitsOf(velocity);
    const Words rounded = bits + word(STAIN_MASK / 2) + (hn::ShiftRight<STAIN_BITS>(bits) & word(1));
    return hn::BitCast(kFloats, (rounded & word(~STAIN_MASK)) | part);
}

/// Gives some particles the hue of the nearest dye, and lets the stains of the others fade.
HWY_NOINLINE void dye(const FramePlan& plan, float seconds, const Group& HWY_RESTRICT group,
                      const std::uint32_t* HWY_RESTRICT identities, std::uint32_t* HWY_RESTRICT stains) {
    const layout::Motion& motion = plan.motion;
    // The dye's hue takes the place of the lowest bits of its distance, which is squared and in reaches.
    alignas(64) std::array<std::uint32_t, Group::kSize> nearest;
    nearest.fill(std::bit_cast<std::uint32_t>(1.0F));
    for (const glm::vec4 source : std::span(motion.dyes, motion.dyeCount)) {
        const glm::vec2 scale = motion.worldSize * source.z;
        const glm::vec2 centre = glm::vec2(source) * source.z;
        const Words hue = word(static_cast<std::uint32_t>(source.w));
        for (int i = 0; i < Group::kSize; i += kLanes) {
            const Floats squared = lengthSquared(hn::MulSub(load(&group.x[i]), all(scale.x), all(centre.x)),
                                                 hn::MulSub(load(&group.y[i]), all(scale.y), all(centre.y)));
            store(hn::Min(load(&nearest[i]), (bitsOf(squared) & word(~STAIN_MASK)) | hue), &nearest[i]);
        }
    }
    const Words moment = word(plan.drawing.frame * 0x9e3779b9U);
    const float rate = layout::kDyeRate * seconds;
    for (int i = 0; i < Group::kSize; i += kLanes) {
        const Floats closeness = bump(hn::BitCast(kFloats, load(&nearest[i])), all(1));
        const Floats fourth = (closeness * closeness) * (closeness * closeness);
        const Words freshness = hn::ShiftRight<STAIN_BITS>(load(stains + i));
        const Floats openness =
            hn::NegMulAdd(toFloats(freshness), all(rate * layout::kStainResistance / STAIN_MASK), all(rate));
        const Floats chance = toUnit(load(identities + i) * word(0x1b873593U) + moment);
        const auto caught = hn::RebindMask(
            kWords, chance < hn::MulAdd(fourth * fourth, all(layout::kHeartDyeRate * seconds), closeness * openness));
        const Words faded = hn::Min(freshness, truncated(chance + all(seconds * STAIN_MASK / layout::kStainSeconds)));
        const Words fresh = (load(&nearest[i]) & word(STAIN_MASK)) | word(STAIN_MASK << STAIN_BITS);
        store(hn::IfThenElse(caught, fresh, load(stains + i) - hn::ShiftLeft<STAIN_BITS>(faded)), stains + i);
    }
}

/// The twin of litUnits, and of the part of hueUnderSky that is by hand. It works out a frame's factors once.
class SkyShading {
public:
    explicit SkyShading(const layout::Drawing& drawing)
        : m_spread(drawing.spread), m_shadeStart(-0.5F * drawing.spread * (1 + layout::kUsualSpeedHue)),
          m_warmth(layout::kSkyWarmth * drawing.nebula / 0xff00), m_turns(layout::kShimmers * drawing.phase),
          m_swell(4 * drawing.shimmer), m_ebb(1 - drawing.shimmer) {}

    /// `hue` is what its speed alone would give a particle.
    [[nodiscard]] HWY_INLINE Floats hueByHand(Words sky, Floats stainHue, Floats freshness, Floats hue) const {
        const Floats shading = hn::MulAdd(hn::MulAdd(hue, all(0.5F), veinOf(sky)), all(m_spread), all(m_shadeStart));
        const Floats shade = hn::MulAdd(stainHue, all(1.0F / STAIN_MASK), shading);
        const Floats unstained =
            hn::MulAdd(toFloats(sky & word(0xff00)), all(m_warmth), hue * all(layout::kSpeedWarmth));
        return hn::Max(mix(unstained, shade, hn::Min(freshness * all(2.0F / STAIN_MASK), all(1))), all(0));
    }

    [[nodiscard]] HWY_INLINE Words unitsOf(Words sky, Words freshness, Words identity) const {
        Words units = sky & word(MOST_UNITS);
        if (m_swell > 0) {
            const Floats turns =
                hn::MulAdd(toFloats(sky & word(0xff00)), all(1.5F / 0xff00), veinOf(sky) - all(m_turns));
            const Floats light = hn::MulAdd(hn::Abs(fract(turns) - all(0.5F)), all(m_swell), all(m_ebb));
            const Floats dither = hn::MulSub(toFloats(identity & word(0xff0000)), all(1.0F / 0x1000000), all(0.498F));
            units = rounded(hn::Max(hn::MulAdd(toFloats(units), light, dither), all(0)));
        }
        return hn::Min(units + hn::ShiftRight<8>(units * freshness + word(128)), word(MOST_UNITS));
    }

private:
    static HWY_INLINE Floats veinOf(Words sky) { return toFloats(sky & word(0xff0000)) * all(1.0F / 0xff0000); }

    float m_spread, m_shadeStart, m_warmth, m_turns, m_swell, m_ebb;
};
