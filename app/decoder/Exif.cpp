#include "app/decoder/Exif.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace gravwall {
namespace {

/// Both formats are a row of chunks. Each chunk starts with a name and a length, of four bytes each.
QByteArray exifChunkOf(const QByteArray& file) {
    const bool isPng = file.startsWith("\x89PNG");
    if (!isPng && !file.startsWith("RIFF")) {
        return {};
    }
    for (qint64 at = isPng ? 8 : 12; at + 8 <= file.size();) {
        const char* head = file.constData() + at;
        const qint64 length = isPng ? qFromBigEndian<quint32>(head) : qFromLittleEndian<quint32>(head + 4);
        if (isPng ? QByteArrayView(head + 4, 4) == "eXIf" : QByteArrayView(head, 4) == "EXIF") {
            return file.mid(at + 8, length);
        }
        at += 8 + length + (isPng ? 4 : length % 2); // PNG adds a checksum, and WebP pads to an even length.
    }
    return {};
}

/// Qt reads EXIF data only from a JPEG, so this puts it into a JPEG of one pixel.
QImageIOHandler::Transformations orientationIn(const QByteArray& exif) {
    constexpr qsizetype kLongestSegment = 0xffff;
    const QByteArray mark("Exif\0\0", 6);
    QByteArray segment = ("??" + (exif.startsWith(mark) ? exif : mark + exif)).left(kLongestSegment);
    qToBigEndian(static_cast<quint16>(segment.size()), segment.data());

    QImage pixel(1, 1, QImage::Format_Grayscale8);
    pixel.fill(0);
    QBuffer jpeg;
    pixel.save(&jpeg, "jpeg");
    jpeg.close();
    jpeg.buffer().insert(2, "\xff\xe1" + segment);
    return QImageReader(&jpeg, "jpeg").transformation();
}

} // namespace

QTransform uprightByExif(const QByteArray& file) {
    const QByteArray exif = exifChunkOf(file);
    if (exif.isEmpty()) {
        return {};
    }
    const QImageIOHandler::Transformations turn = orientationIn(exif);
    return QTransform::fromScale(turn.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                                 turn.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1) *
           QTransform().rotate(turn.testFlag(QImageIOHandler::TransformationRotate90) ? 90 : 0);
}

} // namespace gravwall
