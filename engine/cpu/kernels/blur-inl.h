void sumWeighted(const float* const* rows, std::span<const float> weights, int count, float* to) {
    // Two sums at once do not wait for each other. A plane's margin has room for the second.
    for (int x = 0; x < count; x += 2 * kLanes) {
        Pair sums{all(0), all(0)};
        for (std::size_t i = 0; i < weights.size(); ++i) {
            sums = {hn::MulAdd(load(rows[i] + x), all(weights[i]), sums.x),
                    hn::MulAdd(load(rows[i] + x + kLanes), all(weights[i]), sums.y)};
        }
        store(sums.x, to + x);
        store(sums.y, to + x + kLanes);
    }
}

void stretch(std::span<const float> from, float step, int count, float* to) {
    const auto length = static_cast<float>(from.size());
    // A row that grows needs no more values for a vector than one vector holds.
    const bool grows = step * length < 0.9F;
    for (int x = 0; x < count; x += kLanes) {
        const Floats middle = toFloats(counting(x)) + all(0.5F);
        const Floats texel = clamp(hn::MulAdd(middle, all(step * length), all(-0.5F)), all(0), all(length - 1));
        const Ints before = hn::BitCast(kInts, truncated(texel));
        Pair values{};
        if (grows) {
            const int first = hn::GetLane(before);
            const auto lanes = hn::IndicesFromVec(kFloats, before - hn::Set(kInts, first));
            values = {hn::TableLookupLanes(load(&from[first]), lanes),
                      hn::TableLookupLanes(load(&from[first] + 1), lanes)};
        } else {
            values = {lookUp(from.data(), before), lookUp(from.data() + 1, before)};
        }
        store(mix(values.x, values.y, fract(texel)), to + x);
    }
}
