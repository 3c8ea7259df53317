#include "engine/cpu/CpuHomes.h"

#include "engine/model/Random.h"

#include <glm/integer.hpp>

#include <algorithm>

namespace gravwall::cpu {

void Homes::setSky(const SkyTable& table) {
    ++m_skySerial;
    m_skyBits = glm::findMSB(table.size);
    m_sky = Raster<std::uint32_t>(table.size);
    std::ranges::transform(table.values, m_sky.values.begin(),
                           [](glm::uvec4 texel) { return texel.r | texel.g << 8U | texel.b << 16U; });
}

glm::vec3 Homes::skyOver(std::uint32_t index, std::uint32_t seed) const {
    const glm::ivec2 texel = layout::latticeOf(index, seed) >> glm::uvec2(32 - m_skyBits);
    const std::uint32_t sky = m_table ? m_table->light[index % m_table->count] : m_sky[texel];
    return glm::vec3(sky & 255U, sky >> 8U & 255U, sky >> 16U & 255U) * (1.0F / 255);
}

} // namespace gravwall::cpu
