#include "engine/gpu/passes/GpuScenery.h"

namespace gravwall {

void GpuScenery::follow(const Scenery& scenery) {
    if (scenery.homes != m_held.homes) {
        m_homes = {};
        if (const HomeTable* table = scenery.homes.get()) {
            const std::size_t bytes = table->x.size() * sizeof(float);
            m_homes = Buffer(3 * bytes, GL_STATIC_DRAW);
            m_homes.write(table->x.data(), bytes);
            m_homes.write(table->y.data(), bytes, bytes);
            m_homes.write(table->light.data(), bytes, 2 * bytes);
        }
        m_tint = {};
        if (scenery.homes && scenery.homes->tint) {
            const Raster<glm::u8vec4>& colours = scenery.homes->tint->colours;
            m_tint = Texture(GL_RGBA8, colours.size);
            m_tint.writeRgba8(colours.values.data());
        }
    }
    if (scenery.solid != m_held.solid) {
        m_solid = {};
        if (scenery.solid) {
            m_solid = Texture(GL_R32F, scenery.solid->distances().size);
            m_solid.writeFloats(scenery.solid->distances().values.data());
        }
    }
    m_held = scenery;
}

} // namespace gravwall
