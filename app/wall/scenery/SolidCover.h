#pragma once

#include "app/wall/scenery/SceneryOrder.h"
#include "engine/model/Raster.h"

#include <QImage>
#include <QTransform>

namespace gravwall {

/// The world of an order as the screen has it.
struct TurnedWorld {
    explicit TurnedWorld(const SceneryOrder& order);

    glm::vec2 size;
    QTransform fromVisitor; ///< In short sides.
};

/// What a Solid is made from: the obstacle's `shape`, which may be null, in its place, and the drawing over it.
Raster<std::uint8_t> solidCover(const SceneryOrder& order, const QImage& shape);

} // namespace gravwall
