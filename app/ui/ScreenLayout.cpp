#include "app/ui/ScreenLayout.h"

#include <QJsonArray>
#include <QQuickItem>
#include <QQuickWindow>

namespace gravwall {
namespace {

void listItems(const QQuickItem& item, QSizeF window, QJsonArray& items) {
    if (!item.isVisible() || item.opacity() == 0) {
        return;
    }
    const bool isText = item.inherits("QQuickText") || item.inherits("QQuickTextInput");
    const bool isTarget = item.inherits("QQuickMultiPointTouchArea");
    if (isText || isTarget || !item.objectName().isEmpty()) {
        const QRectF box = item.mapRectToScene({0, 0, item.width(), item.height()});
        items.append(QJsonObject{{"name", item.objectName()},
                                 {"target", isTarget},
                                 {"enabled", item.isEnabled()},
                                 {"text", isText ? item.property("text").toString() : QString()},
                                 {"truncated", item.property("truncated").toBool()},
                                 {"box", QJsonArray{box.left() / window.width(), box.top() / window.height(),
                                                    box.right() / window.width(), box.bottom() / window.height()}}});
    }
    for (const QQuickItem* child : item.childItems()) {
        listItems(*child, window, items);
    }
}

} // namespace

QJsonObject layoutOf(const QQuickWindow& window) {
    QJsonArray items;
    listItems(*window.contentItem(), window.size(), items);
    return {{"items", items}};
}

} // namespace gravwall
