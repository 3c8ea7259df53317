#pragma once

#include "app/control/Control.h"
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
    DrawingItem(Control& control, Staging& staging) : m_control(control), m_staging(staging) {
        connect(&control.scenery(), &SceneryLoader::changed, this, &DrawingItem::changed);
    }

    /// See Stroke.
    Q_INVOKABLE QString add(bool erases, qreal width, const QVariantList& points) {
        Stroke stroke{.erases = erases, .width = width};
        std::ranges::transform(points, std::back_inserter(stroke.points), &QVariant::toPointF);
        return attempt([&] { m_control.draw(m_control.access().role(), stroke); });
    }
    Q_INVOKABLE QString clear() {
        return attempt([&] { m_control.set(m_control.access().role(), {{keys::kDrawing.key, QStringList()}}); });
    }
    Q_INVOKABLE void reveal(bool revealing) { m_staging.setRevealing(revealing); }

    [[nodiscard]] bool isEmpty() const { return m_control.settings()[keys::kDrawing].isEmpty(); }
    [[nodiscard]] bool behind() const { return m_control.scenery().behind(); }

signals:
    void changed();

private:
    Control& m_control;
    Staging& m_staging;
};

} // namespace gravwall
