#pragma once

#include "engine/model/HomeTable.h"
#include "engine/model/Layout.h"

#include <memory>

namespace gravwall::cpu {

/// Where particles come from, and what that does to their light. The twin of shaders/lib/homes.glsl.
class Homes {
public:
    void setTable(std::shared_ptr<const HomeTable> table) { m_table = std::move(table); }
    /// Takes what skyTable makes.
    void setSky(const std::vector<std::uint8_t>& table);

    /// Of one particle, whose speed alone would give it `hue`.
    [[nodiscard]] float hueOf(const layout::Drawing& drawing, std::uint32_t index, std::uint32_t seed, float hue) const;

    /// Null if a formula gives the homes.
    [[nodiscard]] const HomeTable* table() const { return m_table.get(); }
    /// Changes whenever the sky does.
    [[nodiscard]] int skySerial() const { return m_skySerial; }
    /// Gain in the lowest byte, then the nebula's hue, then the hue by home.
    [[nodiscard]] const std::uint32_t* sky() const { return m_sky.data(); }

private:
    std::shared_ptr<const HomeTable> m_table;
    std::vector<std::uint32_t> m_sky;
    int m_skySerial = 0;
};

} // namespace gravwall::cpu
