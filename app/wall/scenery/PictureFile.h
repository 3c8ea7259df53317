#pragma once

#include "app/core/base/Errors.h"

#include <QImage>
#include <QStringList>

#include <atomic>

namespace gravwall {

inline constexpr qint64 kMaxPictureBytes = qint64{64} << 20;
/// More than the particles can show, since wide margins may still be cut off.
inline constexpr int kDecodedSide = 4096;

/// The decoding was cancelled, or the decoder could not run. That says nothing about the file, so try it again later.
class NotDecoded : public BadInput {
public:
    using BadInput::BadInput;
};

/// While one exists, setting `cancelled` from any thread ends this thread's decoding at once, with NotDecoded. All
/// decoding ends so when the application quits.
class CancellableDecoding {
public:
    explicit CancellableDecoding(const std::atomic<bool>& cancelled);
    Q_DISABLE_COPY_MOVE(CancellableDecoding)
    ~CancellableDecoding();

private:
    const std::atomic<bool>* m_outer;
};

/// A PNG, JPEG, WebP or SVG, whatever its name ends in. Another process decodes it, within DecoderLimits.
struct PictureFile {
    QImage image;     ///< Upright, in sRGB, and premultiplied. Its longer side is at most the one asked for.
    QString remark{}; ///< Why it may not look as it does elsewhere, or empty.

    /// These throw BadInput, with a message that names the file. They need a QCoreApplication.
    static PictureFile read(const QString& path, int side = kDecodedSide);
    static PictureFile decode(const QByteArray& bytes, const QString& path, int side = kDecodedSide);

    /// Throws BadInput if it is no regular file, or too large.
    static QByteArray bytesOf(const QString& path);
    /// Throws it also if they are no picture; and a plain Failure if that cannot be told, so that no export goes
    /// without a sound one.
    static QByteArray soundBytesOf(const QString& path);
    static void check(const QByteArray& bytes, const QString& path);
};

bool isPictureName(const QString& name);

/// The paths of the pictures in a folder, by their endings, in the order in which a person would count.
QStringList picturesIn(const QString& folder);

} // namespace gravwall
