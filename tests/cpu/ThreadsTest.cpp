#include "app/wall/show/SceneFile.h"
#include "engine/cpu/CpuEngine.h"
#include "tests/engine/EngineTest.h"

#include <hwy/base.h>

#include <cstring>

namespace gravwall::testing {
namespace {

class CpuThreads : public ::testing::Test {
protected:
    void TearDown() override { Rig::useEngine(engineKinds().front().make); }
};

struct Outcome {
    std::vector<Particle> particles;
    QImage picture;
};

/// With every effect, a respawning edge, a crowded band, a changing count and size, and refill.
Outcome playedOn(int threads) {
    Rig::useEngine([=](std::uint64_t memory) { return std::make_unique<CpuEngine>(memory, threads); });
    Rig wall(settingsWith({"edges.left.mode=respawn", "gravity.strength=2", "motion.drag=6"}), {331, 187}, 100'003);
    const Scene scene = readScene(kDemonstrationScene);
    wall.play(scene, 1);
    wall.input.particleCount = 250'001;
    wall.resize({203, 119});
    wall.play(scene, 1.5);
    wall.input.refill = true;
    wall.run(3);
    return {wall.particles(), wall.picture()};
}

TEST_F(CpuThreads, changeNeitherTheParticlesNorThePictureByOneBit) {
    const Outcome alone = playedOn(1);
    ASSERT_GT(brightness(alone.picture), 1);
    for (const int threads : {2, 3, 16}) {
        const Outcome shared = playedOn(threads);
        ASSERT_EQ(shared.particles.size(), alone.particles.size());
        EXPECT_EQ(
            std::memcmp(shared.particles.data(), alone.particles.data(), alone.particles.size() * sizeof(Particle)), 0)
            << threads;
        EXPECT_TRUE(shared.picture == alone.picture) << threads;
    }
}

TEST_F(CpuThreads, aPictureThatIsOnShowIsNeverDrawnInto) {
    Rig wall(settingsWith(), {64, 36}, 5000);
    wall.input.hands = {{{0.5, 0.5}}};
    wall.run();
    const QImage shown = wall.engine().picture();
    const QImage copy = shown.copy();
    wall.run(10);
    EXPECT_TRUE(shown == copy);
    EXPECT_FALSE(shown == wall.engine().picture());
}

TEST_F(CpuThreads, runEachItemOnceInEachOfManyShortRoundsWhetherTheHelpersSpinOrSleep) {
    cpu::Workers workers(5);
    for (int round = 0; round < 3000; ++round) {
        std::vector<std::atomic<int>> runs(round % 11);
        workers.forEach(round % 11, [&](int item, int /*worker*/) { ++runs.at(item); });
        ASSERT_EQ(std::count(runs.begin(), runs.end(), 1), round % 11);
        if (round % 100 == 0) {
            QThread::usleep(300);
        }
    }
}

TEST_F(CpuThreads, whatATaskThrowsReachesTheCallerAfterAllOthersHaveRun) {
    cpu::Workers workers(4);
    std::atomic<int> done{0};
    const auto task = [&](int item, int /*worker*/) {
        if (item == 57) {
            throw std::bad_alloc();
        }
        ++done;
    };
    EXPECT_THROW(workers.forEach(100, task), std::bad_alloc);
    EXPECT_EQ(done, 99);
}

#if HWY_ARCH_X86
TEST_F(CpuThreads, aFadingSpeedEndsAtZeroAndNotAmongTheSlowSubnormalNumbers) {
    Rig wall(settingsWith({"motion.drag=10"}), {16, 16}, 1);
    wall.load({{{0.5, 0.5}, {1e-35F, 0}}});
    wall.run(60);
    EXPECT_EQ(wall.particles()[0].velocity.x, 0);
}
#endif

} // namespace
} // namespace gravwall::testing
