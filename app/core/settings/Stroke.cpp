#include "app/core/settings/Stroke.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

#include <algorithm>
#include <cmath>

namespace gravwall {
namespace {

constexpr qsizetype kPointsInEntry = 13;
/// A bend that nobody sees: about a pixel, in fractions of the wall.
constexpr double kUnseenBend = 0.0007;

double distanceFromSegment(QPointF point, QPointF first, QPointF last) {
    const QPointF along = last - first;
    const double share = QPointF::dotProduct(point - first, along) / (QPointF::dotProduct(along, along) + 1e-18);
    const QPointF gap = point - first - along * std::clamp(share, 0.0, 1.0);
    return std::hypot(gap.x(), gap.y());
}

/// Each segment goes on for as long as it passes all the points that it stands for.
QPolygonF simplified(const QPolygonF& points) {
    QPolygonF kept = points.mid(0, 1);
    qsizetype first = 0;
    for (qsizetype last = 1; last < points.size(); ++last) {
        const auto strays = [&](QPointF point) {
            return distanceFromSegment(point, points[first], points[last + 1]) > kUnseenBend;
        };
        if (last + 1 == points.size() || std::any_of(points.begin() + first, points.begin() + last + 1, strays)) {
            kept.append(points[last]);
            first = last;
        }
    }
    return kept;
}

QString shortNumber(double number) {
    return QString::number(std::round(1e4 * std::clamp(number, 0.0, 1.0)) / 1e4 + 0.0);
}

} // namespace

Stroke Stroke::parse(const QString& text) {
    const QStringList words = text.simplified().toLower().split(' ');
    QList<double> numbers;
    bool good = (words[0] == "draw" || words[0] == "erase") && words.size() >= 4 && words.size() % 2 == 0;
    for (qsizetype i = 1; i < words.size() && good; ++i) {
        numbers.append(words[i].toDouble(&good));
        good = good && numbers.back() >= (i == 1 ? kThinnest : 0) && numbers.back() <= 1;
    }
    if (!good) {
        throw BadInput(QString(R"("%1" is no stroke; write "draw" or "erase", a width from %2 to 1, and the x and y )"
                               R"(of each point from 0 to 1, like "draw 0.02 0.1 0.5 0.9 0.5")")
                           .arg(printable(text), numberText(kThinnest)));
    }
    Stroke stroke{.erases = words[0] == "erase", .width = numbers[0]};
    for (qsizetype i = 1; i < numbers.size(); i += 2) {
        stroke.points.append({numbers[i], numbers[i + 1]});
    }
    return stroke;
}

QStringList Stroke::entries() const {
    const QPolygonF kept = simplified(points);
    QStringList all;
    for (qsizetype first = 0; first < kept.size() - (first == 0 ? 0 : 1); first += kPointsInEntry - 1) {
        QString entry = (erases ? "erase " : "draw ") + shortNumber(width);
        for (const QPointF point : kept.mid(first, kPointsInEntry)) {
            entry += " " + shortNumber(point.x()) + " " + shortNumber(point.y());
        }
        all.append(entry);
    }
    return all;
}

QString normalizeStroke(const QString& text) {
    Stroke::parse(text);
    return text.simplified().toLower();
}

} // namespace gravwall
