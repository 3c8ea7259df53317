#include "app/decoder/Svg.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <memory>

namespace gravwall {
namespace {

/// A first drawing of this size shows which part of the page is used, and what a pixel costs.
constexpr int kSketchSide = 512;
/// Each translucent element costs librsvg a layer of the whole size. The last drawing is sized to take about this long.
constexpr double kAffordableSeconds = 3;
constexpr double kCssPixelsPerInch = 96;
/// A browser gives this room to an SVG that states no size.
constexpr RsvgRectangle kDefaultViewport{0, 0, 300, 150};

using SvgHandle = std::unique_ptr<RsvgHandle, decltype(&g_object_unref)>;

[[noreturn]] void refuse(GError* error) {
    const QString cause = error != nullptr ? QString::fromUtf8(error->message).simplified() : QString();
    g_clear_error(&error);
    throw BadInput(QString("it cannot be drawn (%1); save it as a PNG").arg(printable(cause, 200)));
}

/// With no base file, librsvg follows no address but "data:". Its limits on size are off, since the wall has its own.
SvgHandle load(const QByteArray& xml) {
    GError* error = nullptr;
    GInputStream* stream = g_memory_input_stream_new_from_data(xml.constData(), xml.size(), nullptr);
    SvgHandle svg(rsvg_handle_new_from_stream_sync(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error),
                  g_object_unref);
    g_object_unref(stream);
    if (!svg) {
        refuse(error);
    }
    rsvg_handle_set_dpi(svg.get(), kCssPixelsPerInch);
    return svg;
}

/// The stated size; or else that of the view box; or else enough for all that is drawn.
QSizeF pageOf(const SvgHandle& svg) {
    QSizeF stated;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg.get(), &stated.rwidth(), &stated.rheight()) != 0) {
        return stated;
    }
    gboolean hasViewBox = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg.get(), nullptr, nullptr, nullptr, nullptr, &hasViewBox, &box);
    if (hasViewBox != 0) {
        return {box.width, box.height};
    }
    rsvg_handle_get_geometry_for_layer(svg.get(), nullptr, &kDefaultViewport, &box, nullptr, nullptr);
    return {box.x + box.width, box.y + box.height};
}

QImage drawn(const SvgHandle& svg, QSizeF page, int side) {
    QImage image(page.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::transparent);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        image.bits(), CAIRO_FORMAT_ARGB32, image.width(), image.height(), static_cast<int>(image.bytesPerLine()));
    cairo_t* painter = cairo_create(surface);
    cairo_scale(painter, image.width() / page.width(), image.height() / page.height());
    const RsvgRectangle viewport{0, 0, page.width(), page.height()};
    GError* error = nullptr;
    const bool done = rsvg_handle_render_document(svg.get(), painter, &viewport, &error) != 0;
    cairo_destroy(painter);
    cairo_surface_destroy(surface);
    if (!done) {
        refuse(error);
    }
    return image;
}

QRect boundsOfInk(const QImage& image) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(row[x]) > 0 && !bounds.contains(x, y)) {
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    return bounds;
}

/// An SVG whose page is that part of the given one's. Enlarging the whole page would enlarge each of its layers too.
QByteArray cropped(const QByteArray& xml, QSizeF page, const QRectF& part) {
    const QString head = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="%1 %2 %3 %4">)"
                         R"(<svg width="%5" height="%6">)";
    const auto text = numberText;
    return head.arg(text(part.x()), text(part.y()), text(part.width()), text(part.height()), text(page.width()),
                    text(page.height()))
               .toUtf8() +
           xml + "</svg></svg>";
}

} // namespace

QImage drawSvg(const SvgSource& source, int side) {
    const char* const blank = "nothing in it can be drawn; save it as a PNG";
    SvgHandle svg = load(source.xml);
    const QSizeF page = pageOf(svg);
    if (page.isEmpty() || !std::isfinite(page.width() + page.height())) {
        throw BadInput(blank);
    }
    const int sketchSide = std::min(side, kSketchSide);
    const std::clock_t start = std::clock();
    QImage sketch = drawn(svg, page, sketchSide);
    const double seconds = static_cast<double>(std::clock() - start + 1) / CLOCKS_PER_SEC;
    const QRect used = boundsOfInk(sketch);
    if (used.isEmpty()) {
        throw BadInput(source.remark.isEmpty() ? blank : "nothing in it can be drawn: " + source.remark);
    }
    const int lastSide = static_cast<int>(std::min<double>(side, sketchSide * std::sqrt(kAffordableSeconds / seconds)));
    if (lastSide < sketchSide) {
        return sketch;
    }
    if (2 * std::max(used.width(), used.height()) > sketchSide) {
        return lastSide == sketchSide ? sketch : drawn(svg, page, lastSide);
    }
    // A small logo on a large page would be blurred.
    const QRectF part = QTransform::fromScale(page.width() / sketch.width(), page.height() / sketch.height())
                            .mapRect(QRectF(used.marginsAdded({1, 1, 1, 1}) & sketch.rect()));
    svg.reset();
    return drawn(load(cropped(source.xml, page, part)), part.size(), lastSide);
}

} // namespace gravwall
