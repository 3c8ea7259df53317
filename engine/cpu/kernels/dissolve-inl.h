/// `share` is of the earlier pixels, in 256ths. Two channels at a time have 16 bits each.
HWY_INLINE Words dissolved(Words earlier, Words pixels, std::uint32_t share) {
    const auto mixed = [share](Words from, Words to) HWY_ATTR {
        const Words even = word(0x00ff00ffU);
        return hn::AndNot(even, (from & even) * word(share) + (to & even) * word(256 - share) + word(0x00800080U));
    };
    return hn::ShiftRight<8>(mixed(earlier, pixels)) | mixed(hn::ShiftRight<8>(earlier), hn::ShiftRight<8>(pixels));
}

void dissolve(const std::uint32_t* earlier, float share, int count, std::uint32_t* pixels) {
    const auto parts = static_cast<std::uint32_t>(256 * share);
    const int left = static_cast<int>(static_cast<unsigned>(count) % kLanes);
    const int whole = count - left;
    for (int x = 0; x < whole; x += kLanes) {
        store(dissolved(load(earlier + x), load(pixels + x), parts), pixels + x);
    }
    std::array<std::uint32_t, kLanes> last{};
    std::copy_n(earlier + whole, left, last.begin());
    store(dissolved(load(last.data()), load(pixels + whole), parts), pixels + whole);
}
