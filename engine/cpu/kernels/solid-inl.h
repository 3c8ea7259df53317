struct Surface {
    Floats distance; ///< In short sides, and negative inside.
    Pair normal;
};

/// Reads the obstacles' signed distance. See engine/model/Solid.h.
/// Many places are looked up in three passes, since plain loads are far quicker than a vector gather on most
/// processors.
class SolidSampler {
public:
    explicit SolidSampler(const Solid& solid)
        : m_distances(solid.distances().values.data()), m_clearances(solid.clearances().values.data()),
          m_nodes(solid.distances().size), m_nodesAcross(solid.distances().size.x),
          m_squaresAcross(static_cast<float>(solid.clearances().size.x)) {}

    /// For each of a group's particles, no more than its distance.
    HWY_INLINE void findClearances(const Group& group, float* HWY_RESTRICT clearances) const {
        const glm::vec2 squares = (m_nodes - 1.0F) / float{Solid::kSquareNodes};
        std::array<std::uint32_t, Group::kSize> at;
        for (int i = 0; i < Group::kSize; i += kLanes) {
            const Floats x = hn::Floor(clamp(load(&group.x[i]), all(0), all(1)) * all(squares.x));
            const Floats y = hn::Floor(clamp(load(&group.y[i]), all(0), all(1)) * all(squares.y));
            store(rounded(hn::MulAdd(y, all(m_squaresAcross), x)), &at[i]);
        }
        for (int i = 0; i < Group::kSize; ++i) {
            clearances[i] = m_clearances[at[i]];
        }
    }

    /// The four nodes around each of `count` places, in whole vectors.
    template <int Most>
    HWY_INLINE void findCorners(const float* x, const float* y, int count, float* HWY_RESTRICT corners) const {
        std::array<std::uint32_t, Most> at;
        for (int i = 0; i < count; i += kLanes) {
            const Pair cell = cellOf(nodeOf({load(x + i), load(y + i)}));
            store(truncated(hn::MulAdd(cell.y, all(m_nodes.x), cell.x)), &at[i]);
        }
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            std::memcpy(corners + 4 * i, m_distances + at[i], 2 * sizeof(float));
            std::memcpy(corners + 4 * i + 2, m_distances + at[i] + m_nodesAcross, 2 * sizeof(float));
        }
    }

    [[nodiscard]] HWY_INLINE Surface surfaceAt(Pair position, const float* corners) const {
        Pair lefts{};
        Pair rights{};
        hn::LoadInterleaved4(kFloats, corners, lefts.x, rights.x, lefts.y, rights.y);
        const Pair node = nodeOf(position);
        const Pair cell = cellOf(node);
        const Pair within{node.x - cell.x, node.y - cell.y};
        const Pair rises{rights.x - lefts.x, rights.y - lefts.y};
        const Pair rows{hn::MulAdd(rises.x, within.x, lefts.x), hn::MulAdd(rises.y, within.x, lefts.y)};
        const Pair slope{
            hn::IfThenElseZero(position.x == clamp(position.x, all(0), all(1)), mix(rises.x, rises.y, within.y)),
            hn::IfThenElseZero(position.y == clamp(position.y, all(0), all(1)), rows.y - rows.x)};
        const Floats inverse = inverseRoot(dot(slope, slope) + all(1e-20F));
        return {mix(rows.x, rows.y, within.y), {slope.x * inverse, slope.y * inverse}};
    }

    [[nodiscard]] HWY_INLINE Surface surfaceAt(Pair position) const {
        std::array<float, kLanes> x{};
        std::array<float, kLanes> y{};
        std::array<float, std::size_t{4} * kLanes> corners{};
        store(position.x, x.data());
        store(position.y, y.data());
        findCorners<kLanes>(x.data(), y.data(), kLanes, corners.data());
        return surfaceAt(position, corners.data());
    }

private:
    [[nodiscard]] HWY_INLINE Pair nodeOf(Pair position) const {
        return {clamp(position.x, all(0), all(1)) * all(m_nodes.x - 1),
                clamp(position.y, all(0), all(1)) * all(m_nodes.y - 1)};
    }

    [[nodiscard]] HWY_INLINE Pair cellOf(Pair node) const {
        return {hn::Min(hn::Floor(node.x), all(m_nodes.x - 2)), hn::Min(hn::Floor(node.y), all(m_nodes.y - 2))};
    }

    const float* m_distances;
    const float* m_clearances;
    glm::vec2 m_nodes;
    int m_nodesAcross;
    float m_squaresAcross;
};
