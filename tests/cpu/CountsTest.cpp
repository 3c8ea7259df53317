#include "app/core/settings/Parameters.h"
#include "engine/cpu/CpuStep.h"
#include "tests/support/Rig.h"

#include <gtest/gtest.h>

#include <random>

namespace gravwall::testing {
namespace {

/// The density that a step leaves at each pixel, where a particle counts 1, beside where the particles then are.
void expectExactCounts(const std::vector<Particle>& particles, glm::ivec2 size, int threads,
                       const cpu::Kernels& kernels) {
    SCOPED_TRACE(::testing::Message() << kernels.target << ", " << threads << " threads, " << particles.size() << " in "
                                      << size.x << "x" << size.y);
    FrameInput input = frameInputFrom(settingsWith({"edges.left.mode=open", "edges.top.mode=open"}));
    input.look.dropEffects();
    input.elapsed = 1.0 / 60;
    FramePlan plan{input, {}, {size}, motionUniforms(input, {}), drawingUniforms(input, {size}, 1, {})};
    plan.drawing.unitDensity = 1;
    cpu::Workers workers(threads);
    const cpu::Homes homes;
    cpu::Field field(workers, kernels, homes);
    field.load(particles);
    cpu::Grid grid(plan.grid, kernels);
    cpu::Step step(workers, kernels, homes);
    for (int frame = 0; frame < 2; ++frame) { // Nothing of the first may be left.
        step.run(plan, field, grid, [](int, int) {});
    }

    std::vector<float> wanted(static_cast<std::size_t>(size.x) * size.y);
    for (std::uint32_t index = 0; index < field.count(); ++index) {
        const glm::vec2 position = field.at(index).position;
        if (position.x >= 0 && position.y >= 0) {
            const glm::ivec2 pixel = glm::min(glm::ivec2(position * glm::vec2(size)), size - 1);
            ++wanted[pixel.y * size.x + pixel.x];
        }
    }
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            ASSERT_EQ(grid.lightAt({x, y}).x, wanted[y * size.x + x]) << "at " << x << ", " << y;
        }
    }
}

TEST(CpuCounts, areExactForAnyCountSizeAndThreadsOnEachTarget) {
    std::mt19937 random(9);
    std::uniform_real_distribution<float> place(-0.1F, 1);
    for (const cpu::Kernels& kernels : cpu::Kernels::all()) {
        for (const std::size_t count : {1, 3, 15, 17, 129, 16383, 16385, 40001}) {
            std::vector<Particle> particles(count);
            for (Particle& particle : particles) {
                particle = {{place(random), place(random)}, {place(random), place(random)}};
            }
            expectExactCounts(particles, {1 + random() % 150, 1 + random() % 70}, static_cast<int>(1 + random() % 5),
                              kernels);
        }
    }
}

TEST(CpuCounts, areExactForAPileOfMillionsOnOnePixel) {
    std::vector<Particle> pile(3'000'001, {{0.5, 0.5}, {}});
    pile.resize(pile.size() + 5000, {{1, 1}, {}});
    for (const int threads : {1, 3}) {
        expectExactCounts(pile, {33, 50}, threads, cpu::Kernels::best());
    }
}

} // namespace
} // namespace gravwall::testing
