#include "tests/unit/SimulatedWall.h"

#include <gmock/gmock.h>

#include <array>

namespace gravwall::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::array kAllTimers{Timers::Honest, Timers::Zero, Timers::Constant, Timers::Garbage, Timers::MissCompute};
constexpr std::array kScales{1.0F, 0.8F, 2.0F / 3, 0.5F, 0.4F, 1.0F / 3, 0.25F};

/// Recent integrated graphics at 1920x1080: about three million particles.
SimulatedMachine gpu(Timers timers = Timers::Honest) {
    return {.secondsPerParticle = 4e-9, .fullPixelSeconds = 0.003, .timers = timers};
}

SimulatedMachine processor(double secondsPerParticle, double fullPixelSeconds, double hertz = 60) {
    return {.secondsPerParticle = secondsPerParticle,
            .fullPixelSeconds = fullPixelSeconds,
            .hertz = hertz,
            .display = Display::Software,
            .repeatedShare = 0.6};
}

/// With the wall's rate and picture.
double bestCount(const SimulatedWall& wall, double slowdown = 1) {
    SimulatedMachine machine = wall.machine;
    machine.slowdown *= slowdown;
    return bestSteadyCount(machine, wall.quality(), wall.governor->frameSeconds());
}

/// 80% of the best count, and no sharper scale that would hold twice the least count with 5% to spare.
void expectNearTheBest(const SimulatedWall& wall) {
    EXPECT_GE(wall.particles(), 0.8 * bestCount(wall));
    SimulatedMachine slower = wall.machine;
    slower.slowdown *= 1.05;
    for (const float scale : kScales) {
        if (scale > wall.quality().renderScale || !wall.quality().effects) {
            EXPECT_LT(bestSteadyCount(slower, {1, scale, true}, wall.governor->frameSeconds()), 2 * kLeastParticles)
                << "at scale " << scale;
        }
    }
}

/// Few late frames, and no change but for a rare and small try for more.
void expectSteady(SimulatedWall& wall, double seconds) {
    const Quality before = wall.quality();
    const Seen seen = wall.run(seconds);
    EXPECT_LT(seen.lateShare(), 0.01);
    EXPECT_LT(seen.seconds, 1.01 * seen.dueSeconds);
    EXPECT_LE(seen.changes, 15);
    EXPECT_LT(seen.mostParticles, 2.6 * seen.leastParticles);
    EXPECT_EQ(seen.lowestScale, before.renderScale);
    EXPECT_EQ(wall.quality().renderScale, before.renderScale);
}

TEST(AutoQuality, findsTheBestWithin20SecondsAndHoldsItOnEveryKindOfMachine) {
    std::deque<std::pair<std::string, SimulatedMachine>> machines;
    for (const Timers timers : kAllTimers) {
        machines.emplace_back("timers " + std::to_string(static_cast<int>(timers)), gpu(timers));
    }
    const auto add = [&](const char* name) -> SimulatedMachine& { return machines.emplace_back(name, gpu()).second; };
    add("a clock that follows the load").clockFollowsLoad = true;
    add("variable refresh").display = Display::Variable;
    add("no queue").queue = 1;
    add("a compositor at half rate").display = Display::HalfRate;
    add("a compositor that holds frames").display = Display::Holding;
    machines.back().second.queue = 3;
    add("50 Hz").hertz = 50;
    add("144 Hz").hertz = 144;
    add("a large card").secondsPerParticle = 1e-10;
    add("a small board").fullPixelSeconds = 0.035;
    for (const auto& [name, machine] : machines) {
        SCOPED_TRACE(name);
        SimulatedWall wall{machine};
        wall.run(20);
        expectNearTheBest(wall);
        const Seen seen = wall.run(600);
        EXPECT_LT(seen.lateShare(), 0.01);
        EXPECT_LE(seen.changes, 12);
        EXPECT_LT(seen.mostParticles, 1.5 * seen.leastParticles);
        expectNearTheBest(wall);
    }
}

TEST(AutoQuality, regainsTheFullRateAfterACompositorHasHalvedItForAWhile) {
    SimulatedWall wall{gpu()};
    wall.run(60);
    wall.machine.display = Display::HalfRate;
    wall.run(30);
    wall.machine.display = Display::Vsync;
    wall.run(2400);
    EXPECT_NEAR(wall.run(60).fps(), 60, 1);
    expectNearTheBest(wall);
}

SimulatedMachine randomMachine(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) { return low * std::pow(high / low, random() / 0x1p32); };
    const auto oneOf = [&](const auto& choices) { return choices.at(random() % choices.size()); };
    SimulatedMachine machine{.secondsPerParticle = between(1e-10, 2e-8),
                             .fullPixelSeconds = 0,
                             .hertz = oneOf(std::array{50.0, 60.0, 144.0}),
                             .display = oneOf(std::array{Display::Vsync, Display::Variable, Display::Holding,
                                                         Display::HalfRate, Display::Software}),
                             .timers = oneOf(kAllTimers),
                             .queue = 2 + random() % 2,
                             .clockFollowsLoad = random() % 2 == 0,
                             .repeatedShare = between(0.1, 1),
                             .noise = between(0.01, 0.05)};
    machine.fullPixelSeconds = machine.secondsPerParticle * between(5e5, 5e6);
    machine.random.seed(seed);
    if (machine.display == Display::Holding) {
        machine.queue = 3; // With 2, a held buffer costs a frame whatever is drawn. No count cures that.
    } else if (machine.display == Display::Software) {
        machine.clockFollowsLoad = false;
        machine.showingFull = 0.1 * machine.fullPixelSeconds;
        machine.showingScaled = 0.4 * machine.fullPixelSeconds;
    }
    return machine;
}

/// With --gtest_shuffle, each seed gives other machines.
TEST(AutoQuality, findsTheBestAndHoldsItOnRandomMachines) {
    const unsigned first = GTEST_FLAG_GET(shuffle) ? 100 * ::testing::UnitTest::GetInstance()->random_seed() : 0;
    int judged = 0;
    for (unsigned seed = first; seed < first + 70; ++seed) {
        SimulatedWall wall{randomMachine(seed)};
        SCOPED_TRACE(::testing::Message() << "seed " << seed << ", display " << static_cast<int>(wall.machine.display));
        wall.run(20);
        if (bestCount(wall, 1.15) > 0) {
            ++judged;
            expectNearTheBest(wall);
            expectSteady(wall, 180);
        } else if (bestSteadyCount(wall.machine, {1, kScales.back(), false}, wall.governor->frameSeconds()) > 0) {
            // Its pixels alone nearly fill the frame, so the count makes little difference, and is found more slowly.
            EXPECT_LT(wall.run(180).lateShare(), 0.02);
        }
    }
    EXPECT_GT(judged, 50);
}

TEST(AutoQuality, followsHeatDownAfterTenMinutesAndBackUp) {
    for (const Timers timers : kAllTimers) {
        SCOPED_TRACE(static_cast<int>(timers));
        SimulatedWall wall{gpu(timers)};
        wall.machine.clockFollowsLoad = timers == Timers::MissCompute;
        wall.run(600);
        wall.machine.slowdown = 2;
        EXPECT_LT(wall.run(20).late, 90) << "it is on time again within three seconds";
        expectNearTheBest(wall);
        expectSteady(wall, 300);
        wall.machine.slowdown = 1;
        wall.run(timers == Timers::Honest ? 330 : 1830);
        expectNearTheBest(wall);
    }
}

TEST(AutoQuality, theSearchStuttersForUnderTwoSecondsAndTurnsOnce) {
    for (const std::size_t queue : {1, 2, 3}) {
        SimulatedWall wall{gpu(Timers::Zero)};
        wall.machine.queue = queue;
        wall.machine.hiccupsPerSecond = 0;
        wall.run(0);
        int late = 0;
        int turns = 0;
        for (bool rising = true; wall.machine.now < 20;) {
            const double before = wall.particles();
            const Seen frame = wall.run(1e-6);
            late += frame.late;
            EXPECT_LT(frame.longestFrame, 0.07);
            if (wall.particles() != before && std::exchange(rising, wall.particles() > before) != rising) {
                ++turns;
            }
        }
        EXPECT_LT(late, 60) << queue;
        EXPECT_EQ(turns, 1) << queue;
    }
}

TEST(AutoQuality, aSlowGpuGivesUpPixelsBeforeEffects) {
    SimulatedWall wall{{8e-9, 0.09}};
    wall.run(20);
    EXPECT_LT(wall.quality().renderScale, 0.4F);
    EXPECT_TRUE(wall.quality().effects);

    SimulatedWall weakest{{2e-8, 0.17}};
    weakest.run(20);
    EXPECT_FALSE(weakest.quality().effects);
}

TEST(AutoQuality, leavesRoomForGesturesThatKeepComing) {
    for (const Timers timers : {Timers::Honest, Timers::MissCompute}) {
        SimulatedWall wall{gpu(timers)};
        const auto play = [&](int gestures) {
            int late = 0;
            int frames = 0;
            for (int half = 0; half < 2 * gestures; ++half) {
                wall.machine.slowdown = half % 2 == 0 ? 1 : 1.5;
                const Seen seen = wall.run(half % 2 == 0 ? 11 : 4);
                EXPECT_EQ(seen.lowestScale, 1);
                late += seen.late;
                frames += seen.frames;
            }
            return 1.0 * late / frames;
        };
        play(8);
        EXPECT_LT(play(80), 0.01);
        EXPECT_GT(wall.particles(), 0.8 * bestCount(wall));
    }
}

TEST(AutoQuality, stopsChasingAGpuThatThrottlesOnAndOff) {
    SimulatedWall wall{gpu()};
    int rises = 0;
    for (int half = 0; half < 40; ++half) {
        wall.machine.slowdown = 1 + half % 2;
        const Seen seen = wall.run(50);
        rises += static_cast<int>(half >= 10 && half % 2 == 0 && seen.mostParticles > 1.5 * seen.leastParticles);
    }
    EXPECT_LE(rises, 3) << "of 15 cool spells";
}

TEST(AutoQuality, lateFramesThatDrawingLessDoesNotCureCostHalfTheCountAtMost) {
    for (const SimulatedMachine& machine : {gpu(Timers::Zero), processor(5e-9, 0.005)}) {
        SimulatedWall wall{machine};
        wall.run(20);
        const Quality quiet = wall.quality();
        wall.machine.hiccupsPerSecond = 1;
        EXPECT_EQ(wall.run(100).lowestScale, 1);
        EXPECT_GE(wall.particles(), 0.5 * quiet.particles);
    }
}

TEST(AutoQuality, keepsToWhatIsFixedAndToMemory) {
    SimulatedWall fixed{{8e-9, 0.025}};
    fixed.goal.fixedParticles = 5'000'000;
    fixed.goal.fixedScale = 0.9F;
    fixed.run(20);
    EXPECT_EQ(fixed.quality(), (Quality{5'000'000, 0.9F, true}));
    SimulatedWall small{{1e-10, 0.001}};
    small.memory = 96'000'000;
    EXPECT_EQ(small.run(20).mostParticles, 3'000'000);
    EXPECT_EQ(small.particles(), 3'000'000);
}

TEST(AutoQuality, aFixedCountThatAloneOverrunsTheFrameKeepsItsPictureSharp) {
    for (const SimulatedMachine& machine : {gpu(Timers::Zero), processor(8e-9, 0.003)}) {
        SimulatedWall wall{machine};
        wall.goal.fixedParticles = 5'000'000;
        wall.run(30);
        EXPECT_EQ(wall.run(60).lowestScale, 1);
    }
}

TEST(AutoQuality, aDarkScreenThatShowsOneFrameASecondChangesNothing) {
    SimulatedWall wall{gpu()};
    wall.run(20);
    const Quality before = wall.quality();
    for (int second = 0; second < 1000; ++second) {
        const Timing timing{{before.particles, wall.goal.pixels, 4}, {0.03, 0, 0.003}};
        wall.governor->addFrame(1, {before.particles, before.particles, timing, {}});
        ASSERT_EQ(wall.quality(), before);
    }
}

TEST(AutoQuality, theSettingsPanelTakesNoParticles) {
    SimulatedWall wall{processor(5e-9, 0.005)};
    wall.run(20);
    wall.attended = true;
    wall.machine.slowdown = 2;
    EXPECT_EQ(wall.run(60).changes, 0);
}

TEST(AutoQuality, aProcessorTakesTheFastestRateThatLeavesHalfAMillionAndIsSharpThroughout) {
    struct Case {
        double secondsPerParticle, fullPixelSeconds, hertz, rate;
    };
    for (const Case& each : {Case{5e-9, 0.005, 60, 60}, Case{20e-9, 0.008, 60, 30}, Case{1e-9, 0.001, 144, 144},
                             Case{5e-9, 0.007, 120, 60}, Case{4e-9, 0.0075, 60, 60}, Case{1e-9, 0.019, 60, 30}}) {
        SCOPED_TRACE(each.secondsPerParticle);
        SimulatedWall cpu{processor(each.secondsPerParticle, each.fullPixelSeconds, each.hertz)};
        EXPECT_EQ(cpu.run(20).lowestScale, 1);
        expectSteady(cpu, 300);
        EXPECT_NEAR(1 / cpu.governor->frameSeconds(), each.rate, 0.01);
        EXPECT_GT(cpu.particles(), 500'000);
    }
}

TEST(AutoQuality, aProcessorThatSlowsDownGivesUpRateBeforeSharpness) {
    SimulatedWall cpu{processor(5e-9, 0.005)};
    cpu.run(20);
    cpu.machine.slowdown = 3;
    EXPECT_EQ(cpu.run(20).lowestScale, 1);
    EXPECT_NEAR(cpu.run(100).fps(), 30, 0.5);
}

/// Two cores at 3840x2160, where stretching a smaller picture takes longer than it saves.
TEST(AutoQuality, countsTheCostOfShowingAFrameAtEachScale) {
    SimulatedWall cpu{processor(6e-9, 0.023)};
    cpu.machine.showingFull = 0.003;
    cpu.machine.showingScaled = 0.014;
    EXPECT_EQ(cpu.run(20).lowestScale, 1);
    EXPECT_GT(cpu.particles(), 300'000);
    expectSteady(cpu, 300);

    cpu.machine.slowdown = 1.4; // The next two scales are slower still.
    cpu.run(90);
    EXPECT_LT(cpu.quality().renderScale, 0.6F);
    EXPECT_NEAR(cpu.run(60).fps(), 30, 0.5);
    cpu.machine.slowdown = 1;
    cpu.run(200);
    EXPECT_EQ(cpu.quality().renderScale, 1);

    SimulatedWall hopeless{processor(6e-9, 0.034)};
    hopeless.machine.showingFull = 0.003;
    hopeless.machine.showingScaled = 0.04;
    hopeless.run(30);
    EXPECT_EQ(hopeless.run(60).lowestScale, 1) << "no scale is on time, and the full one is the fastest";
}

TEST(AutoQuality, takesBackAllThatOtherWorkOnTheMachineHasCost) {
    SimulatedWall quiet{processor(5e-9, 0.005)};
    quiet.run(20);
    for (const double start : {0, 60}) {
        for (const double busySeconds : {5, 15, 300}) {
            SCOPED_TRACE(::testing::Message() << busySeconds << " s from " << start);
            SimulatedWall cpu{processor(5e-9, 0.005)};
            cpu.run(start);
            for (int second = 0; second < busySeconds; ++second) {
                cpu.machine.slowdown = 7 + 3.0 * second / busySeconds;
                cpu.run(1);
            }
            ASSERT_LT(cpu.particles(), 0.2 * quiet.particles());
            cpu.machine.slowdown = 1;
            cpu.run(60 + busySeconds);
            EXPECT_EQ(cpu.quality().renderScale, 1);
            EXPECT_GT(cpu.particles(), 0.8 * quiet.particles());
            EXPECT_NEAR(cpu.run(10).fps(), 60, 1);
        }
    }
}

TEST(AutoQuality, aProcessorShowsAFixedCountAtTheFastestWholeFractionOfTheDisplaysRate) {
    struct Case {
        std::uint32_t particles;
        double hertz, rate;
    };
    for (const Case& each : {Case{1000, 60, 60}, Case{700'000, 60, 60}, Case{2'700'000, 60, 30},
                             Case{2'700'000, 50, 25}, Case{3'200'000, 144, 28.8}}) {
        SimulatedWall cpu{processor(5e-9, 0.005, each.hertz)};
        cpu.goal.fixedParticles = each.particles;
        cpu.run(20);
        EXPECT_NEAR(1 / cpu.governor->frameSeconds(), each.rate, 0.01) << each.particles;
    }
}

TEST(OperableLimit, aHugeSavedCountNeverStallsTheWallAndIsReportedWhateverTheTimersRead) {
    std::vector machines{processor(5e-9, 0.005)};
    for (const Timers timers : kAllTimers) {
        machines.push_back({.secondsPerParticle = 4e-8, .fullPixelSeconds = 0.03, .timers = timers});
        machines.push_back({.secondsPerParticle = 3e-10, .fullPixelSeconds = 0.001, .timers = timers, .queue = 3});
    }
    for (const SimulatedMachine& machine : machines) {
        SCOPED_TRACE(::testing::Message() << machine.secondsPerParticle << ", " << static_cast<int>(machine.timers));
        SimulatedWall wall{machine};
        wall.goal.fixedParticles = 2'000'000'000;
        EXPECT_LT(wall.run(20).longestFrame, 0.45);
        const Seen held = wall.run(60);
        EXPECT_NEAR(held.fps(), 10, 3);
        EXPECT_LT(held.mostParticles, 1.5 * held.leastParticles);
        EXPECT_THAT(wall.governor->faults(), ElementsAre(HasSubstr("too slow to operate")));
        wall.goal.fixedParticles = 200'000;
        wall.run(1);
        EXPECT_EQ(wall.particles(), 200'000);
        EXPECT_THAT(wall.governor->faults(), IsEmpty());
    }
}

TEST(OperableLimit, timersThatLieHoldNoWallThatIsOnTime) {
    for (const Timers timers : kAllTimers) {
        SimulatedWall wall{gpu(timers)};
        wall.goal.fixedParticles = 2'500'000;
        wall.run(2);
        EXPECT_EQ(wall.run(300).changes, 0);
        EXPECT_EQ(wall.quality(), (Quality{2'500'000, 1, true}));
    }
}

TEST(OperableLimit, aCrowdThatMakesAFixedCountTooSlowThinsItOnlyForTheTimeBeing) {
    for (const SimulatedMachine& machine : {processor(5e-9, 0.005), gpu(Timers::MissCompute)}) {
        SimulatedWall wall{machine};
        wall.goal.fixedParticles = 8'000'000;
        wall.run(10);
        EXPECT_EQ(wall.particles(), 8'000'000);
        EXPECT_THAT(wall.governor->faults(), IsEmpty());
        wall.machine.secondsPerParticle *= 10;
        wall.run(5);
        EXPECT_GT(wall.run(30).fps(), 7);
        EXPECT_EQ(wall.governor->faults().size(), 1U);
        wall.machine.secondsPerParticle /= 10;
        wall.run(5);
        EXPECT_EQ(wall.particles(), 8'000'000);
        EXPECT_THAT(wall.governor->faults(), IsEmpty());
    }
}

TEST(OperableLimit, aFixedScaleThatIsTooSlowIsHeldTooAndOnlyWhileItIs) {
    SimulatedWall wall{{4e-8, 0.5}};
    wall.goal.fixedScale = 1;
    wall.run(10);
    EXPECT_GT(wall.run(120).fps(), 7);
    EXPECT_EQ(wall.governor->faults().size(), 1U);
    wall.machine.fullPixelSeconds = 0.003;
    wall.run(300);
    EXPECT_THAT(wall.governor->faults(), IsEmpty());
    EXPECT_NEAR(wall.run(10).fps(), 60, 1);
}

TEST(OperableLimit, thePanelsCeilingCanBeOperatedFromWhateverCountItIsJudged) {
    for (const Timers timers : {Timers::Honest, Timers::Zero}) {
        for (const std::uint32_t count : {1U, 1000U, 200'000U, 1'500'000U}) {
            SCOPED_TRACE(count);
            SimulatedWall wall{{.secondsPerParticle = 4e-8, .fullPixelSeconds = 0.005, .timers = timers}};
            wall.goal.fixedParticles = count;
            wall.run(5);
            const double ceiling = wall.governor->maxOperableParticles();
            EXPECT_GT(ceiling, timers == Timers::Honest ? 900'000 : count);
            wall.goal.fixedParticles = static_cast<std::uint32_t>(ceiling);
            EXPECT_GT(wall.run(10).fps(), 5);
            EXPECT_THAT(wall.governor->faults(), IsEmpty());
        }
    }
}

} // namespace
} // namespace gravwall::testing
