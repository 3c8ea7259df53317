#include "app/ui/Thumbnails.h"

#include "app/base/Errors.h"
#include "app/scenery/Cutout.h"
#include "app/scenery/PictureFile.h"

namespace gravwall {
namespace {

constexpr int kThumbnailSide = 360;

} // namespace

QUrl Thumbnails::urlOf(const QString& path) {
    return path.isEmpty() ? QUrl() : QUrl(QString("image://%1/%2").arg(kName, path.toUtf8().toHex()));
}

QImage Thumbnails::requestImage(const QString& id, QSize* size, const QSize& /*requestedSize*/) {
    QImage image(1, 1, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    try {
        const QImage whole =
            PictureFile::read(QString::fromUtf8(QByteArray::fromHex(id.toLatin1())), kThumbnailSide).image;
        image = whole.copy(boundsOfOpaque(whole));
    } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): it stays blank, and choosing it names the cause.
    }
    *size = image.size();
    return image;
}

} // namespace gravwall
