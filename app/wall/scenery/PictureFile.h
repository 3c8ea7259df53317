#pragma once

#include <QImage>
#include <QStringList>

namespace gravwall {

inline constexpr qint64 kMaxPictureBytes = qint64{64} << 20;
/// More than the particles can show, since wide margins may still be cut off.
inline constexpr int kDecodedSide = 4096;

/// A PNG, JPEG, WebP or SVG, whatever its name ends in.
struct PictureFile {
    QImage image;     ///< Upright, in sRGB, and premultiplied. Its longer side is at most the one asked for.
    QString remark{}; ///< Why it may not look as it does elsewhere, or empty.

    /// These throw BadInput, with a message that names the file. An SVG with text needs a QGuiApplication.
    static PictureFile read(const QString& path, int side = kDecodedSide);
    static PictureFile decode(const QByteArray& bytes, const QString& path, int side = kDecodedSide);

    /// Throws BadInput if it is no regular file, or too large.
    static QByteArray bytesOf(const QString& path);
    /// Throws it also if they are no picture.
    static QByteArray soundBytesOf(const QString& path);
    static void check(const QByteArray& bytes, const QString& path);
};

bool isPictureName(const QString& name);

/// The paths of the pictures in a folder, by their endings, in the order in which a person would count.
QStringList picturesIn(const QString& folder);

} // namespace gravwall
