#include "engine/gpu/passes/Field.h"

#include "engine/model/Random.h"

#include "engine/model/Layout.h"

#include <algorithm>

namespace gravwall {
namespace {

/// 64 MiB, and half of the work groups that are promised.
constexpr std::uint64_t kLargestChunkGroups = 32768;

} // namespace

Field::Field(const Device& device)
    : m_chunkParticles(PARTICLE_GROUP *
                       static_cast<std::uint32_t>(std::clamp<std::uint64_t>(
                           device.maxStorageBytes / (PARTICLE_GROUP * sizeof(Particle)), 1, kLargestChunkGroups))),
      m_seed("seed.comp", device) {}

std::size_t Field::chunksFor(std::size_t count) const {
    return (count + m_chunkParticles - 1) / m_chunkParticles;
}

std::uint32_t Field::countInChunk(std::size_t chunk, std::size_t count) const {
    return static_cast<std::uint32_t>(std::min<std::size_t>(count - chunk * m_chunkParticles, m_chunkParticles));
}

void Field::allocate(std::uint32_t count) {
    std::vector<Buffer> chunks(chunksFor(count));
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        const std::size_t bytes =
            layout::roundUp<std::size_t>(countInChunk(i, count), PARTICLE_GROUP) * sizeof(Particle);
        if (i >= m_chunks.size() || m_chunks[i].size() != bytes) {
            chunks[i] = Buffer(bytes);
        }
    }
    // Nothing can fail from here on.
    for (std::size_t i = 0; i < std::min(chunks.size(), m_chunks.size()); ++i) {
        if (chunks[i].size() == 0) {
            chunks[i] = std::move(m_chunks[i]);
        } else {
            chunks[i].copyFrom(m_chunks[i]);
        }
    }
    m_chunks = std::move(chunks);
    m_count = count;
}

void Field::resize(std::uint32_t count, const Constants& constants) {
    const std::uint32_t before = m_count;
    allocate(count);
    if (count > before) {
        seedFrom(before, constants);
    }
}

void Field::seedFrom(std::uint32_t firstNew, const Constants& constants) {
    const bool table = constants.scenery.hasTable();
    run(m_seed.with({enabled("TABLE", table), enabled("SUNS", constants.hasSuns)}), m_count,
        constants.with({m_chunks.front().asStorage(PARENTS_BINDING), constants.scenery.homes()}),
        {firstNew, (table ? parentsInTable : parentsAmong)(std::min(firstNew, m_chunkParticles))});
}

void Field::load(std::span<const Particle> particles) {
    allocate(static_cast<std::uint32_t>(particles.size()));
    gl().glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    for (std::size_t i = 0; i < m_chunks.size(); ++i) {
        const auto part = particles.subspan(i * m_chunkParticles, countInChunk(i, m_count));
        m_chunks[i].write(part.data(), part.size_bytes());
    }
}

void Field::read(const std::function<void(std::span<const Particle>)>& take) const {
    std::vector<Particle> part;
    for (std::size_t i = 0; i < m_chunks.size(); ++i) {
        part.resize(countInChunk(i, m_count));
        m_chunks[i].read(part.data(), part.size() * sizeof(Particle));
        take(part);
    }
}

void Field::run(const Program& program, std::uint32_t count, const Bindings& bindings, glm::uvec2 extra) const {
    for (std::size_t i = 0; i < chunksFor(count); ++i) {
        const std::uint32_t here = countInChunk(i, count);
        program.run({here, 1}, bindings + Bindings{m_chunks[i].asStorage(PARTICLES_BINDING)},
                    glm::uvec4{i * m_chunkParticles, here, extra.x, extra.y});
    }
    finishWrites();
}

std::size_t Field::bytes() const {
    std::size_t total = 0;
    for (const Buffer& chunk : m_chunks) {
        total += chunk.size();
    }
    return total;
}

} // namespace gravwall
