HWY_INLINE void storeLight(Words units, Words hues, glm::vec2 unitLight, LightRow light, int x) {
    store(toFloats(units) * all(unitLight.x), light.density + x);
    store(toFloats(hues) * all(unitLight.y), light.flux + x);
}

bool addCells(const std::uint32_t* from, int count, std::uint32_t* to) {
    Words bits = word(0);
    for (int x = 0; x < count; x += kLanes) {
        const Words sum = load(from + x) + load(to + x);
        store(sum, to + x);
        bits = bits | sum;
    }
    return !hn::AllFalse(kWords, hn::TestBit(bits, word(kCellFull)));
}

/// Puts the sum of each two neighbours into the first half of the row.
HWY_INLINE void halve(float* row, int count) {
    for (std::ptrdiff_t x = 0; 2 * x < count; x += kLanes) {
        Floats even;
        Floats odd;
        hn::LoadInterleaved2(kFloats, row + 2 * x, even, odd);
        store(even + odd, row + x);
    }
}

void gather(const Plane<std::uint32_t>& cells, int firstRow, int blockSize, glm::vec2 unitLight, LightRow light) {
    const int width = cells.size().x;
    const std::uint32_t* first = cells[firstRow];
    const std::ptrdiff_t stride = cells.stride();
    for (int x = 0; x < width; x += kLanes) {
        Words units = word(0);
        Words hues = word(0);
        for (int row = 0; row < blockSize; row += 2) {
            const Words two = load(first + row * stride + x) + load(first + (row + 1) * stride + x);
            units = units + hn::ShiftRight<kUnitsShift>(two);
            hues = hues + (two & word(kHueSumMask));
        }
        storeLight(units, hues, unitLight, light, x);
    }
    for (int summed = 1; summed < blockSize; summed *= 2) {
        halve(light.density, width / summed);
        halve(light.flux, width / summed);
    }
}

void average(LightRow sums, int count, float cells, LightRow means) {
    for (int x = 0; x < count; x += kLanes) {
        const Floats density = load(sums.density + x);
        const Floats share = hn::Min(all(1 / cells), all(kMaxDensity) / hn::Max(density, all(1)));
        store(density * share, means.density + x);
        store(load(sums.flux + x) * share, means.flux + x);
    }
}
