#pragma once

#include "app/control/Operation.h"
#include "app/ui/Attempt.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The operator's drawing. Functions that return a string return what went wrong, or nothing.
class DrawingItem : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.drawing.")
    Q_PROPERTY(bool isEmpty READ isEmpty NOTIFY changed)
    /// The wall does not show the last change yet.
    Q_PROPERTY(bool behind READ behind NOTIFY changed)

public:
    DrawingItem(Operation& operation, Staging& staging) : m_operation(operation), m_staging(staging) {
        connect(&operation.scenery(), &SceneryLoader::changed, this, &DrawingItem::changed);
    }

    /// See Stroke.
    Q_INVOKABLE QString add(bool erases, qreal width, const QVariantList& points) {
        Stroke stroke{.erases = erases, .width = width};
        std::ranges::transform(points, std::back_inserter(stroke.points), &QVariant::toPointF);
        return attempt([&] { m_control.editor.draw(m_operation.access().role(), stroke); });
    }
    Q_INVOKABLE QString clear() {
        return attempt([&] {
            m_control.editor.set(m_operation.access().role(), {{keys::kDrawing.key, QStringList()}});
        });
    }
    Q_INVOKABLE void reveal(bool revealing) { m_staging.setRevealing(revealing); }

    [[nodiscard]] bool isEmpty() const { return m_control.settings()[keys::kDrawing].isEmpty(); }
    [[nodiscard]] bool behind() const { return m_operation.scenery().behind(); }

signals:
    void changed();

private:
    Operation& m_operation;
    Control& m_control = m_operation.control();
    Staging& m_staging;
};

} // namespace gravwall
