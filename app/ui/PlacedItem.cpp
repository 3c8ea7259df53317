#include "app/ui/PlacedItem.h"

#include "app/ui/Attempt.h"
#include "app/ui/Thumbnails.h"

namespace gravwall {

PlacedItem::PlacedItem(Operation& operation, PictureUse use)
    : m_store(operation.control().store), m_editor(operation.control().editor), m_access(operation.access()),
      m_scenery(operation.scenery()), m_use(use), m_keys(isObstacle() ? keys::kObstacle : keys::kPicture) {
    connect(&m_scenery, &SceneryLoader::changed, this, &PlacedItem::changed);
}

const Placed& PlacedItem::placed() const {
    return isObstacle() ? m_scenery.order().obstacle : m_scenery.order().picture;
}

const PlacedOutcome& PlacedItem::outcome() const {
    return isObstacle() ? m_scenery.made().obstacle : m_scenery.made().picture;
}

QString PlacedItem::showFile(const QString& file) {
    return attempt([&] { m_editor.show(m_access.role(), m_keys, {{m_keys.file.key, file}}); });
}

QString PlacedItem::showText(const QString& text) {
    return attempt([&] { m_editor.show(m_access.role(), m_keys, {{m_keys.text.key, text}}); });
}

QString PlacedItem::removeShown() {
    return placed().text.isEmpty() ? showFile("") : showText("");
}

QString PlacedItem::place(QPointF centre, qreal size, bool continues) {
    return attempt([&] {
        m_editor.place(m_access.role(), m_keys, centre, size > 0 ? std::optional(size) : std::nullopt,
                       continues ? UndoGroup::Previous : UndoGroup::New);
    });
}

QUrl PlacedItem::thumbnail() const {
    return Thumbnails::urlOf(outcome().path);
}

QRectF PlacedItem::box() const {
    if (outcome().content.isEmpty()) {
        return {};
    }
    const glm::vec2 world = m_scenery.order().worldSize;
    return QTransform::fromScale(1 / world.x, 1 / world.y).mapRect(placed().box(outcome().content, world));
}

QString PlacedItem::message() const {
    const Remarks ofRefill = isObstacle() ? Remarks() : refillRemarks(m_store.settings());
    return withLabels((outcome().faults + outcome().remarks + linesOf(ofRefill)).value(0));
}

} // namespace gravwall
