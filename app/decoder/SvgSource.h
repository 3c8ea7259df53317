#pragma once

#include <QString>

#include <optional>

namespace gravwall {

/// An SVG, rewritten so that librsvg draws what a browser would: its embedded bitmaps are PNGs of a bounded size, and
/// its CSS variables and drop shadows are spelt out.
struct SvgSource {
    QByteArray xml; ///< The root element alone, in UTF-8.
    QString remark; ///< Why it may not look as it does elsewhere, or empty. It is one line.

    /// Returns nothing if the bytes are no SVG. Throws BadInput with the cause if it is damaged, or is made of another
    /// file. It is going to be drawn at `side` pixels.
    static std::optional<SvgSource> from(const QByteArray& bytes, int side);
};

} // namespace gravwall
