#include "app/wall/scenery/SolidCover.h"

#include "engine/model/Solid.h"

#include <QPainter>

namespace gravwall {
namespace {

void drawShape(QPainter& painter, const QImage& shape, const QRectF& box, double nodesPerShortSide) {
    // Between one and two of its pixels to a node, since the painter would skip any more than that.
    const QSize wanted = (box.size() * nodesPerShortSide * 2).toSize().expandedTo({1, 1});
    const QImage fitted = shape.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(box, fitted);
}

void drawStroke(QPainter& painter, const Stroke& stroke, glm::vec2 world) {
    const QPolygonF points = QTransform::fromScale(world.x, world.y).map(stroke.points);
    painter.setCompositionMode(stroke.erases ? QPainter::CompositionMode_DestinationOut
                                             : QPainter::CompositionMode_SourceOver);
    painter.setPen(QPen(Qt::black, stroke.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    points.boundingRect().isNull() ? painter.drawPoint(points.front()) : painter.drawPolyline(points);
}

} // namespace

TurnedWorld::TurnedWorld(const SceneryOrder& order) : size(order.worldSize) {
    for (int turn = 0; turn < order.quarterTurns; ++turn) {
        fromVisitor *= QTransform(0, 1, -1, 0, size.y, 0);
        size = {size.y, size.x};
    }
}

Raster<std::uint8_t> solidCover(const SceneryOrder& order, const QImage& shape) {
    const TurnedWorld world(order);
    Raster<std::uint8_t> cover(Solid::nodesFor(world.size));
    QImage image(cover.size.x, cover.size.y, QImage::Format_ARGB32_Premultiplied);
    const bool holdsIn = order.inside && !shape.isNull();
    image.fill(holdsIn ? Qt::black : Qt::transparent);

    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const glm::vec2 scale = glm::vec2(cover.size - 1) / world.size;
    painter.setTransform(world.fromVisitor *
                         QTransform(scale.x, 0, 0, scale.y, 0.5, 0.5)); // A node is a pixel's middle.
    if (!shape.isNull()) {
        painter.setCompositionMode(holdsIn ? QPainter::CompositionMode_DestinationOut
                                           : QPainter::CompositionMode_SourceOver);
        drawShape(painter, shape, order.obstacle.box(shape.size(), order.worldSize), scale.y);
    }
    for (const QString& entry : order.drawing) {
        drawStroke(painter, Stroke::parse(entry), order.worldSize);
    }
    painter.end();

    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    std::transform(pixels, pixels + cover.values.size(), cover.values.begin(),
                   [](QRgb pixel) { return qAlpha(pixel); });
    return cover;
}

} // namespace gravwall
