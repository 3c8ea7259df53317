#pragma once

#include "engine/Engine.h"
#include "engine/cpu/Kernels.h"
#include "engine/cpu/Workers.h"

#include <memory>

namespace gravwall::cpu {

/// The particles, in chunks that are each one piece of work. A change of count moves at most one of them.
class Field {
public:
    static constexpr std::uint32_t kChunkParticles = 16384;

    Field(Workers& workers, const Kernels& kernels, const Homes& homes)
        : m_workers(workers), m_kernels(kernels), m_homes(homes) {}

    /// Keeps the particles that there are; new ones join them. Throws OutOfMemory and is then as it was.
    void resize(std::uint32_t count, const layout::Motion& motion);
    /// Puts every particle at rest at its home.
    void scatter(const layout::Motion& motion) { seedFrom(0, motion); }
    void load(std::span<const Particle> particles);
    void read(const Engine::ParticleReader& take) const;

    [[nodiscard]] Particle at(std::uint32_t index) const { return groupOf(index).at(index % Group::kSize); }
    [[nodiscard]] std::span<Group> groupsOf(int chunk) { return {m_chunks[chunk].groups.get(), m_chunks[chunk].size}; }
    [[nodiscard]] int countIn(int chunk) const;
    [[nodiscard]] int chunks() const { return static_cast<int>(m_chunks.size()); }
    [[nodiscard]] std::uint32_t count() const { return m_count; }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Chunk {
        std::unique_ptr<Group[]> groups;
        std::size_t size = 0;
    };

    void allocate(std::uint32_t count);
    /// Gives a state to every lane from `firstNew` on, also to those that only pad the last group.
    void seedFrom(std::uint32_t firstNew, const layout::Motion& motion);
    [[nodiscard]] Group& groupOf(std::uint32_t index) const {
        return m_chunks[index / kChunkParticles].groups[index % kChunkParticles / Group::kSize];
    }

    Workers& m_workers;
    const Kernels& m_kernels;
    const Homes& m_homes;
    std::vector<Chunk> m_chunks;
    std::uint32_t m_count = 0;
};

} // namespace gravwall::cpu
