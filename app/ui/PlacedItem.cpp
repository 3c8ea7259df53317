#include "app/ui/PlacedItem.h"

#include "app/ui/Attempt.h"
#include "app/ui/Thumbnails.h"

#include <cmath>

namespace gravwall {

PlacedItem::PlacedItem(Control& control, PictureUse use)
    : m_control(control), m_use(use), m_keys(isObstacle() ? keys::kObstacle : keys::kPicture) {
    connect(&control.scenery(), &SceneryLoader::changed, this, &PlacedItem::changed);
}

const Placed& PlacedItem::placed() const {
    return isObstacle() ? m_control.scenery().order().obstacle : m_control.scenery().order().picture;
}

const PlacedOutcome& PlacedItem::outcome() const {
    return isObstacle() ? m_control.scenery().made().obstacle : m_control.scenery().made().picture;
}

QString PlacedItem::show(const QString& file, const QString& text) {
    return attempt([&] { m_control.show(m_control.access().role(), m_keys, file, text); });
}

QString PlacedItem::place(QPointF centre, qreal size, bool continues) {
    Values values;
    const auto put = [&](const Setting& key, double value) {
        values.insert(key.key, std::clamp(std::round(1e4 * value) / 1e4, key.range.low, key.range.high));
    };
    put(m_keys.x, centre.x());
    put(m_keys.y, centre.y());
    // A drag names it too, so that it is one step with a pinch that follows.
    if (size > 0 || m_control.whyLocked(Role::Operator, m_keys.size).isEmpty()) {
        put(m_keys.size, size > 0 ? size : placed().size);
    }
    return attempt(
        [&] { m_control.set(m_control.access().role(), values, continues ? Gesture::Continues : Gesture::Begins); });
}

QUrl PlacedItem::thumbnail() const {
    return Thumbnails::urlOf(outcome().path);
}

QRectF PlacedItem::box() const {
    if (outcome().content.isEmpty()) {
        return {};
    }
    const glm::vec2 world = m_control.scenery().order().worldSize;
    return QTransform::fromScale(1 / world.x, 1 / world.y).mapRect(placed().box(outcome().content, world));
}

QString PlacedItem::message() const {
    return (outcome().faults + outcome().remarks + (isObstacle() ? QStringList() : refillRemarks(m_control.settings())))
        .value(0);
}

} // namespace gravwall
