#pragma once

#include "engine/model/Picture.h"

#include <QImage>

// Tells a picture's content from its background and margins. Images are premultiplied, as PictureFile holds them.
namespace gravwall {

/// The bounds of all that is more than faintly opaque.
QRect boundsOfOpaque(const QImage& image);

/// What particles make up: what is opaque, a logo without its plain background, or all of a photograph.
/// Throws BadInput if there is nothing.
Picture cutOutPicture(const QImage& image, bool keepsGround = false);

/// What is solid, as alpha: what is opaque, or what is dark if all is. Throws BadInput if there is nothing.
QImage cutOutSolid(const QImage& image);

} // namespace gravwall
