#include "app/core/settings/Slices.h"

#include <QRegion>

namespace gravwall {
namespace {

constexpr qsizetype kNumbersInSlice = 6;
constexpr int kFarthestPixel = 65535;

Slices slicesIn(const QList<int>& numbers) {
    Slices slices;
    for (qsizetype at = 0; at < numbers.size(); at += kNumbersInSlice) {
        const QList<int> row = numbers.mid(at, kNumbersInSlice);
        slices.append({{row[0], row[1], row[2], row[3]}, {row[4], row[5]}});
    }
    return slices;
}

double pixelsIn(const QRect& rectangle) {
    return static_cast<double>(rectangle.width()) * rectangle.height();
}

} // namespace

QRect canvasOf(const Slices& slices) {
    QRect canvas;
    for (const Slice& slice : slices) {
        canvas |= slice.from;
    }
    return canvas;
}

double shareShown(const Slices& slices) {
    QRegion shown;
    for (const Slice& slice : slices) {
        shown += slice.from;
    }
    double pixels = 0;
    for (const QRect& part : shown) {
        pixels += pixelsIn(part);
    }
    return pixels / std::max(pixelsIn(canvasOf(slices)), 1.0);
}

QString flawOf(const Slices& slices) {
    for (qsizetype second = 1; second < slices.size(); ++second) {
        for (qsizetype first = 0; first < second; ++first) {
            if (slices[first].target().intersects(slices[second].target())) {
                return QString("slices %1 and %2 overlap on the output, and may do so only on the canvas")
                    .arg(first + 1)
                    .arg(second + 1);
            }
        }
    }
    const QSize size = canvasOf(slices).size();
    if (std::min(size.width(), size.height()) < kShortestCanvasSide ||
        std::max(size.width(), size.height()) > kLongestCanvasSide) {
        return QString("the canvas would have %1 pixels, and each side must have %2 to %3")
            .arg(sizeText(size))
            .arg(kShortestCanvasSide)
            .arg(kLongestCanvasSide);
    }
    // This keeps a slip of one digit from making a canvas that is too large to draw.
    if (shareShown(slices) < 0.5) {
        return QString("the canvas would have %1 pixels, and the slices must show at least half of them")
            .arg(sizeText(size));
    }
    return {};
}

QString sizeText(QSize size) {
    return QString("%1 × %2").arg(size.width()).arg(size.height());
}

void Domain<Slices>::describe(Setting& setting) {
    const Domain<double> place{.fallback = 0, .low = 0, .high = kFarthestPixel};
    const Domain<double> side{.fallback = 256, .low = 1, .high = kLongestCanvasSide};
    const Domain<NumberRows> rows{.most = kMostSlices,
                                  .columns = {{"x", QT_TR_NOOP("X"), place},
                                              {"y", QT_TR_NOOP("Y"), place},
                                              {"width", QT_TR_NOOP("Width"), side},
                                              {"height", QT_TR_NOOP("Height"), side},
                                              {"to_x", QT_TR_NOOP("To X"), place},
                                              {"to_y", QT_TR_NOOP("To Y"), place}}};
    rows.describe(setting);
    for (Setting& column : setting.columns) {
        column.kind = Setting::Kind::Integer;
    }
    setting.fits = [](const QList<int>& numbers) {
        if (const QString flaw = numbers.isEmpty() ? QString() : flawOf(slicesIn(numbers)); !flaw.isEmpty()) {
            throw BadInput(flaw);
        }
        return true;
    };
}

Slices Domain<Slices>::read(const QVariant& value) {
    QList<int> numbers;
    for (const QVariant& row : value.toList()) {
        numbers += Domain<QList<int>>::read(row);
    }
    return slicesIn(numbers);
}

QVariant Domain<Slices>::written(const Slices& slices) {
    NumberRows rows;
    for (const auto& [from, to] : slices) {
        const QList<int> row{from.x(), from.y(), from.width(), from.height(), to.x(), to.y()};
        rows.emplace_back(row.begin(), row.end());
    }
    return Domain<NumberRows>::written(rows);
}

} // namespace gravwall
