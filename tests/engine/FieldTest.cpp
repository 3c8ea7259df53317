#include "app/wall/show/SceneFile.h"
#include "tests/engine/EngineTest.h"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <complex>

namespace gravwall::testing {
namespace {

class Particles : public EngineTest {};
INSTANTIATE_TEST_SUITE_P(Each, Particles, everyKind(), nameOfKind);

std::vector<int> countsInSquares(const std::vector<Particle>& particles, int across) {
    std::vector<int> counts(static_cast<std::size_t>(across) * across);
    for (const Particle& particle : particles) {
        const glm::ivec2 square = glm::clamp(glm::ivec2(particle.position * static_cast<float>(across)), 0, across - 1);
        ++counts[square.y * across + square.x];
    }
    return counts;
}

TEST_P(Particles, startsEvenWithNoLatticeAndDiffersBySeed) {
    Rig wall(settingsWith(), {32, 18}, 40000);
    wall.run();
    const std::vector<Particle> particles = wall.particles();
    EXPECT_THAT(countsInSquares(particles, 10),
                ::testing::Each(::testing::AllOf(::testing::Gt(360), ::testing::Lt(440))));

    // A lattice repeats one step from each particle to a neighbour. Here no step is shared by more than a few.
    std::map<std::pair<long, long>, int> steps;
    for (std::size_t i = 30000; i + 1 < particles.size(); ++i) {
        const glm::vec2 step = glm::fract(particles[i + 1].position - particles[i].position);
        ASSERT_LT((++steps[{std::lround(step.x * 1000), std::lround(step.y * 1000)}]), 150);
    }
    wall.input.seed = 2;
    wall.run();
    EXPECT_NE(wall.particles()[0].position, particles[0].position);
}

TEST_P(Particles, holdsAnyCountPastOneStorageBlockAndPast65535WorkGroups) {
    constexpr std::uint32_t kChunk = 1U << 22U; // The GPU engine's largest.
    for (const std::uint32_t count : {1U, 127U, 129U, 2 * kChunk + 77}) {
        Rig wall(settingsWith(), {32, 18}, count);
        wall.input.hands = {{{2, 0.5}}};
        EXPECT_EQ(wall.run().particleCount, count);
        const std::vector<Particle> particles = wall.particles();
        EXPECT_EQ(std::count_if(particles.begin(), particles.end(),
                                [](const Particle& p) { return p.velocity.x > 0 || p.position.x == 1; }),
                  count);
        EXPECT_LE(wall.engine().fieldBytes(), 16 * (count + std::size_t{127}));
        EXPECT_TRUE(count < kChunk || particles[5].position != particles[kChunk + 5].position);
    }
}

TEST_P(Particles, aCountThatMemoryCannotHoldFallsBackAndSaysWhy) {
    Rig wall(settingsWith(), {8, 8}, 4'000'000'000, 100'000'000);
    const FrameReport report = wall.run();
    EXPECT_EQ(report.particleCount, 262144U);
    EXPECT_EQ(report.shortage, "4000000000 particles need 64000 MB of memory, but only 100 MB is free for them");
    wall.input.particleCount = 1000;
    EXPECT_EQ(wall.run().shortage, "");
}

TEST_P(Particles, changesItsCountWithoutAVisibleJump) {
    Rig wall(settingsWith(), {320, 180}, 150000);
    wall.play(readScene(kDemonstrationScene), 2);
    const auto change = [&](std::uint32_t count) {
        const QImage before = wall.picture();
        wall.input.particleCount = count;
        wall.run();
        const QImage after = wall.picture();
        double sum = 0;
        for (qsizetype i = 0; i < after.sizeInBytes(); ++i) {
            sum += std::abs(after.constBits()[i] - before.constBits()[i]);
        }
        return sum;
    };
    const double usual = change(150000);
    EXPECT_LT(change(240000), 1.15 * usual);
    EXPECT_LT(change(120000), 1.25 * usual);
}

TEST_P(Particles, refillsEvenlyFromACornerAndScattersAtOnce) {
    const auto even = ::testing::Each(::testing::AllOf(::testing::Gt(340), ::testing::Lt(460)));
    for (const char* drag : {"motion.drag=0", "motion.drag=10"}) {
        Rig wall(settingsWith({drag, "idle.wall_share=0"}), {18, 32}, 10000);
        wall.input.look.dropEffects();
        const auto gatherInACorner = [&] {
            const FrameInput usual = wall.input;
            wall.input.physics = {.strength = 5, .falloff = 0, .drag = 10};
            wall.input.hands = {{{-1, -1}}};
            wall.input.elapsed = 1;
            wall.run(8);
            wall.input = usual;
            ASSERT_EQ(countsInSquares(wall.particles(), 5)[0], 10000);
        };
        gatherInACorner();
        wall.input.refill = true;
        wall.run(60);
        EXPECT_EQ(countsInSquares(wall.particles(), 2)[0], 10000) << "it drifts, and does not jump";
        wall.run(600);
        EXPECT_THAT(countsInSquares(wall.particles(), 5), even);

        wall.input.refill = false;
        gatherInACorner();
        ++wall.input.scatterSerial;
        wall.run();
        EXPECT_THAT(countsInSquares(wall.particles(), 5), even);
    }
}

} // namespace
} // namespace gravwall::testing
