#pragma once

#include "engine/gpu/passes/Constants.h"
#include "engine/gpu/passes/Variants.h"
#include "engine/model/Physics.h"

#include <functional>
#include <span>
#include <vector>

namespace gravwall {

/// The particles, in chunks that each fit one storage block and one dispatch on any driver.
class Field {
public:
    explicit Field(const Device& device);

    /// Keeps the particles that there are; new ones join them. Throws OutOfMemory and is then as it was.
    void resize(std::uint32_t count, const Constants& constants);
    /// Puts every particle at rest at its home.
    void scatter(const Constants& constants) { seedFrom(0, constants); }
    void load(std::span<const Particle> particles);
    /// Hands over all particles, in order, a chunk at a time.
    void read(const std::function<void(std::span<const Particle>)>& take) const;

    /// Runs a shader that includes lib/particles.glsl over the first `count` particles.
    void run(const Program& program, std::uint32_t count, const Bindings& bindings, glm::uvec2 extra = {}) const;

    [[nodiscard]] std::uint32_t count() const { return m_count; }
    [[nodiscard]] std::size_t bytes() const;

private:
    void allocate(std::uint32_t count);
    void seedFrom(std::uint32_t firstNew, const Constants& constants);
    [[nodiscard]] std::size_t chunksFor(std::size_t count) const;
    [[nodiscard]] std::uint32_t countInChunk(std::size_t chunk, std::size_t count) const;

    std::uint32_t m_chunkParticles;
    Variants m_seed;
    std::vector<Buffer> m_chunks;
    std::uint32_t m_count = 0;
};

} // namespace gravwall
