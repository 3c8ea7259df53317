#include "app/wall/scenery/Cutout.h"

#include "app/core/base/Errors.h"

#include <QHash>

#include <cmath>
#include <cstring>
#include <span>

namespace gravwall {
namespace {

/// About one for each home.
constexpr double kInkPixels = 1.4e6;
constexpr double kLongestInkSide = 4096;
// Of 255: a difference up to the first is a JPEG's noise or a scan's paper, and from the second it is ink.
constexpr int kNoise = 22;
constexpr int kInk = 42;

QRgb pixelAt(const QImage& image, int x, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y))[x];
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// Searches each row from both ends, so that only the margins are read.
template <typename Holds> QRect boundsWhere(const QImage& image, Holds holds) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row = rowOf(image, y);
        if (const auto first = std::ranges::find_if(row, holds); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), holds).base();
            bounds |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return bounds;
}

/// Many programs save an alpha channel whether or not there is a use for it, and leave a soft rim in it.
bool hasTransparency(const QImage& image) {
    const int rim = std::min(image.width(), image.height()) > 100 ? 1 : 0;
    for (int y = rim; y < image.height() - rim; ++y) {
        const std::span row = rowOf(image, y);
        if (std::any_of(row.begin() + rim, row.end() - rim, [](QRgb pixel) { return qAlpha(pixel) < 255 - kNoise; })) {
            return true;
        }
    }
    return false;
}

int difference(QRgb first, QRgb second) {
    return std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                     std::abs(qBlue(first) - qBlue(second))});
}

bool isPaperOrBlack(QRgb colour) {
    return difference(colour, qRgb(255, 255, 255)) < kInk || difference(colour, 0) < kInk;
}

QList<QRgb> borderOf(const QImage& image) {
    QList<QRgb> border;
    for (int x = 0; x < image.width(); ++x) {
        border << pixelAt(image, x, 0) << pixelAt(image, x, image.height() - 1);
    }
    for (int y = 0; y < image.height(); ++y) {
        border << pixelAt(image, 0, y) << pixelAt(image, image.width() - 1, y);
    }
    return border;
}

double shareLike(const QList<QRgb>& pixels, QRgb colour) {
    const auto like = std::ranges::count_if(pixels, [=](QRgb pixel) { return difference(pixel, colour) <= kNoise; });
    return static_cast<double>(like) / static_cast<double>(pixels.size());
}

QRgb commonestOf(const QList<QRgb>& pixels) {
    QHash<QRgb, int> counts;
    for (const QRgb pixel : pixels) {
        ++counts[pixel];
    }
    return std::ranges::max(pixels, {}, [&](QRgb pixel) { return counts[pixel]; });
}

Raster<glm::u8vec4> rasterOf(const QImage& image) {
    const QImage plain = image.convertToFormat(QImage::Format_RGBA8888);
    Raster<glm::u8vec4> raster({plain.width(), plain.height()});
    std::memcpy(raster.values.data(), plain.constBits(), plain.sizeInBytes());
    return raster;
}

/// With `enlarge`, also a small one: a pixel of it would show as a square.
QImage sizedForInk(const QImage& image, bool enlarge) {
    const QSizeF size = image.size();
    const double scale = std::min(std::sqrt(kInkPixels / (size.width() * size.height())),
                                  kLongestInkSide / std::max(size.width(), size.height()));
    return scale < 1 || enlarge ? image.scaled((size * scale).toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                               Qt::SmoothTransformation)
                                : image;
}

/// A pixel on an edge is a blend of the background and the ink beside it, and becomes that ink, partly opaque.
QImage withoutBackground(const QImage& image, QRgb background) {
    Raster<std::uint8_t> gaps({image.width(), image.height()});
    forEachCell(gaps.size, [&](glm::ivec2 at) { gaps[at] = difference(pixelAt(image, at.x, at.y), background); });
    QImage cut(image.size(), QImage::Format_ARGB32_Premultiplied);
    cut.fill(Qt::transparent);
    forEachCell(gaps.size, [&](glm::ivec2 at) {
        if (gaps[at] <= kNoise) {
            return;
        }
        glm::ivec2 ink = at;
        bool onEdge = false;
        forEachCell({3, 3}, [&](glm::ivec2 offset) {
            const glm::ivec2 beside = glm::clamp(at + offset - 1, glm::ivec2(0), gaps.size - 1);
            ink = gaps[beside] > gaps[ink] ? beside : ink;
            onEdge = onEdge || gaps[beside] < kInk;
        });
        ink = onEdge ? ink : at;
        const float share = glm::smoothstep<float>(kNoise, kInk, gaps[ink]) * static_cast<float>(gaps[at]) /
                            std::max<float>(gaps[ink], 1);
        const auto alpha = static_cast<QRgb>(std::lround(255 * share));
        reinterpret_cast<QRgb*>(cut.scanLine(at.y))[at.x] =
            qPremultiply((pixelAt(image, ink.x, ink.y) & RGB_MASK) | alpha << 24U);
    });
    return cut;
}

/// A square of strong colour, as an app's icon has, belongs to the logo.
bool isTile(QSize size, QRgb background) {
    constexpr int kStrongChroma = 96;
    constexpr int kSquareWithinPercent = 2;
    const auto [least, most] = std::minmax({qRed(background), qGreen(background), qBlue(background)});
    return most - least >= kStrongChroma &&
           100 * std::abs(size.width() - size.height()) <= kSquareWithinPercent * size.width();
}

QImage contentOfOpaque(const QImage& image) {
    constexpr double kPlainShare = 0.9;
    constexpr double kTouchedShare = 0.25; // A logo that is cut close covers part of the border.
    const QList<QRgb> border = borderOf(image);
    const QRgb background = commonestOf(border);
    const double share = shareLike(border, background);
    if (share < (isPaperOrBlack(background) ? kTouchedShare : kPlainShare) || isTile(image.size(), background)) {
        return image;
    }
    const QRect bounds = boundsWhere(image, [=](QRgb pixel) { return difference(pixel, background) >= kInk; });
    if (bounds.isEmpty()) {
        return isPaperOrBlack(background) ? QImage() : image;
    }
    QImage trimmed = sizedForInk(image.copy(bounds), false);
    QImage cut = withoutBackground(trimmed, background);
    if (hasFlatColours(rasterOf(cut))) {
        return cut;
    }
    // Many colours: a photograph with a pale or dark side, one in a mount, one of the night, or an object on paper.
    const bool fills = shareLike(borderOf(trimmed), background) < kTouchedShare || qGray(background) < kInk;
    return share < kPlainShare ? image : fills ? trimmed : cut;
}

/// What stands on a white card that has a thin frame, or lies on nothing. Null if it is no such card.
QImage contentOfCard(const QImage& image) {
    const QRect bounds = boundsOfOpaque(image);
    const int rim = 2 + std::max(bounds.width(), bounds.height()) / 300;
    const QRect within = bounds.adjusted(rim, rim, -rim, -rim);
    const QImage card = within.isEmpty() ? QImage() : image.copy(within);
    const bool isCard =
        !card.isNull() && shareLike(borderOf(card), qRgb(255, 255, 255)) > 0.99 && !hasTransparency(card);
    return isCard ? contentOfOpaque(card) : QImage();
}

QImage withoutGround(const QImage& image) {
    const bool isClear = hasTransparency(image);
    const QImage carded = isClear || !isPaperOrBlack(commonestOf(borderOf(image))) ? contentOfCard(image) : QImage();
    return !carded.isNull() ? carded : isClear ? image : contentOfOpaque(image);
}

/// The most opaque pixel becomes wholly so.
QImage trimmedAndStrengthened(const QImage& image) {
    QRgb most = 0;
    for (int y = 0; y < image.height() && most < 255; ++y) {
        most = std::max(most, std::ranges::max(rowOf(image, y)) >> 24U);
    }
    if (most <= kNoise) {
        return {};
    }
    if (most == 255) {
        const QRect bounds = boundsOfOpaque(image);
        return bounds == image.rect() ? image : image.copy(bounds);
    }
    QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(plain.bits()), plain.sizeInBytes() / 4)) {
        pixel = (pixel & RGB_MASK) | ((pixel >> 24U) * 255 / most) << 24U;
    }
    return plain.copy(boundsOfOpaque(plain)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

QRect boundsOfOpaque(const QImage& image) {
    return boundsWhere(image, [](QRgb pixel) { return qAlpha(pixel) > kNoise; });
}

Picture cutOutPicture(const QImage& image, bool keepsGround) {
    QImage content = trimmedAndStrengthened(keepsGround ? image : withoutGround(image));
    if (!content.isNull()) {
        content = trimmedAndStrengthened(sizedForInk(content, true)); // Thin lines have grown fainter.
    }
    if (content.isNull()) {
        throw BadInput("there is nothing in it: it is all transparent, white or black");
    }
    return Picture::from(rasterOf(content));
}

QImage cutOutSolid(const QImage& image) {
    QImage cover = image;
    if (!hasTransparency(image)) {
        QImage dark = image.convertToFormat(QImage::Format_RGB32);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(dark.bits()), dark.sizeInBytes() / 4)) {
            pixel = static_cast<QRgb>(std::clamp(383 - 2 * qGray(pixel), 0, 255)) << 24U;
        }
        dark.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
        cover = boundsWhere(dark, [](QRgb pixel) { return qAlpha(pixel) > 127; }).isEmpty() ? QImage() : dark;
    }
    cover = trimmedAndStrengthened(cover);
    if (cover.isNull()) {
        throw BadInput("nothing in it is solid: it must be opaque on a transparent ground, or dark on a light one");
    }
    return cover;
}

} // namespace gravwall
