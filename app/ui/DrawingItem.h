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
    /// True while the wall does not show the last change yet.
    Q_PROPERTY(bool behind READ behind NOTIFY changed)

public:
    DrawingItem(Operation& operation, Staging& staging)
        : m_store(operation.control().store), m_editor(operation.control().editor), m_access(operation.access()),
          m_scenery(operation.scenery()), m_staging(staging) {
        connect(&m_scenery, &SceneryLoader::changed, this, &DrawingItem::changed);
    }

    /// Adds a Stroke, whose points are in fractions of the wall.
    Q_INVOKABLE QString add(bool erases, qreal width, const QVariantList& points) {
        Stroke stroke{.erases = erases, .width = width};
        std::ranges::transform(points, std::back_inserter(stroke.points), &QVariant::toPointF);
        return attempt([&] { m_editor.draw(m_access.role(), stroke); });
    }
    Q_INVOKABLE QString clear() {
        return attempt([&] { m_editor.set(m_access.role(), {{keys::kDrawing.key, QStringList()}}); });
    }
    Q_INVOKABLE void reveal(bool revealing) { m_staging.setRevealing(revealing); }

    [[nodiscard]] bool isEmpty() const { return m_store.settings()[keys::kDrawing].isEmpty(); }
    [[nodiscard]] bool behind() const { return m_scenery.behind(); }

signals:
    void changed();

private:
    const SettingsStore& m_store;
    SettingsEditor& m_editor;
    const Access& m_access;
    const SceneryLoader& m_scenery;
    Staging& m_staging;
};

} // namespace gravwall
