#pragma once

#include "app/core/settings/Settings.h"
#include "app/core/settings/Slices.h"

namespace gravwall {

/// display.slices; or else display.area, which is one slice; or else none.
Slices slicesWanted(const Settings& settings);

/// The wall's picture as one piece, and the slices in which a window shows it. All is before any rotation.
///
/// The scene holds the canvas whole, at place(), and that is where touches go. A canvas of one slice is seen right
/// there. One of several slices is stretched over the window unseen, and each slice shows a copy of its part.
class SlicedCanvas {
public:
    SlicedCanvas() = default;
    /// Each slice's `to` is in the pixels of a window of that size.
    SlicedCanvas(QSize window, Slices slices);

    /// The canvas that the settings ask for, on the `output`: the part of the window that the wall may use. What lies
    /// beyond the output is cut off. If the rest could not be operated, the canvas is all of the output.
    static SlicedCanvas fit(const Settings& settings, QSize window, const QRect& output);

    /// How it falls short of the settings, or empty.
    [[nodiscard]] const QString& fault() const { return m_fault; }
    [[nodiscard]] QSize window() const { return m_window; }
    [[nodiscard]] QSize size() const { return canvasOf(m_slices).size(); }
    /// The canvas begins at 0, 0.
    [[nodiscard]] const Slices& slices() const { return m_slices; }
    /// Where the operator's screens go, in fractions of the wall as a visitor sees it. That is all of it, or the
    /// roomiest slice if some of the canvas is in none.
    [[nodiscard]] QRectF seat() const { return m_seat; }

    // The points and rectangles of these three are in fractions of the window.
    [[nodiscard]] QRectF place() const;
    /// Where in the scene lies what the window shows at that point. Between slices, that is far outside the scene.
    [[nodiscard]] QPointF through(QPointF point) const;
    /// The parts of the scene that can each have a touch panel of their own: one for each of these screens, which are
    /// in the window's pixels. Screens that overlap on the canvas show one surface, so there is then one part.
    [[nodiscard]] QList<QRectF> partsOn(const QList<QRect>& screens) const;

    bool operator==(const SlicedCanvas&) const = default;

    /// A finger this far outside the wall or a slice, in short sides, is on its rim and still counts.
    static constexpr double kRim = 0.02;

private:
    [[nodiscard]] QPointF inScene(QPointF canvasPixel) const;

    QSize m_window{1, 1};
    Slices m_slices{{{0, 0, 1, 1}, {}}};
    QRectF m_seat{0, 0, 1, 1};
    QString m_fault;
};

} // namespace gravwall
