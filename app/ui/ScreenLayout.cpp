#include "app/ui/ScreenLayout.h"

#include <QJsonArray>
#include <QQuickItem>

namespace gravwall {
namespace {

constexpr int kMostPasses = 10;

/// Lists the items under `item`, and lays each out as Qt Quick would before the next frame.
void listItems(QQuickItem& item, QSizeF window, QJsonArray& items) {
    if (!item.isVisible() || item.opacity() == 0) {
        return;
    }
    item.ensurePolished();
    const bool isText = item.inherits("QQuickText") || item.inherits("QQuickTextInput");
    const bool isTarget = item.inherits("QQuickMultiPointTouchArea");
    if (isText || isTarget || !item.objectName().isEmpty()) {
        const QRectF box = item.mapRectToScene({0, 0, item.width(), item.height()});
        items.append(QJsonObject{{"name", item.objectName()},
                                 {"target", isTarget},
                                 {"enabled", item.isEnabled()},
                                 {"text", isText ? item.property("text").toString() : QString()},
                                 {"truncated", item.property("truncated").toBool()},
                                 {"pages", QJsonArray::fromStringList(item.property("pageNames").toStringList())},
                                 {"box", QJsonArray{box.left() / window.width(), box.top() / window.height(),
                                                    box.right() / window.width(), box.bottom() / window.height()}}});
    }
    for (QQuickItem* child : item.childItems()) {
        listItems(*child, window, items);
    }
}

} // namespace

QQuickItem* LiftCountingView::canvas() const {
    return rootObject()->property("canvas").value<QQuickItem*>();
}

bool LiftCountingView::event(QEvent* event) {
    if (const auto* touch = dynamic_cast<const QTouchEvent*>(event)) {
        m_lifts += std::ranges::count(touch->points(), QEventPoint::Released, &QEventPoint::state);
    }
    return QQuickView::event(event);
}

QJsonObject layoutOf(const LiftCountingView& view) {
    // Laying out an item can move those that were listed before it, so the list is made until it stays the same.
    QJsonArray items;
    for (int pass = 0; pass < kMostPasses; ++pass) {
        const QJsonArray before = std::exchange(items, {});
        listItems(*view.canvas(), view.size(), items);
        if (items == before) {
            break;
        }
    }
    return {{"items", items}, {"lifts", view.lifts()}};
}

} // namespace gravwall
