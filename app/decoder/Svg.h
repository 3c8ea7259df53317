#pragma once

#include "app/decoder/SvgSource.h"

#include <QImage>

namespace gravwall {

inline constexpr int kLongestDrawnSide = 2048;

/// Draws the SVG's page, or only the part that is used if that is small. The longer side has `side` pixels, or fewer if
/// that would take long. Throws BadInput with the cause.
QImage drawSvg(const SvgSource& source, int side);

} // namespace gravwall
