#include "engine/model/AutoQuality.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace gravwall {
namespace {

/// A GPU with noisy timers, behind a display that shows a frame only at a refresh.
struct SimulatedGpu {
    double secondsPerParticle;
    double fullPixelSeconds;
    double overhead = 0.001;
    bool vsync = true;
    QualityGoal goal{};
    AutoQuality controller{};
    std::mt19937 random{5};
    double honesty = 1;
    double lateShare = 0;
    int changes = 0;

    /// Counts late frames and changes of quality over that many seconds.
    SimulatedGpu& run(double seconds) {
        controller.setGoal(goal);
        int frames = 0;
        int late = 0;
        changes = 0;
        std::uniform_real_distribution noise(0.94, 1.06);
        for (double now = 0; now < seconds; ++frames) {
            const Quality quality = controller.quality();
            const double pixels =
                fullPixelSeconds * (0.05 + 0.95 * std::pow(quality.renderScale, 2)) * (quality.effects ? 1 : 0.7);
            const PassTimes times{secondsPerParticle * quality.particles * noise(random), 0, pixels * noise(random)};
            const double work = times.total() + overhead;
            const double interval = vsync ? std::ceil(work / goal.frameSeconds) * goal.frameSeconds : work;
            controller.addFrame(interval, PassTimes{honesty * times.step, 0, times.compose});
            now += interval;
            late += static_cast<int>(interval > 1.1 * goal.frameSeconds);
            changes += static_cast<int>(controller.quality() != quality);
        }
        lateShare = static_cast<double>(late) / frames;
        return *this;
    }

    void expectSettled(double seconds) {
        run(seconds);
        EXPECT_EQ(changes, 0);
        EXPECT_LT(lateShare, 0.02);
    }

    [[nodiscard]] double particles() const { return controller.quality().particles; }
};

TEST(AutoQuality, aFastGpuSettlesWithinTenSecondsOnManyParticlesWithRoomForACrowd) {
    SimulatedGpu gpu{1e-10, 0.001};
    gpu.run(10).expectSettled(1200);
    EXPECT_GT(gpu.particles(), 1e8);
    EXPECT_EQ(gpu.controller.quality().renderScale, 1);
    gpu.secondsPerParticle *= 1.15;
    gpu.expectSettled(60);
}

TEST(AutoQuality, aSlowGpuGivesUpPixelsBeforeEffects) {
    SimulatedGpu gpu{8e-9, 0.025};
    gpu.run(10).expectSettled(1200);
    EXPECT_EQ(gpu.controller.quality().renderScale, 0.5F);
    EXPECT_TRUE(gpu.controller.quality().effects);
    EXPECT_GT(gpu.particles(), 400000);

    SimulatedGpu weakest{2e-8, 0.15};
    EXPECT_FALSE(weakest.run(10).controller.quality().effects);
}

TEST(AutoQuality, learnsWhatTheRestOfTheFrameCosts) {
    for (const bool vsync : {false, true}) {
        SimulatedGpu gpu{3e-8, 0.035, 0.015, vsync, {1.0 / 30, {}, {}}};
        gpu.run(10).expectSettled(1200);
        EXPECT_GT(gpu.particles(), 100000);
    }
}

TEST(AutoQuality, followsAThrottlingGpuDownAndBackUp) {
    SimulatedGpu gpu{1e-9, 0.002};
    const double cool = gpu.run(60).particles();
    gpu.secondsPerParticle *= 2;
    gpu.run(10).expectSettled(300);
    EXPECT_NEAR(gpu.particles() / cool, 0.5, 0.1);
    gpu.secondsPerParticle /= 2;
    gpu.run(120).expectSettled(300);
    EXPECT_NEAR(gpu.particles() / cool, 1, 0.15);
}

TEST(AutoQuality, stopsChasingAGpuThatThrottlesOnAndOff) {
    SimulatedGpu gpu{1e-9, 0.002};
    int lateChanges = 0;
    for (int half = 0; half < 30; ++half) {
        gpu.secondsPerParticle = half % 2 == 0 ? 1e-9 : 2e-9;
        gpu.run(50);
        lateChanges += half >= 6 ? gpu.changes : 0;
    }
    EXPECT_EQ(lateChanges, 0);
}

TEST(AutoQuality, recoversFromTimersThatLeaveOutMostOfTheStep) {
    SimulatedGpu gpu{1e-9, 0.002};
    gpu.honesty = 0.01;
    gpu.run(120).expectSettled(300);
    EXPECT_GT(gpu.particles(), 3e6);
}

TEST(AutoQuality, keepsToWhatIsFixedAndToMemory) {
    SimulatedGpu fixed{8e-9, 0.025, 0.001, true, {1.0 / 60, 5'000'000, 0.9F}};
    EXPECT_EQ(fixed.run(20).controller.quality(), (Quality{5'000'000, 0.9F, true}));
    SimulatedGpu small{1e-10, 0.001, 0.001, true, {1.0 / 60, {}, {}, 3'000'000}};
    EXPECT_EQ(small.run(20).particles(), 3'000'000);
}

TEST(AutoQuality, aDarkScreenThatShowsOneFrameASecondChangesNothing) {
    SimulatedGpu gpu{1e-9, 0.002};
    const Quality before = gpu.run(20).controller.quality();
    for (int second = 0; second < 1000; ++second) {
        gpu.controller.addFrame(1, PassTimes{0.01, 0, 0.002});
    }
    EXPECT_EQ(gpu.controller.quality(), before);
}

} // namespace
} // namespace gravwall
