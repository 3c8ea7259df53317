#include "app/ui/PresetPreviews.h"

#include "app/core/settings/SettingsFile.h"
#include "app/wall/show/Preview.h"

#include <QCryptographicHash>
#include <QQmlEngine>

namespace gravwall {
namespace {

const QString kPreviewHost = "preview";

class PreviewProvider : public QQuickImageProvider {
public:
    explicit PreviewProvider(PresetPreviews& previews)
        : QQuickImageProvider(Image, ForceAsynchronousImageLoading), m_previews(previews) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& /*requestedSize*/) override {
        QImage image = m_previews.imageOf(id);
        *size = image.size();
        return image;
    }

private:
    PresetPreviews& m_previews;
};

} // namespace

QUrl PresetPreviews::urlOf(const Settings& settings, const SceneryOrder& scenery) {
    SettingsFile look;
    for (const Setting& row : SettingsTable::rows()) {
        if (row.inPresets != InPresets::Never && settings.value(row) != row.fallback) {
            look.values.insert(row.key, settings.value(row));
        }
    }
    const QString id = QCryptographicHash::hash(look.toToml({}), QCryptographicHash::Sha1).toHex();
    const std::lock_guard lock(m_mutex);
    if (m_previews.object(id) == nullptr) {
        m_previews.insert(id, new Preview{settings, scenery});
    }
    return {QString("image://%1/%2").arg(kPreviewHost, id)};
}

void PresetPreviews::offerTo(QQmlEngine& engine) {
    engine.addImageProvider(kPreviewHost, new PreviewProvider(*this));
}

QImage PresetPreviews::imageOf(const QString& id) {
    std::unique_lock lock(m_mutex);
    const Preview* known = m_previews.object(id);
    if (known == nullptr) {
        QImage blank(1, 1, QImage::Format_RGB32);
        blank.fill(Qt::black);
        return blank;
    }
    Preview preview = *known;
    if (preview.image.isNull()) {
        lock.unlock();
        preview.image = previewOf(preview.settings, preview.scenery);
        lock.lock();
        m_previews.insert(id, new Preview(preview));
    }
    return preview.image;
}

} // namespace gravwall
