#pragma once

#include "engine/gpu/gl/Objects.h"
#include "engine/model/Layout.h"
#include "engine/model/Scenery.h"

namespace gravwall {

/// The table of homes, its tint and the solid, on the GPU.
class GpuScenery {
public:
    /// Uploads what is new.
    void follow(const Scenery& scenery);

    [[nodiscard]] bool hasTable() const { return m_held.homes != nullptr; }
    [[nodiscard]] Binding homes() const { return m_homes.asStorage(HOMES_BINDING); }
    [[nodiscard]] Binding solid() const { return m_solid.asSampler(SOLID_UNIT); }
    [[nodiscard]] Binding tint() const { return m_tint.asSampler(TINT_UNIT); }

private:
    Scenery m_held;
    Buffer m_homes;
    Texture m_solid;
    Texture m_tint;
};

} // namespace gravwall
