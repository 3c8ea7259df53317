#pragma once

#include "engine/Engine.h"
#include "engine/cpu/CpuAmbient.h"
#include "engine/cpu/CpuCompose.h"
#include "engine/cpu/CpuStep.h"

namespace gravwall {

/// The engine of vector code on every core. It needs no OpenGL. One thread may use it at a time.
class CpuEngine : public Engine {
public:
    /// Neither the motion nor the picture depends on the number of threads.
    explicit CpuEngine(std::uint64_t memoryBytes, int threads = usualThreads(),
                       const cpu::Kernels& kernels = cpu::Kernels::best());

    /// One for each core that this process may use.
    static int usualThreads();
    /// Like "AVX2 on 8 threads".
    static QString description();

    /// All the time so far in which the threads have shared the work. In the rest of a frame, one works alone.
    [[nodiscard]] double sharedSeconds() const { return m_workers.sharedSeconds(); }

    [[nodiscard]] QImage picture() const override { return m_compose.picture(); }
    [[nodiscard]] std::uint32_t particleCount() const override { return m_field.count(); }
    [[nodiscard]] std::size_t fieldBytes() const override { return m_field.bytes(); }

private:
    void resizeField(std::uint32_t count, const layout::Motion& motion) override { m_field.resize(count, motion); }
    void scatterField(const layout::Motion& motion) override { m_field.scatter(motion); }
    void loadField(std::span<const Particle> particles) override { m_field.load(particles); }
    void readField(const ParticleReader& take) const override { m_field.read(take); }
    void setScenery(const Scenery& scenery) override { m_homes.setTable(scenery.homes); }
    void setSky(const SkyTable& table) override { m_homes.setSky(table); }
    void setTones(const std::vector<std::uint8_t>& table) override { m_tones = cpu::Tones(table); }
    std::optional<Timing> draw(const FramePlan& plan) override;

    cpu::Kernels m_kernels;
    cpu::Workers m_workers;
    cpu::Tones m_tones;
    cpu::Homes m_homes;
    cpu::Field m_field{m_workers, m_kernels, m_homes};
    std::optional<cpu::Grid> m_grid;
    cpu::Step m_step{m_workers, m_kernels, m_homes};
    cpu::Ambient m_ambient{m_workers, m_kernels};
    cpu::Compose m_compose{m_workers, m_kernels};
};

} // namespace gravwall
