#include "app/decoder/Bitmap.h"

#include "app/core/base/Errors.h"
#include "app/decoder/Exif.h"

#include <QColorSpace>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>

namespace gravwall {
namespace {

constexpr qint64 kMostPixels = 100'000'000;
/// Room for the largest picture at 16 bits a channel.
constexpr int kMostMebibytes = 800;

/// Qt fills the rest of a JPEG that is cut short with grey, and calls that a success. Its asking for more gives it
/// away.
class WatchedBytes : public QIODevice {
public:
    explicit WatchedBytes(QByteArray bytes) : m_bytes(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    [[nodiscard]] qint64 size() const override { return m_bytes.size(); }
    [[nodiscard]] bool ranOut() const { return m_ranOut; }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 first = std::min(pos(), size());
        const qint64 count = std::min(most, size() - first);
        m_ranOut = m_ranOut || (count == 0 && most > 0);
        std::copy_n(m_bytes.constData() + first, count, data);
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }

private:
    QByteArray m_bytes;
    bool m_ranOut = false;
};

/// Qt 6.4 scrambles a PNG of 16-bit RGB in which one colour is marked as transparent. This takes that mark out.
std::optional<QRgba64> takeTransparentColour(QByteArray& bytes) {
    constexpr qsizetype kDepthAt = 24;
    constexpr qsizetype kChunkBytes = 18;
    const bool isDeepRgb = bytes.startsWith("\x89PNG") && bytes.mid(kDepthAt, 2) == "\x10\x02";
    const qsizetype at = isDeepRgb ? bytes.left(bytes.indexOf("IDAT")).indexOf(QByteArrayView("\0\0\0\6tRNS", 8)) : -1;
    if (at < 0 || at + kChunkBytes > bytes.size()) {
        return std::nullopt;
    }
    const auto channel = [&](qsizetype offset) { return qFromBigEndian<quint16>(bytes.constData() + at + offset); };
    const QRgba64 colour = qRgba64(channel(8), channel(10), channel(12), 0xffff);
    bytes.remove(at, kChunkBytes);
    return colour;
}

} // namespace

std::optional<QImage> decodeBitmap(QByteArray bytes, int side) {
    const std::optional<QRgba64> transparent = takeTransparentColour(bytes);
    QImageReader::setAllocationLimit(kMostMebibytes);
    for (const QByteArray format : {"png", "jpeg", "webp"}) {
        WatchedBytes source(bytes);
        QImageReader reader(&source, format);
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(format == "jpeg");
        if (!reader.canRead()) {
            continue;
        }
        const QSize size = reader.size();
        if (qint64{size.width()} * size.height() > kMostPixels) {
            throw BadInput(
                QString("it has %1x%2 pixels, and the limit is 100 megapixels").arg(size.width()).arg(size.height()));
        }
        if (std::max(size.width(), size.height()) > side) {
            reader.setScaledSize(size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
        }
        QImage image = reader.read();
        if (image.isNull() || (format == "jpeg" && source.ranOut())) {
            throw BadInput("the file is damaged or cut short; copy it in again");
        }
        if (transparent) {
            image.convertTo(QImage::Format_RGBA64);
            auto* pixels = reinterpret_cast<quint64*>(image.bits());
            std::replace(pixels, pixels + image.sizeInBytes() / 8, quint64{*transparent}, quint64{0});
        }
        image.convertTo(QImage::Format_ARGB32);
        if (image.colorSpace().isValid()) {
            image.convertToColorSpace(QColorSpace::SRgb);
        }
        image.setDevicePixelRatio(1);
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        return image.transformed(uprightByExif(bytes));
    }
    return std::nullopt;
}

} // namespace gravwall
