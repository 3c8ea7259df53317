#include "app/wall/show/Preview.h"

#include "app/core/settings/Parameters.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "app/wall/show/SceneFile.h"
#include "app/wall/show/ScenePlayer.h"
#include "engine/cpu/CpuEngine.h"

namespace gravwall {
namespace {

constexpr glm::ivec2 kPreviewPixels(320, 180);
constexpr std::uint32_t kPreviewParticles = 60000;
constexpr double kPreviewFps = 15;
constexpr double kPreviewSeconds = 2.2;
/// Before the hands have torn a picture up, or swept a solid bare.
constexpr double kScenerySeconds = 0.35;

bool bringsScenery(const Settings& settings) {
    return std::ranges::any_of(SettingsTable::rows(), [&](const Setting& row) {
        return row.inPresets == InPresets::Subject && settings.origin(row) == Settings::Origin::Preset;
    });
}

} // namespace

QImage previewOf(const Settings& settings, SceneryOrder scenery) {
    FrameInput frame = frameInputFrom(settings);
    frame.elapsed = 1 / kPreviewFps;
    frame.resolution = kPreviewPixels;
    frame.worldSize = worldSizeOf(kPreviewPixels);
    frame.particleCount = kPreviewParticles;
    scenery.worldSize = frame.worldSize;
    if (!scenery.isEmpty()) {
        frame.scenery = SceneryMaker().make(scenery).scenery;
    }
    const Scene scene = readScene(kDemonstrationScene);
    ScenePlayer player(settings);
    CpuEngine engine(std::numeric_limits<std::uint64_t>::max(), 1);
    const auto frames = static_cast<int>(kPreviewFps * (bringsScenery(settings) ? kScenerySeconds : kPreviewSeconds));
    for (int count = 0; count < frames; ++count) {
        player.play(scene, count * frame.elapsed, frame);
        engine.frame(frame);
    }
    return engine.picture().copy();
}

} // namespace gravwall
