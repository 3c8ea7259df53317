#pragma once

#include <QPolygonF>
#include <QStringList>

namespace gravwall {

/// One line of the operator's drawing, with round ends. It is typed like "draw 0.02 0.1 0.5 0.9 0.5".
struct Stroke {
    static constexpr double kThinnest = 0.01;

    bool erases = false;
    double width = kThinnest; ///< In short sides.
    QPolygonF points{};       ///< In fractions of the wall. One makes a dot.

    /// Throws BadInput with what it must be instead.
    static Stroke parse(const QString& text);
    /// Returns the line as entries of a list, each short enough. Points that it passes anyway are left out.
    [[nodiscard]] QStringList entries() const;
};

/// A Setting::Normalize.
QString normalizeStroke(const QString& text);

} // namespace gravwall
