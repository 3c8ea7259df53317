#include "app/wall/backend/GpuRecord.h"
#include "app/wall/backend/Race.h"
#include "tests/unit/Helpers.h"

#include <QCoreApplication>

namespace gravwall::testing {
namespace {

using Verdict = Probe::Verdict;

Probe driverCalled(const char* renderer, bool software, Verdict verdict = Verdict::Unchecked) {
    Device device;
    device.renderer = renderer;
    device.software = software;
    return {device, "a finding", verdict};
}

TEST(Backend, autoTakesOnlyARealGpuThatWorks) {
    EXPECT_EQ(Backend::automaticFor(driverCalled("Radeon", false)).name(), "gpu");
    EXPECT_EQ(Backend::automaticFor(driverCalled("llvmpipe", true)).name(), "cpu");
    EXPECT_EQ(Backend::automaticFor({{}, "too old"}).name(), "cpu");
    EXPECT_EQ(Backend::automaticFor({{}, "it crashed", Verdict::Broken}).name(), "cpu");
    for (const Verdict verdict : {Verdict::Wrong, Verdict::Slow}) {
        const Backend backend = Backend::automaticFor(driverCalled("Radeon", false, verdict));
        EXPECT_EQ(backend.name(), "cpu");
        EXPECT_FALSE(backend.lacksDriver) << "the operator may still choose it";
    }
    EXPECT_EQ(Backend::choose(EngineChoice::Gpu).name(), "gpu");
    EXPECT_EQ(Backend::choose(EngineChoice::Gpu, true).name(), "cpu") << "in safe mode";
}

TEST(GpuRecord, aWallThatHasLostItsGpuSaysSoUnlessTheCpuWasChosen) {
    const Scratch scratch;
    StateFolder folder(scratch.state());
    const auto faultOf = [&](const Backend& backend) { return gpuFault(folder, backend).toStdString(); };
    const Backend gpu = Backend::automaticFor(driverCalled("Radeon", false));
    const Backend fallen = Backend::automaticFor(driverCalled("llvmpipe", true));
    const Backend imitated{Backend::Reason::Gpu, driverCalled("llvmpipe", true).device.value(), {}};
    EXPECT_EQ(faultOf(fallen), "");
    EXPECT_THAT(faultOf(Backend::automaticFor({{}, "it crashed", Verdict::Broken})),
                ::testing::StartsWith("it crashed"));

    rememberGpu(folder, gpu.device);
    rememberGpu(folder, fallen.device);
    EXPECT_EQ(faultOf(gpu), "");
    EXPECT_EQ(faultOf(Backend::choose(EngineChoice::Cpu)), "");
    EXPECT_THAT(faultOf(fallen), ::testing::HasSubstr("from Radeon"));
    EXPECT_THAT(faultOf(imitated), ::testing::HasSubstr("from Radeon"));
    EXPECT_EQ(faultOf(Backend::automaticFor(driverCalled("Radeon", false, Verdict::Slow))), "");
    EXPECT_THAT(faultOf(Backend::automaticFor(driverCalled("Intel", false, Verdict::Slow))),
                ::testing::HasSubstr("from Radeon"));
}

TEST(GpuRecord, aPassHoldsForOneDriverAndOneRelease) {
    const Scratch scratch;
    StateFolder folder(scratch.state());
    for (const Verdict verdict : {Verdict::Unchecked, Verdict::Broken, Verdict::Wrong, Verdict::Slow}) {
        rememberPass(folder, driverCalled("Radeon", false, verdict));
        EXPECT_EQ(rememberedPass(folder), "");
    }
    const Probe probe = driverCalled("Radeon\nin two lines", false, Verdict::Passed);
    Device device = probe.device.value();
    rememberPass(folder, probe);
    rememberGpu(folder, device);
    EXPECT_EQ(rememberedPass(folder), Probe::passFor(device));

    const QString release = QCoreApplication::applicationVersion();
    QCoreApplication::setApplicationVersion("99.0");
    EXPECT_NE(rememberedPass(folder), Probe::passFor(device));
    QCoreApplication::setApplicationVersion(release);
    device.version = "a newer driver";
    EXPECT_NE(rememberedPass(folder), Probe::passFor(device));
}

/// A processor whose clock starts at a tenth of its best, and rises over a second of work. Its first frame is slow.
Race::Runner warmingUpTo(double frameSeconds, double& busy) {
    return [frameSeconds, &busy](int frames) {
        const double before = busy;
        for (int frame = 0; frame < frames; ++frame) {
            busy += (busy == 0 ? 3 : 1) * frameSeconds / std::min(0.1 + 0.9 * busy, 1.0);
        }
        return busy - before;
    };
}

TEST(Race, aGpuLosesOnlyIfItIsClearlySlowerAtItsFullClock) {
    for (const double cpuSeconds : {0.001, 0.005, 0.03}) {
        for (const double ratio : {0.02, 0.5, 1.0, 1.9, 2.1, 10.0}) {
            double busy = 0;
            int cpuFrames = 0;
            const auto cpu = [&](int frames) {
                return frames * cpuSeconds * (++cpuFrames == 3 ? 20 : 1);
            }; // One stall.
            const Race race = Race::run(warmingUpTo(ratio * cpuSeconds, busy), cpu);
            EXPECT_EQ(race.gpuLoses(), ratio > 2) << cpuSeconds << " " << ratio;
            EXPECT_TRUE(ratio > 0.1 || busy < 0.1) << "a fast GPU is not kept waiting";
        }
    }
}

} // namespace
} // namespace gravwall::testing
