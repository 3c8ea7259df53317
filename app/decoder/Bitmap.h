#pragma once

#include <QImage>

#include <optional>

namespace gravwall {

/// A PNG, JPEG or WebP as PictureFile holds it, or nothing if it is none of those. Throws BadInput with the cause.
std::optional<QImage> decodeBitmap(QByteArray bytes, int side);

} // namespace gravwall
