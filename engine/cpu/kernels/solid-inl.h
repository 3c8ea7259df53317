struct Surface {
    Floats distance; ///< In short sides, and negative inside.
    Pair normal;
};

/// Reads the obstacles' signed distance. See engine/model/Solid.h.
class SolidSampler {
public:
    explicit SolidSampler(const Solid& solid)
        : m_distances(solid.distances().values.data()), m_clearances(solid.clearances().values.data()),
          m_nodes(solid.distances().size), m_squaresAcross(static_cast<float>(solid.clearances().size.x)) {}

    /// No more than the distance, and quicker to find.
    [[nodiscard]] HWY_INLINE Floats clearanceAt(Pair position) const {
        const glm::vec2 squares = (m_nodes - 1.0F) / float{Solid::kSquareNodes};
        const Floats x = hn::Floor(clamp(position.x, all(0), all(1)) * all(squares.x));
        const Floats y = hn::Floor(clamp(position.y, all(0), all(1)) * all(squares.y));
        return lookUp(m_clearances, hn::ConvertTo(kInts, hn::MulAdd(y, all(m_squaresAcross), x)));
    }

    [[nodiscard]] HWY_INLINE Surface surfaceAt(Pair position) const {
        const Pair onScreen{clamp(position.x, all(0), all(1)), clamp(position.y, all(0), all(1))};
        const Pair node{onScreen.x * all(m_nodes.x - 1), onScreen.y * all(m_nodes.y - 1)};
        const Pair cell{hn::Min(hn::Floor(node.x), all(m_nodes.x - 2)), hn::Min(hn::Floor(node.y), all(m_nodes.y - 2))};
        const Pair within{node.x - cell.x, node.y - cell.y};
        const Ints at = hn::ConvertTo(kInts, hn::MulAdd(cell.y, all(m_nodes.x), cell.x));
        const float* nextRow = m_distances + static_cast<std::ptrdiff_t>(m_nodes.x);
        const Pair lefts{lookUp(m_distances, at), lookUp(nextRow, at)};
        const Pair rises{lookUp(m_distances + 1, at) - lefts.x, lookUp(nextRow + 1, at) - lefts.y};
        const Pair rows{hn::MulAdd(rises.x, within.x, lefts.x), hn::MulAdd(rises.y, within.x, lefts.y)};
        const Pair slope{hn::IfThenElseZero(position.x == onScreen.x, mix(rises.x, rises.y, within.y)),
                         hn::IfThenElseZero(position.y == onScreen.y, rows.y - rows.x)};
        const Floats inverse = all(1) / hn::Sqrt(dot(slope, slope) + all(1e-20F));
        return {mix(rows.x, rows.y, within.y), {slope.x * inverse, slope.y * inverse}};
    }

private:
    const float* m_distances;
    const float* m_clearances;
    glm::vec2 m_nodes;
    float m_squaresAcross;
};
