#pragma once

#include "engine/Engine.h"
#include "engine/gpu/gl/PassTimer.h"
#include "engine/gpu/passes/AmbientPass.h"
#include "engine/gpu/passes/ComposePass.h"
#include "engine/gpu/passes/StepPass.h"

namespace gravwall {

/// The engine of compute shaders. Its OpenGL context must be current whenever it is used.
class GpuEngine : public Engine {
public:
    GpuEngine(const Device& device, std::uint64_t memoryBytes);

    /// From now on, each frame is also stretched onto this.
    void setTarget(const Target& target) { m_target = target; }
    /// Compiles ahead: on a GPU all that any frame can need, and on a software renderer what a crowd, a gesture or a
    /// refill would need with these settings. Call after each frame.
    void warmUp(const FrameInput& input);

    [[nodiscard]] QImage picture() const override { return m_compose.picture().toImage(); }
    [[nodiscard]] std::uint32_t particleCount() const override { return m_field.count(); }
    [[nodiscard]] std::size_t fieldBytes() const override { return m_field.bytes(); }

private:
    void resizeField(std::uint32_t count, const layout::Motion& motion) override;
    void scatterField(const layout::Motion& motion) override;
    void loadField(std::span<const Particle> particles) override { m_field.load(particles); }
    void readField(const ParticleReader& take) const override { m_field.read(take); }
    void setScenery(const Scenery& scenery) override { m_constants.scenery.follow(scenery); }
    void setSky(const SkyTable& table) override;
    void setTones(const std::vector<std::uint8_t>& table) override { m_constants.tones.writeRgba8(table.data()); }
    std::optional<Timing> draw(const FramePlan& plan) override;

    Device m_device;
    bool m_rehearsed = false;
    Field m_field;
    std::optional<Grid> m_grid;
    std::optional<Target> m_target;
    Constants m_constants;
    StepPass m_step;
    AmbientPass m_ambient;
    ComposePass m_compose;
    PassTimer m_timer;
};

} // namespace gravwall
