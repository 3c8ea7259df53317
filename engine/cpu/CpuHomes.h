#pragma once

#include "engine/model/HomeTable.h"
#include "engine/model/Layout.h"

#include <glm/vec3.hpp>

#include <memory>

namespace gravwall::cpu {

/// Where particles come from, and what that does to their light. The twin of shaders/lib/homes.glsl.
class Homes {
public:
    void setTable(std::shared_ptr<const HomeTable> table) { m_table = std::move(table); }
    void setSky(const SkyTable& table);

    /// The gain, the nebula's hue and the hue by home of one particle, each from 0 to 1.
    [[nodiscard]] glm::vec3 skyOver(std::uint32_t index, std::uint32_t seed) const;

    /// The home of that particle's entry. There must be a table.
    [[nodiscard]] glm::vec2 placeOf(std::uint32_t index) const {
        return {m_table->x[index % m_table->count], m_table->y[index % m_table->count]};
    }

    /// Null if a formula gives the homes.
    [[nodiscard]] const HomeTable* table() const { return m_table.get(); }
    /// Changes whenever the sky does.
    [[nodiscard]] int skySerial() const { return m_skySerial; }
    /// Gain in the lowest byte, then the nebula's hue, then the hue by home.
    [[nodiscard]] const std::uint32_t* sky() const { return m_sky.values.data(); }
    /// The sides of the sky are two to these powers.
    [[nodiscard]] glm::ivec2 skyBits() const { return m_skyBits; }

private:
    std::shared_ptr<const HomeTable> m_table;
    Raster<std::uint32_t> m_sky;
    glm::ivec2 m_skyBits{8};
    int m_skySerial = 0;
};

} // namespace gravwall::cpu
