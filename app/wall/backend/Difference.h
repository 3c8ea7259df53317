#pragma once

#include "engine/Engine.h"

namespace gravwall {

/// How far two pictures differ at a glance: in squares, and in levels of a channel from 0 to 255.
struct PictureDifference {
    double mean = 0;
    int worst = 0;

    /// The pictures must have one size. `squarePixels` is the side of a square.
    static PictureDifference between(const QImage& first, const QImage& second, int squarePixels);
};

/// How far two engines differ after the same frames.
struct Difference {
    PictureDifference picture;
    double strays = 0; ///< The share of the particles that are at another place or have another velocity.

    static Difference between(const Engine& first, const Engine& second);

    /// Above 1, the difference is more than rounding and the engines' own ways can explain.
    [[nodiscard]] double shareOfTolerance() const;
    [[nodiscard]] QString description() const;
};

} // namespace gravwall
