#include "app/wall/show/Previews.h"

#include "app/core/base/Files.h"
#include "app/core/settings/Parameters.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "app/wall/show/SceneFile.h"
#include "app/wall/show/ScenePlayer.h"
#include "engine/cpu/CpuEngine.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <glm/exponential.hpp>

namespace gravwall {
namespace {

constexpr float kPreviewPixels = 320 * 180;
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

QImage drawPreview(const Settings& settings, float aspect, SceneryOrder scenery) {
    FrameInput frame = frameInputFrom(settings);
    frame.elapsed = 1 / kPreviewFps;
    frame.resolution = glm::round(glm::sqrt(glm::vec2(kPreviewPixels * aspect, kPreviewPixels / aspect)));
    frame.worldSize = worldSizeOf(frame.resolution);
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

} // namespace

void Previews::setWorldSize(glm::vec2 worldSize) {
    m_aspect = std::clamp(worldSize.x / worldSize.y, 9.0F / 16, 32.0F / 9);
}

QString Previews::idOf(const Settings& settings) const {
    QByteArray look;
    QDataStream stream(&look, QIODevice::WriteOnly);
    stream << m_aspect.load() << bringsScenery(settings);
    for (const Setting& row : SettingsTable::rows()) {
        if (row.inPresets == InPresets::Never && row.page > Page::Obstacle) {
            continue;
        }
        const QVariant value = settings.value(row);
        stream << value;
        // Only the wall's own folder is looked into, since a share or a drive elsewhere could hold the wall up.
        if (row.namesPicture && !value.toString().isEmpty()) {
            stream << stampOf(findInLibrary(value.toString(), picturesFolderOf(m_sources)));
        }
    }
    return QCryptographicHash::hash(look, QCryptographicHash::Sha1).toHex();
}

QString Previews::offer(const Settings& settings) {
    QString id = idOf(settings);
    const std::lock_guard lock(m_mutex);
    if (m_previews.object(id) == nullptr) {
        m_previews.insert(id, new Preview{settings, m_aspect});
    }
    return id;
}

QImage Previews::imageOf(const QString& id) {
    std::unique_lock lock(m_mutex);
    const Preview* known = m_previews.object(id);
    if (known == nullptr) {
        return {};
    }
    Preview preview = *known;
    if (preview.image.isNull()) {
        lock.unlock();
        preview.image = drawPreview(preview.settings, preview.aspect,
                                    m_hasScenery ? SceneryOrder::from(preview.settings, m_sources) : SceneryOrder());
        lock.lock();
        m_previews.insert(id, new Preview(preview));
    }
    return preview.image;
}

} // namespace gravwall
