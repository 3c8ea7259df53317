#include "app/core/settings/Presets.h"
#include "app/wall/backend/Difference.h"
#include "app/wall/backend/TrialScenes.h"
#include "app/wall/show/SceneFile.h"
#include "engine/cpu/CpuEngine.h"
#include "engine/gpu/GpuEngine.h"
#include "tests/engine/EngineTest.h"

namespace gravwall::testing {
namespace {

struct Sampling {
    std::uint32_t particles = 60000;
    int squarePixels = 10;
};

void expectTwins(const Settings& settings, const std::vector<double>& moments, PictureDifference limit,
                 const Scene& scene = readScene(kDemonstrationScene), Sampling sampling = {}) {
    Rig gpu(settings, {400, 230}, sampling.particles);
    Rig::useEngine([](std::uint64_t memory) { return std::make_unique<CpuEngine>(memory); });
    Rig cpu(settings, {400, 230}, sampling.particles);
    Rig::useEngine(engineKinds().front().make);
    gpu.input.elapsed = cpu.input.elapsed = 1.0 / 30;
    for (const double seconds : moments) {
        gpu.play(scene, seconds);
        cpu.play(scene, seconds);
        const PictureDifference difference =
            PictureDifference::between(gpu.picture(), cpu.picture(), sampling.squarePixels);
        EXPECT_GT(brightness(gpu.picture()), 10) << "at " << seconds;
        EXPECT_LT(difference.mean, limit.mean) << "at " << seconds;
        EXPECT_LT(difference.worst, limit.worst) << "at " << seconds;
    }
}

TEST(GpuLongTwins, theCpuEngineDrawsWhatTheGpuEngineDrawsInEveryPreset) {
    for (const Preset& preset : Presets::builtIn()) {
        SCOPED_TRACE(preset.name.toStdString());
        // The engines spread soft light over a block in different ways, which shows at the sharp edge of a solid or a
        // pane.
        const bool sharp = preset.values.contains("obstacle.size") || preset.values.value("look.sky") == "panes";
        expectTwins(preset.appliedTo({}), {0.5, 3}, sharp ? PictureDifference{1.3, 40} : PictureDifference{0.75, 20});
    }
}

/// By then rounding has sent single particles different ways, and other ways on another processor. With this many
/// particles in a square, that grain scores about 0.75 and 7. A drag that is 4% off scores 2 and 15.
TEST(GpuLongTwins, theyStillAgreeWhenTheFieldLiesOnTheWallsAndIsPeeledOff) {
    expectTwins(settingsWith(), {9, 11}, {.mean = 1.2, .worst = 13}, readScene(kDemonstrationScene),
                {.particles = 240000, .squarePixels = 20});
}

TEST(GpuLongTwins, theyAgreeOnARippleAFlickAndAFlare) {
    const Scene scene = parseScene("[[touch]]\npath = [[0, 0.6, 0.4], [0.1, 0.6, 0.4]]\n"
                                   "[[touch]]\npath = [[0.5, 0.1, 0.8], [0.8, 0.4, 0.6]]\n"
                                   "[[touch]]\npath = [[1, 0.5, 0.5], [6, 0.6, 0.5]]\n",
                                   {});
    expectTwins(settingsWith({"touch.flare_seconds=2.5"}), {0.4, 1, 3.4, 4.3}, {.mean = 0.6, .worst = 20}, scene);
}

/// With room to spare, or a real GPU's own rounding would be taken for a fault.
TEST(GpuTwins, theProbesTrialsAgreeWithinHalfOfItsTolerance) {
    Device device = Device::current();
    device.software = false;
    GpuEngine gpu(device, 1U << 30U);
    CpuEngine cpu(1U << 30U);
    for (const TrialScene& scene : trialScenes()) {
        for (const FrameInput& frame : scene.frames) {
            gpu.frame(frame);
            cpu.frame(frame);
        }
        const Difference difference = Difference::between(gpu, cpu);
        EXPECT_LT(difference.shareOfTolerance(), 0.5) << scene.name << ": " << difference.description().toStdString();
    }
}

} // namespace
} // namespace gravwall::testing
