#include "app/wall/scenery/PictureFile.h"

#include "app/core/base/Files.h"
#include "app/wall/scenery/DecoderProcess.h"

#include <QCollator>
#include <QDir>

namespace gravwall {

QByteArray PictureFile::bytesOf(const QString& path) {
    // Reading a pipe or a device might never end.
    if (const QFileInfo file(path); file.exists() && !file.isFile()) {
        throw BadInput(path + (file.isDir() ? ": it is a folder, not a picture" : ": it is not a regular file"));
    }
    return readFile(path, kMaxPictureBytes);
}

QByteArray PictureFile::soundBytesOf(const QString& path) try {
    QByteArray bytes = bytesOf(path);
    check(bytes, path);
    return bytes;
} catch (const NotDecoded& cause) {
    throw Failure(cause.message());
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
    const PictureFile file = runDecoder(bytes, side);
    return {file.image, file.remark.isEmpty() ? QString() : path + ": " + file.remark};
} catch (const NotDecoded& cause) {
    throw NotDecoded(path + ": " + cause.message());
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
