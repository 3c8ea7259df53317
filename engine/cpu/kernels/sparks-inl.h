// Draws the streaks that cross one band into its trails.

/// Pixels that are to get a trail, unless they have a brighter one. They are written many at a time, in a loop with no
/// branch to mistake, so that many misses of the cache overlap.
class Stamps {
public:
    explicit Stamps(std::uint32_t* trails) : m_trails(trails) {}

    /// Takes the first `count` lanes.
    HWY_INLINE void add(Words places, Words words, int count) {
        store(places, &m_places[m_count]);
        store(words, &m_words[m_count]);
        m_count += count;
        if (m_count > kRoom - kLanes) {
            write();
        }
    }

    HWY_NOINLINE void write() {
        std::uint32_t* HWY_RESTRICT trails = m_trails;
        for (int i = 0, count = std::exchange(m_count, 0); i < count; ++i) {
            trails[m_places[i]] = std::max(trails[m_places[i]], m_words[i]);
        }
    }

private:
    static constexpr int kRoom = 512;

    std::uint32_t* m_trails;
    std::array<std::uint32_t, kRoom> m_places, m_words;
    int m_count = 0;
};

/// Near enough to exp(−time) for a time of 0 or more.
HWY_INLINE Floats faded(Floats time) {
    return hn::ApproximateReciprocal(polynomial(time, 0.2F, 0.5F, 1.0F, 1.0F));
}

/// The first and the last pixel of the stretch of a streak that comes near the band. `last` is the band's far corner,
/// and `head` is from its near one, both in the streak's axes.
HWY_INLINE glm::ivec2 stretchOf(glm::vec2 head, glm::vec2 path, glm::vec2 last, float radius) {
    const float perRow = 1 / std::copysign(std::max(std::abs(path.y), 1e-6F), path.y);
    const glm::vec2 ages = glm::clamp((head.y - glm::vec2(0.5F - radius, last.y + 0.5F + radius)) * perRow, 0.0F, 1.0F);
    const glm::vec2 ends = head.x - ages * path.x;
    const float reach = radius - 0.5F; // The middle of a pixel is half a pixel in.
    return {std::max(std::min(ends.x, ends.y) - reach, 0.0F), std::min(std::max(ends.x, ends.y) + reach, last.x)};
}

void sparks(const SparksJob& job) {
    const int top = job.band * kBandRows;
    const float radius = sparkRadius(job.drawing);
    const auto rows = static_cast<int>(std::ceil(2 * radius));
    // For a flat streak, and for a steep one.
    const glm::vec2 corner(job.drawing.size.x - 1, std::min(kBandRows, job.drawing.size.y - top) - 1);
    const std::array<glm::vec2, 2> origins{{{0, top}, {top, 0}}};
    const std::array<glm::vec2, 2> corners{{corner, {corner.y, corner.x}}};
    const std::array<glm::vec2, 2> strides{{{1, job.trails.stride()}, {job.trails.stride(), 1}}};
    for (const std::uint32_t index : job.indices) {
        hwy::Prefetch(&job.streaks[index]);
    }
    Stamps stamps(job.trails[top]);
    for (const std::uint32_t index : job.indices) {
        const layout::Streak& streak = job.streaks[index];
        const auto axes = static_cast<std::size_t>(streak.steep);
        const glm::vec2 head = streak.head - origins[axes];
        const glm::vec2 path = streak.path;
        const glm::ivec2 stretch = stretchOf(head, path, corners[axes], radius);
        const Floats tail = all(head.x - path.x);
        const Floats perPixel = all(1 / std::copysign(std::max(std::abs(path.x), 1e-3F), path.x));
        const Words hue = bitsOf(all(streak.hue * kTrailHue + kRounder)) & word(kTrailHueMask);
        for (int x = stretch.x; x <= stretch.y; x += kLanes) {
            const Floats column = toFloats(counting(x));
            const Floats centre = column + all(0.5F);
            const Floats nearest = clamp(centre, hn::Min(all(head.x), tail), hn::Max(all(head.x), tail));
            const Floats age = (all(head.x) - nearest) * perPixel;
            const Floats y = hn::NegMulAdd(age, all(path.y), all(head.y - 0.5F));
            const Floats level = all(streak.peak) * faded(age * all(streak.fade)) *
                                 hn::Max(hn::NegMulAdd(hn::Abs(centre - nearest), all(1 / radius), all(1)), all(0));
            const Floats along = hn::MulAdd(column, all(strides[axes].x), all(kRounder));
            Floats row = hn::Floor(y + all(1 - radius));
            for (int done = 0; done < rows; ++done, row = row + all(1)) {
                const Floats shown = clamp(row, all(0), all(corners[axes].y));
                const Floats density = level * hn::NegMulAdd(hn::Abs(row - y), all(1 / radius), all(1));
                const auto lit = hn::RebindMask(kWords, hn::And(shown == row, density > all(0)));
                stamps.add(bitsOf(hn::MulAdd(shown, all(strides[axes].y), along)) - bitsOf(all(kRounder)),
                           hn::IfThenElseZero(lit, hn::AndNot(word(kTrailHueMask), bitsOf(density)) | hue),
                           std::min(stretch.y + 1 - x, kLanes));
            }
        }
    }
    stamps.write();
}
