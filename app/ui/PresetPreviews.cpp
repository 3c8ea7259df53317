#include "app/ui/PresetPreviews.h"

#include <QQmlEngine>

namespace gravwall {
namespace {

const QString kPreviewHost = "preview";

class PreviewProvider : public QQuickImageProvider {
public:
    explicit PreviewProvider(Previews& previews)
        : QQuickImageProvider(Image, ForceAsynchronousImageLoading), m_previews(previews) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& /*requestedSize*/) override {
        QImage image = m_previews.imageOf(id);
        if (image.isNull()) {
            image = QImage(1, 1, QImage::Format_RGB32);
            image.fill(Qt::black);
        }
        *size = image.size();
        return image;
    }

private:
    Previews& m_previews;
};

} // namespace

QUrl PresetPreviews::urlOf(const Settings& settings) {
    return {QString("image://%1/%2").arg(kPreviewHost, m_previews.offer(settings))};
}

void PresetPreviews::offerTo(QQmlEngine& engine) {
    engine.addImageProvider(kPreviewHost, new PreviewProvider(m_previews));
}

} // namespace gravwall
