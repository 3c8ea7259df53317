#include "app/settings/Presets.h"
#include "app/show/SceneFile.h"
#include "engine/cpu/CpuEngine.h"
#include "tests/engine/EngineTest.h"

namespace gravwall::testing {
namespace {

struct Difference {
    double mean = 0;
    int worst = 0;
};

/// Of the channels, 0 to 255, at a glance: in squares of 10 pixels.
Difference between(const QImage& first, const QImage& second) {
    const auto glance = [](const QImage& picture) {
        return picture.scaled(picture.size() / 10, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGBA8888);
    };
    const QImage one = glance(first);
    const QImage other = glance(second);
    Difference difference;
    for (qsizetype i = 0; i < one.sizeInBytes(); ++i) {
        const int gap = std::abs(one.constBits()[i] - other.constBits()[i]);
        difference.mean += gap / (0.75 * static_cast<double>(one.sizeInBytes()));
        difference.worst = std::max(difference.worst, gap);
    }
    return difference;
}

void expectTwins(const Settings& settings, const std::vector<double>& moments, Difference limit,
                 const Scene& scene = readScene(kDemonstrationScene)) {
    Rig gpu(settings, {400, 230}, 60000);
    Rig::useEngine([](std::uint64_t memory) { return std::make_unique<CpuEngine>(memory); });
    Rig cpu(settings, {400, 230}, 60000);
    Rig::useEngine(engineKinds().front().make);
    gpu.input.elapsed = cpu.input.elapsed = 1.0 / 30;
    for (const double seconds : moments) {
        gpu.play(scene, seconds);
        cpu.play(scene, seconds);
        const Difference difference = between(gpu.picture(), cpu.picture());
        EXPECT_GT(brightness(gpu.picture()), 10) << "at " << seconds;
        EXPECT_LT(difference.mean, limit.mean) << "at " << seconds;
        EXPECT_LT(difference.worst, limit.worst) << "at " << seconds;
    }
}

TEST(GpuLongTwins, theCpuEngineDrawsWhatTheGpuEngineDrawsInEveryPreset) {
    for (const Preset& preset : Presets::builtIn()) {
        SCOPED_TRACE(preset.name.toStdString());
        // The engines spread soft light over a block in different ways, which shows at a solid's sharp edge.
        const bool hasSolid = preset.values.contains("obstacle.size");
        expectTwins({.saved = preset.appliedTo({})}, {0.5, 3}, hasSolid ? Difference{0.7, 40} : Difference{0.5, 12});
    }
}

/// By then rounding has sent single particles different ways, which shows as grain.
TEST(GpuLongTwins, theyStillAgreeWhenTheFieldLiesOnTheWallsAndIsPeeledOff) {
    expectTwins(settingsWith(), {9, 11}, {.mean = 1.2, .worst = 16});
}

TEST(GpuLongTwins, theyAgreeOnARippleAFlickAndAFlare) {
    const Scene scene = parseScene("[[touch]]\npath = [[0, 0.6, 0.4], [0.1, 0.6, 0.4]]\n"
                                   "[[touch]]\npath = [[0.5, 0.1, 0.8], [0.8, 0.4, 0.6]]\n"
                                   "[[touch]]\npath = [[1, 0.5, 0.5], [6, 0.6, 0.5]]\n",
                                   {});
    expectTwins(settingsWith({"touch.flare_seconds=2.5"}), {0.4, 1, 3.4, 4.3}, {.mean = 0.6, .worst = 12}, scene);
}

} // namespace
} // namespace gravwall::testing
