#include "engine/cpu/CpuField.h"

#include "engine/model/Random.h"

#include <numeric>

namespace gravwall::cpu {

void Field::allocate(std::uint32_t count) try {
    constexpr std::size_t kChunkGroups = kChunkParticles / Group::kSize;
    const std::size_t groups = (std::size_t{count} + Group::kSize - 1) / Group::kSize;
    std::vector<Chunk> chunks((groups + kChunkGroups - 1) / kChunkGroups);
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        chunks[i].size = std::min(groups - i * kChunkGroups, kChunkGroups);
        if (i >= m_chunks.size() || m_chunks[i].size != chunks[i].size) {
            chunks[i].groups = std::make_unique_for_overwrite<Group[]>(chunks[i].size);
        }
    }
    // Nothing can fail from here on.
    for (std::size_t i = 0; i < std::min(chunks.size(), m_chunks.size()); ++i) {
        if (chunks[i].groups) {
            std::copy_n(m_chunks[i].groups.get(), std::min(m_chunks[i].size, chunks[i].size), chunks[i].groups.get());
        } else {
            chunks[i] = std::move(m_chunks[i]);
        }
    }
    m_chunks = std::move(chunks);
    m_count = count;
} catch (const std::bad_alloc&) {
    throw OutOfMemory("the system has no memory left for them");
}

void Field::resize(std::uint32_t count, const layout::Motion& motion) {
    const std::uint32_t before = m_count;
    allocate(count);
    if (count > before) {
        seedFrom(before, motion);
    }
}

void Field::seedFrom(std::uint32_t firstNew, const layout::Motion& motion) {
    const std::uint32_t parentCount = m_homes.table() != nullptr ? parentsInTable(firstNew) : parentsAmong(firstNew);
    const auto seedGroup = [&](Group& group, std::uint32_t first) {
        const std::uint32_t kept = firstNew - std::min(first, firstNew);
        Group fresh{};
        std::array<std::uint32_t, Group::kSize> parents{};
        for (std::uint32_t lane = kept; lane < Group::kSize && firstNew > 0; ++lane) {
            parents[lane] = (first + lane) % parentCount;
            fresh.set(lane, at(parents[lane]));
        }
        m_kernels.seed({fresh, parents.data(), parentCount, first, motion, m_homes});
        for (std::uint32_t lane = kept; lane < Group::kSize; ++lane) {
            group.set(lane, fresh.at(lane));
        }
    };
    const auto firstChunk = static_cast<int>(firstNew / kChunkParticles);
    m_workers.forEach(chunks() - firstChunk, [&](int item, int /*worker*/) {
        std::uint32_t first = (firstChunk + item) * kChunkParticles;
        for (Group& group : groupsOf(firstChunk + item)) {
            seedGroup(group, first);
            first += Group::kSize;
        }
    });
}

void Field::load(std::span<const Particle> particles) {
    allocate(static_cast<std::uint32_t>(particles.size()));
    for (std::uint32_t index = 0; index < layout::roundUp<std::uint32_t>(m_count, Group::kSize); ++index) {
        groupOf(index).set(index % Group::kSize, index < m_count ? particles[index] : Particle{});
    }
}

void Field::read(const Engine::ParticleReader& take) const {
    std::vector<Particle> part;
    for (int chunk = 0; chunk < chunks(); ++chunk) {
        part.clear();
        for (int i = 0; i < countIn(chunk); ++i) {
            part.push_back(at(chunk * kChunkParticles + i));
        }
        take(part);
    }
}

int Field::countIn(int chunk) const {
    return static_cast<int>(std::min(m_count - chunk * kChunkParticles, kChunkParticles));
}

std::size_t Field::bytes() const {
    return std::accumulate(m_chunks.begin(), m_chunks.end(), std::size_t{0},
                           [](std::size_t sum, const Chunk& chunk) { return sum + chunk.size * sizeof(Group); });
}

} // namespace gravwall::cpu
