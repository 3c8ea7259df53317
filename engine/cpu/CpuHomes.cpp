#include "engine/cpu/CpuHomes.h"

#include "engine/model/Random.h"

namespace gravwall::cpu {

void Homes::setSky(const std::vector<std::uint8_t>& table) {
    ++m_skySerial;
    m_sky.clear();
    for (std::size_t at = 0; at < table.size(); at += 4) {
        m_sky.push_back(table[at] | table[at + 1] << 8U | table[at + 2] << 16U);
    }
}

glm::vec3 Homes::skyOver(std::uint32_t index, std::uint32_t seed) const {
    const glm::uvec2 texel = layout::latticeOf(index, seed) / (~0U / SKY_SIZE + 1);
    const std::uint32_t sky = m_table ? m_table->light[index % m_table->count] : m_sky[texel.y * SKY_SIZE + texel.x];
    return glm::vec3(sky & 255U, sky >> 8U & 255U, sky >> 16U & 255U) * (1.0F / 255);
}

} // namespace gravwall::cpu
