#include "engine/cpu/Tones.h"

#include <QRgb>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace gravwall::cpu {

Tones::Tones(const std::vector<std::uint8_t>& table) {
    std::array<float, 256> linear{};
    for (std::size_t value = 0; value < linear.size(); ++value) {
        linear.at(value) = std::pow(static_cast<float>(value) / 255, 2.2F);
    }
    for (std::size_t at = 0; at < table.size(); at += 4) {
        m_luminances.push_back(0.2126F * linear[table[at]] + 0.7152F * linear[table[at + 1]] +
                               0.0722F * linear[table[at + 2]]);
    }
    std::array<float, kLevels> columns{}; // Where each level lies in the table.
    for (std::uint32_t level = 0; level < kLevels; ++level) {
        const float density =
            std::bit_cast<float>(std::bit_cast<std::uint32_t>(kBlack) + (level << kLevelShift)) - kBlack;
        columns.at(level) = std::min(std::log2(1 + density) * TONE_LEVELS / TONE_STOPS, TONE_LEVELS - 1.001F);
    }
    for (int row = 0; row < TONE_SPEEDS; ++row) {
        const auto colourAt = [&](int column) {
            const std::uint8_t* texel = &table[std::size_t{4} * (row * TONE_LEVELS + column)];
            return glm::vec4(texel[0], texel[1], texel[2], texel[3]);
        };
        for (const float column : columns) {
            const auto before = static_cast<int>(column);
            const glm::ivec4 colour = glm::mix(colourAt(before), colourAt(before + 1), glm::fract(column)) + 0.5F;
            m_pixels.push_back(qRgba(colour.r, colour.g, colour.b, colour.a));
        }
        const glm::ivec4 pure = colourAt(PURE_LEVEL);
        m_pure.push_back(qRgb(pure.r, pure.g, pure.b));
        const glm::ivec4 dim = glm::min(DIM_GAIN * colourAt(DIM_LEVEL), 255.0F);
        m_dim.push_back(qRgb(dim.r, dim.g, dim.b));
    }
}

} // namespace gravwall::cpu
