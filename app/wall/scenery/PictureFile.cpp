#include "app/wall/scenery/PictureFile.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Log.h"
#include "app/wall/scenery/Bitmap.h"
#include "app/wall/scenery/Svg.h"

#include <QCollator>
#include <QDir>
#include <QMimeDatabase>

namespace gravwall {

QByteArray PictureFile::bytesOf(const QString& path) {
    // Reading a pipe or a device might never end.
    if (const QFileInfo file(path); file.exists() && !file.isFile()) {
        throw BadInput(path + (file.isDir() ? ": it is a folder, not a picture" : ": it is not a regular file"));
    }
    return readFile(path, kMaxPictureBytes);
}

QByteArray PictureFile::soundBytesOf(const QString& path) {
    QByteArray bytes = bytesOf(path);
    check(bytes, path);
    return bytes;
}

void PictureFile::check(const QByteArray& bytes, const QString& path) {
    constexpr int kQuickSide = 64;
    decode(bytes, path, kQuickSide);
}

PictureFile PictureFile::read(const QString& path, int side) {
    return decode(bytesOf(path), path, side);
}

PictureFile PictureFile::decode(const QByteArray& bytes, const QString& path, int side) try {
    if (bytes.isEmpty()) {
        throw BadInput("the file is empty");
    }
    const HeldMessages grumbles; // Qt's readers make them at many a sound file, and never say at which.
    if (std::optional<QImage> image = decodeBitmap(bytes, side)) {
        return {*image};
    }
    if (std::optional<Svg> svg = Svg::inspect(bytes)) {
        const QImage image = svg->draw(side);
        return {image, svg->remark().isEmpty() ? QString() : path + ": " + svg->remark()};
    }
    const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
    const bool isOurs = QStringList{"image/png", "image/jpeg", "image/webp"}.contains(type.name());
    throw BadInput(type.isDefault() || type.inherits("text/plain") || isOurs
                       ? "it is damaged, or is no PNG, JPEG, WebP or SVG"
                       : QString("it is %1, which cannot be read; save it as a PNG or JPEG").arg(type.name()));
} catch (const BadInput& cause) {
    throw BadInput(path + ": " + cause.message());
}

bool isPictureName(const QString& name) {
    static const QStringList endings{"png", "jpg", "jpeg", "jfif", "webp", "svg"};
    // A Mac leaves a hidden "._" file beside each that it copies, which Windows does not hide.
    return !name.startsWith('.') && endings.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

QStringList picturesIn(const QString& folder) {
    QStringList names = QDir(folder).entryList(QDir::Files);
    names.removeIf(std::not_fn(isPictureName));
    QCollator order((QLocale(QLocale::English)));
    order.setNumericMode(true);
    std::sort(names.begin(), names.end(), order);
    std::ranges::transform(names, names.begin(), [&](const QString& name) { return QDir(folder).filePath(name); });
    return names;
}

} // namespace gravwall
