#include "app/ui/Thumbnails.h"

#include "app/core/base/Errors.h"
#include "app/wall/scenery/PictureLibrary.h"

namespace gravwall {

QUrl Thumbnails::urlOf(const QString& path) {
    return path.isEmpty() ? QUrl() : QUrl(QString("image://%1/%2").arg(kName, path.toUtf8().toHex()));
}

QImage Thumbnails::requestImage(const QString& id, QSize* size, const QSize& /*requestedSize*/) {
    QImage image(1, 1, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    try {
        image = thumbnailOf(QString::fromUtf8(QByteArray::fromHex(id.toLatin1())));
    } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): it stays blank, and choosing it names the cause.
    }
    *size = image.size();
    return image;
}

} // namespace gravwall
