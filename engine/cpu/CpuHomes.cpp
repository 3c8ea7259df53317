#include "engine/cpu/CpuHomes.h"

#include "engine/model/Random.h"

#include <algorithm>

namespace gravwall::cpu {

void Homes::setSky(const std::vector<std::uint8_t>& table) {
    ++m_skySerial;
    m_sky.clear();
    for (std::size_t at = 0; at < table.size(); at += 4) {
        m_sky.push_back(table[at] | table[at + 1] << 8U | table[at + 2] << 16U);
    }
}

float Homes::hueOf(const layout::Drawing& drawing, std::uint32_t index, std::uint32_t seed, float hue) const {
    if (drawing.nebula == 0 && drawing.byHome == 0) {
        return hue;
    }
    const glm::uvec2 texel = layout::latticeOf(index, seed) / (~0U / SKY_SIZE + 1);
    const std::uint32_t sky = m_table ? m_table->light[index % m_table->count] : m_sky[texel.y * SKY_SIZE + texel.x];
    const float tint = drawing.nebula * static_cast<float>(sky >> 8U & 255U) / 255;
    return drawing.byHome > 0 ? static_cast<float>(sky >> 16U & 255U) / 255
                              : hue + tint * std::pow(std::max(1 - 8 * hue * hue, 0.0F), 2.0F);
}

} // namespace gravwall::cpu
