#include "app/cli/PictureWriter.h"

#include "app/core/base/Errors.h"

#include <QFile>
#include <QImageWriter>
#include <QScopeGuard>
#include <QtEndian>

#include <zlib.h>

namespace gravwall {
namespace {

/// More would only hold memory, since the disk is the limit by then.
constexpr std::size_t kMostPending = 4;

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(sizeof number, Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

bool writePngChunk(QFile& file, const QByteArray& type, QByteArrayView data) {
    const auto crcOf = [](uLong before, QByteArrayView bytes) {
        return bytes.isEmpty() ? before : crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    };
    return file.write(bigEndian(data.size()) + type) > 0 && file.write(data.data(), data.size()) == data.size() &&
           file.write(bigEndian(crcOf(crcOf(0, type), data))) > 0;
}

/// The rows of a strip as a PNG holds them, each after a zero that stands for no filter.
QByteArray pngRows(const QImage& strip) {
    const QImage rgb = strip.convertToFormat(QImage::Format_RGB888);
    QByteArray rows;
    rows.reserve(rgb.sizeInBytes() + rgb.height());
    for (int y = 0; y < rgb.height(); ++y) {
        rows.append('\0').append(reinterpret_cast<const char*>(rgb.constScanLine(y)), qsizetype{3} * rgb.width());
    }
    return rows;
}

/// Writes it uncompressed, as the frames of a video are best kept, and in strips that fit the processor's cache. Qt's
/// writer would try every PNG filter on every row even so, which takes longer than drawing the frame.
bool writePng(QFile& file, const QImage& image) {
    constexpr int kStripRows = 8;
    z_stream stream{};
    const QScopeGuard end([&] { deflateEnd(&stream); });
    const QByteArray eightBitRgb("\x08\x02\0\0\0", 5);
    bool written = deflateInit(&stream, Z_NO_COMPRESSION) == Z_OK && file.write("\x89PNG\r\n\x1a\n") > 0 &&
                   writePngChunk(file, "IHDR", bigEndian(image.width()) + bigEndian(image.height()) + eightBitRgb);
    QByteArray chunk(1 << 17, Qt::Uninitialized);
    for (int top = 0; written && top < image.height(); top += kStripRows) {
        QByteArray rows = pngRows(image.copy(QRect(0, top, image.width(), kStripRows) & image.rect()));
        stream.next_in = reinterpret_cast<Bytef*>(rows.data());
        stream.avail_in = rows.size();
        do {
            stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
            stream.avail_out = chunk.size();
            deflate(&stream, top + kStripRows < image.height() ? Z_NO_FLUSH : Z_FINISH);
            const QByteArrayView data = QByteArrayView(chunk).chopped(stream.avail_out);
            written = data.isEmpty() || writePngChunk(file, "IDAT", data);
        } while (written && stream.avail_out == 0);
    }
    return written && writePngChunk(file, "IEND", "");
}

void writePicture(const QImage& frame, QSize size, const QString& path) {
    const QImage image = frame.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (image.isNull()) {
        throw Failure("there is no memory left for the picture");
    }
    QString cause;
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        QFile file(path);
        cause = file.open(QIODevice::WriteOnly) && writePng(file, image) && file.flush() ? "" : file.errorString();
    } else {
        QImageWriter writer(path);
        writer.setQuality(90);
        cause = writer.write(image) ? "" : writer.errorString();
    }
    if (!cause.isEmpty()) {
        throw Failure(QString("%1 cannot be written: %2").arg(path, cause));
    }
}

} // namespace

void PictureWriter::write(const QImage& frame, const QString& path) {
    waitUntilPending(kMostPending - 1);
    m_pending.push_back(std::async(std::launch::async, writePicture, frame, m_size, path));
}

void PictureWriter::waitUntilPending(std::size_t most) {
    for (; m_pending.size() > most; m_pending.pop_front()) {
        m_pending.front().get();
    }
}

} // namespace gravwall
