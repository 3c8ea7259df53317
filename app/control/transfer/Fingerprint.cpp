#include "app/control/transfer/Fingerprint.h"

#include <QDateTime>
#include <QFileInfo>

#include <zlib.h>

namespace gravwall {
namespace {

/// A file that fits into one read costs little more than a look at its time.
constexpr qint64 kReadBytes = qint64{64} << 10;

std::optional<quint32> crcOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    uLong crc = 0;
    for (QByteArray bytes = file.read(kReadBytes); !bytes.isEmpty(); bytes = file.read(kReadBytes)) {
        crc = crc32(crc, reinterpret_cast<const Bytef*>(bytes.constData()), static_cast<uInt>(bytes.size()));
    }
    return file.error() == QFile::NoError ? std::optional(static_cast<quint32>(crc)) : std::nullopt;
}

} // namespace

Fingerprint Fingerprint::of(const QString& path) {
    const QFileInfo file(path);
    return {file.size(), file.lastModified().toMSecsSinceEpoch(), crcOf(path)};
}

Fingerprint Fingerprint::parse(const QString& text) {
    const QStringList words = text.split(' ');
    if (words.size() < 2) {
        return {};
    }
    return {words[0].toLongLong(), words[1].toLongLong(),
            words.size() > 2 ? std::optional(words[2].toUInt()) : std::nullopt};
}

QString Fingerprint::text() const {
    return size < 0 ? QString() : QString("%1 %2").arg(size).arg(modified) + (crc ? QString(" %1").arg(*crc) : "");
}

bool Fingerprint::fitsSize(const QString& path) const {
    const QFileInfo file(path);
    return file.isFile() && file.size() == size;
}

bool Fingerprint::fitsSizeAndTime(const QString& path) const {
    return fitsSize(path) && QFileInfo(path).lastModified().toMSecsSinceEpoch() == modified;
}

bool Fingerprint::matches(const QString& path) const {
    if (fitsSizeAndTime(path) && (size > kReadBytes || !crc)) {
        return true;
    }
    return crc && fitsSize(path) && crcOf(path) == crc;
}

} // namespace gravwall
