// The accumulator of shaders/lib/cells.glsl, counted exactly.
#include "engine/gpu/gl/Device.h"
#include "engine/gpu/passes/StepPass.h"
#include "engine/model/Random.h"
#include "engine/model/Uniforms.h"

#include <gtest/gtest.h>

namespace gravwall::testing {
namespace {

class GpuCells : public ::testing::Test {
protected:
    static constexpr std::uint32_t kCrowded = 4096;
    static constexpr std::uint32_t kThinning = 16;

    GpuCells() {
        m_input.look.speedRange = 1;
        const layout::Motion motion = motionUniforms(m_input, {});
        layout::Drawing drawing = drawingUniforms(m_input, m_grid.shape, 1, {});
        drawing.unitDensity = 1;
        m_constants.motion.write(&motion, sizeof motion);
        m_constants.drawing.write(&drawing, sizeof drawing);
    }

    /// Adds that many particles to the second cell, each with a hue of 0 to 127.
    void add(std::uint32_t count, int hue) {
        m_field.load(std::vector<Particle>(count, {{0.3, 0}, {std::pow(hue / 127.0, 2), 0}}));
        m_step.run(m_input, m_constants, m_field, m_grid);
    }

    /// Empties the cells, as composing does. The sums pass through floats, whose last bits may be lost.
    void expectCell(double units, double hues) {
        const Buffer result(2 * sizeof(glm::vec4));
        m_read.run({1, 1}, m_constants.with({result.asStorage(MEMORY_BINDING)}) + m_grid.bindings());
        finishWrites();
        std::array<glm::vec4, 2> quad{};
        result.read(quad.data(), sizeof quad);
        EXPECT_EQ(quad[0].y, units);
        EXPECT_EQ(quad[0].x + quad[0].z + quad[0].w, 0);
        EXPECT_NEAR(127.0 * quad[1].y, hues, 3e-7 * hues);
    }

    /// How many of the first particles stand for the others in a crowded cell.
    static std::uint32_t standIns(std::uint32_t count) {
        std::uint32_t found = 0;
        for (std::uint32_t index = 0; index < count; ++index) {
            found += static_cast<std::uint32_t>(scramble(index) % kThinning == 0);
        }
        return found;
    }

private:
    FrameInput m_input;
    Constants m_constants;
    Grid m_grid{{{4, 1}}};
    Field m_field{Device::current()};
    StepPass m_step{Device::current()};
    Program m_read{"read-cells.comp"};
};

TEST_F(GpuCells, countEveryParticleUpToAndAtTheFirstCarry) {
    for (const std::uint32_t count : {1U, kCrowded - 1, kCrowded}) {
        for (const int hue : {0, 37, 127}) {
            add(count, hue);
            expectCell(count, 1.0 * count * hue);
        }
    }
}

TEST_F(GpuCells, loseNothingThroughManyCarriesOfUnitsAndOfHue) {
    for (const int hue : {0, 1, 90, 127}) {
        for (const std::uint32_t count : {600U, 300'000U}) {
            add(kCrowded, 127);
            add(count, hue);
            const double more = kThinning * standIns(count);
            expectCell(kCrowded + more, 127.0 * kCrowded + hue * more);
        }
    }
    expectCell(0, 0);
}

} // namespace
} // namespace gravwall::testing
