#include "engine/gpu/GpuEngine.h"

namespace gravwall {

GpuEngine::GpuEngine(const Device& device, std::uint64_t memoryBytes)
    : Engine(memoryBytes, device.gridLimits()), m_field(device.maxStorageBytes), m_step(device.software),
      m_timer(device) {}

void GpuEngine::resizeField(std::uint32_t count, const layout::Motion& motion) {
    m_constants.motion.write(&motion, sizeof motion);
    m_field.resize(count, m_constants);
}

void GpuEngine::scatterField(const layout::Motion& motion) {
    m_constants.motion.write(&motion, sizeof motion);
    m_field.scatter(m_constants);
}

std::optional<Timing> GpuEngine::draw(const FramePlan& plan) {
    if (!m_grid || m_grid->shape != plan.grid) {
        m_grid.emplace(plan.grid);
    }
    m_constants.motion.write(&plan.motion, sizeof plan.motion);
    m_constants.drawing.write(&plan.drawing, sizeof plan.drawing);

    m_timer.beginFrame(plan.work, plan.input.elapsed >= kMaxLiveFrameSeconds);
    m_step.run(plan.input, m_constants, m_field, *m_grid);
    m_timer.endPass();
    if (plan.input.look.needsSoftLight()) {
        m_ambient.run(plan.input, m_constants, *m_grid);
    }
    m_timer.endPass();
    m_compose.run(plan.input, m_constants, m_field, *m_grid, m_ambient.results());
    if (m_target) {
        m_compose.picture().stretchOnto(*m_target);
    }
    m_timer.endPass();
    return m_timer.take();
}

} // namespace gravwall
