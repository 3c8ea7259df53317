#pragma once

#include "app/core/settings/Key.h"

#include <QRect>

namespace gravwall {

/// Copies a rectangle of the canvas to a place on the output. Both are in pixels, before any rotation.
struct Slice {
    QRect from;
    QPoint to;

    [[nodiscard]] QRect target() const { return {to, from.size()}; }
    bool operator==(const Slice&) const = default;
};

using Slices = QList<Slice>;

inline constexpr int kMostSlices = 32;
inline constexpr int kShortestCanvasSide = 16;
/// QPainter's coordinates end at 32,767, and the drift against burn-in enlarges the picture a little.
inline constexpr int kLongestCanvasSide = 30000;

/// The smallest rectangle that holds all that the slices copy.
QRect canvasOf(const Slices& slices);

/// The share of the canvas that is in some slice, from 0 to 1.
double shareShown(const Slices& slices);

/// Why no wall could show these slices, on any output; or empty.
QString flawOf(const Slices& slices);

/// Returns a text like "4608 × 384".
QString sizeText(QSize size);

template <> struct Domain<Slices> {
    static void describe(Setting& setting);
    [[nodiscard]] static Slices read(const QVariant& value);
    [[nodiscard]] static QVariant written(const Slices& slices);
};

} // namespace gravwall
