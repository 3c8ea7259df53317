#include "engine/gpu/GpuEngine.h"

namespace gravwall {
namespace {

/// Runs every shader on an engine of its own, since drivers finish compiling at the first dispatch.
void rehearse(const Device& device) {
    FrameInput input;
    input.elapsed = 1.0 / 60;
    input.look = {.trails = 1, .glow = 1, .smooth = 1, .aurora = 1, .halo = 1, .flashGuard = true};
    GpuEngine engine(device, sizeof(Particle) * input.particleCount);
    // Two shaders run only when the size changes, or a picture dissolves.
    for (const int side : {24, 40}) {
        input.resolution = {side, side};
        engine.frame(input);
        input.dissolve = 0.5;
    }
}

} // namespace

GpuEngine::GpuEngine(const Device& device, std::uint64_t memoryBytes)
    : Engine(memoryBytes, device.gridLimits()), m_device(device), m_field(device), m_step(device), m_ambient(device),
      m_compose(device), m_timer(device) {}

void GpuEngine::warmUp(const FrameInput& input) {
    if (m_device.software) {
        m_step.warmUp(input, m_constants, m_grid.value());
    } else if (!std::exchange(m_rehearsed, true)) {
        rehearse(m_device);
    }
}

void GpuEngine::resizeField(std::uint32_t count, const layout::Motion& motion) {
    m_constants.setMotion(motion);
    m_field.resize(count, m_constants);
}

void GpuEngine::scatterField(const layout::Motion& motion) {
    m_constants.setMotion(motion);
    m_field.scatter(m_constants);
}

void GpuEngine::setSky(const SkyTable& table) {
    if (m_constants.sky.size() != table.size) {
        m_constants.sky = Texture(GL_RGBA8, table.size);
    }
    m_constants.sky.writeRgba8(&table.values.front().r);
}

std::optional<Timing> GpuEngine::draw(const FramePlan& plan) {
    if (!m_grid || m_grid->shape != plan.grid) {
        m_grid.emplace(plan.grid);
    }
    m_constants.setMotion(plan.motion);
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
