#include "app/wall/display/SlicedCanvas.h"

#include "app/core/settings/keys/DisplayKeys.h"
#include "app/core/settings/keys/TouchKeys.h"

#include <QLineF>
#include <QTransform>

namespace gravwall {
namespace {

/// The middle of the knock's square lies this far from each edge, in short sides.
constexpr double kKnockInset = 0.04;

/// The parts of the slices that land within that rectangle.
Slices cutTo(const Slices& slices, const QRect& bounds) {
    Slices parts;
    for (const Slice& slice : slices) {
        if (const QRect shown = slice.target() & bounds; !shown.isEmpty()) {
            parts.append({shown.translated(slice.from.topLeft() - slice.to), shown.topLeft()});
        }
    }
    return parts;
}

QPointF nearestIn(const QRectF& rectangle, QPointF point) {
    return {std::clamp(point.x(), rectangle.left(), rectangle.right()),
            std::clamp(point.y(), rectangle.top(), rectangle.bottom())};
}

double distanceTo(const QRectF& rectangle, QPointF point) {
    return QLineF(point, nearestIn(rectangle, point)).length();
}

double shortSideOf(QSizeF size) {
    return std::min(size.width(), size.height());
}

/// Maps fractions of the wall as a visitor sees it to pixels of the canvas.
QTransform visitorToCanvas(const Settings& settings, const QRect& canvas) {
    return QTransform::fromTranslate(-0.5, -0.5) * QTransform().rotate(settings[keys::kRotation]) *
           QTransform::fromTranslate(0.5, 0.5) * QTransform::fromScale(canvas.width(), canvas.height()) *
           QTransform::fromTranslate(canvas.x(), canvas.y());
}

QPointF knockOn(const QRect& canvas, const Settings& settings) {
    const Corner corner = settings[keys::kKnockCorner];
    const double inset = kKnockInset * shortSideOf(canvas.size());
    const QPointF fractions(isOnRight(corner) ? 1 : 0, isAtBottom(corner) ? 1 : 0);
    return nearestIn(QRectF(canvas).adjusted(inset, inset, -inset, -inset),
                     visitorToCanvas(settings, canvas).map(fractions));
}

QRectF seatAmong(const Slices& slices, const Settings& settings) {
    if (shareShown(slices) == 1) {
        return {0, 0, 1, 1};
    }
    const QRect canvas = canvasOf(slices);
    const Slice roomiest = std::ranges::max(slices, {}, [&](const Slice& slice) {
        return std::pair(shortSideOf(slice.from.size()), -distanceTo(slice.from, knockOn(canvas, settings)));
    });
    return visitorToCanvas(settings, canvas).inverted().mapRect(QRectF(roomiest.from));
}

bool showsKnock(const Slices& slices, const Settings& settings) {
    const QPointF knock = knockOn(canvasOf(slices), settings);
    return std::ranges::any_of(slices, [&](const Slice& slice) { return QRectF(slice.from).contains(knock); });
}

} // namespace

Slices slicesWanted(const Settings& settings) {
    const Slices slices = settings[keys::kSlices];
    const QList<int> area = settings[keys::kArea];
    return slices.isEmpty() && !area.isEmpty() ? Slices{{{0, 0, area[2], area[3]}, {area[0], area[1]}}} : slices;
}

SlicedCanvas::SlicedCanvas(QSize window, Slices slices)
    : m_window(window.expandedTo({1, 1})), m_slices(std::move(slices)) {
    const QPoint origin = canvasOf(m_slices).topLeft();
    for (Slice& slice : m_slices) {
        slice.from.translate(-origin);
    }
}

SlicedCanvas SlicedCanvas::fit(const Settings& settings, QSize window, const QRect& output) {
    const bool isArea = settings[keys::kSlices].isEmpty();
    const Slices wanted = slicesWanted(settings);
    Slices shown = cutTo(wanted, {{}, output.size()});
    QString fault;
    if (shown != wanted) {
        fault = QString("%1 beyond the screen's %2x%3 pixels")
                    .arg(isArea ? keys::kArea.key + " reaches" : keys::kSlices.key + " reach")
                    .arg(output.width())
                    .arg(output.height());
    }
    if (!flawOf(shown).isEmpty()) {
        shown.clear();
    } else if (!showsKnock(shown, settings)) {
        fault = fault.isEmpty() ? QString("%1 leave out the corner of the knock, so choose another %2")
                                      .arg(keys::kSlices.key, keys::kKnockCorner.key)
                                : fault;
        shown.clear();
    }
    if (!fault.isEmpty()) {
        fault += shown.isEmpty() ? "; using all of the screen" : "; using the part that is on it";
    } else if (!isArea && !settings[keys::kArea].isEmpty()) {
        fault = QString("%1 has no effect beside %2; empty one of them").arg(keys::kArea.key, keys::kSlices.key);
    }
    if (shown.isEmpty()) {
        shown = {{{{}, output.size().expandedTo({1, 1})}, {}}};
    }
    for (Slice& slice : shown) {
        slice.to += output.topLeft();
    }
    SlicedCanvas canvas(window, shown);
    canvas.m_seat = seatAmong(shown, settings);
    canvas.m_fault = fault;
    return canvas;
}

QRectF SlicedCanvas::place() const {
    const QRectF pixels = m_slices.size() == 1 ? m_slices.front().target() : QRect({}, m_window);
    return QTransform::fromScale(1.0 / m_window.width(), 1.0 / m_window.height()).mapRect(pixels);
}

QPointF SlicedCanvas::inScene(QPointF canvasPixel) const {
    const QRectF whole = place();
    return whole.topLeft() + QPointF(canvasPixel.x() / size().width() * whole.width(),
                                     canvasPixel.y() / size().height() * whole.height());
}

QPointF SlicedCanvas::through(QPointF point) const {
    if (m_slices.size() == 1) {
        return point;
    }
    const QPointF pixel(point.x() * m_window.width(), point.y() * m_window.height());
    const auto gap = [&](const Slice& slice) { return distanceTo(slice.target(), pixel); };
    const Slice under = std::ranges::min(m_slices, {}, gap);
    return gap(under) > kRim * shortSideOf(size())
               ? QPointF(-1, -1)
               : inScene(nearestIn(under.target(), pixel) - under.to + under.from.topLeft());
}

QList<QRectF> SlicedCanvas::partsOn(const QList<QRect>& screens) const {
    QList<QRect> parts;
    for (const QRect& screen : screens) {
        const QRect part = canvasOf(cutTo(m_slices, screen));
        if (part.isEmpty() || parts.contains(part)) {
            continue;
        }
        if (std::ranges::any_of(parts, [&](const QRect& other) { return other.intersects(part); })) {
            return {place()};
        }
        parts.append(part);
    }
    QList<QRectF> areas;
    for (const QRectF part : parts) {
        areas.append({inScene(part.topLeft()), inScene(part.bottomRight())});
    }
    return areas.size() > 1 ? areas : QList{place()};
}

} // namespace gravwall
