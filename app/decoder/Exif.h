#pragma once

#include <QTransform>

namespace gravwall {

/// What turns a PNG or a WebP upright, by the orientation in its EXIF data. It is the identity for any other file.
QTransform uprightByExif(const QByteArray& file);

} // namespace gravwall
