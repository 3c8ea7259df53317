#pragma once

#include "app/control/Operation.h"
#include "app/wall/scenery/PictureLibrary.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The picture or the obstacle, as the panel shows it. Functions return what went wrong, or nothing.
class PlacedItem : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.picture or App.obstacle.")
    Q_PROPERTY(bool isObstacle READ isObstacle CONSTANT)
    Q_PROPERTY(QString file READ file NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QUrl thumbnail READ thumbnail NOTIFY changed)
    /// Where the settings put it, in fractions of the wall. It is empty if nothing is shown.
    Q_PROPERTY(QRectF box READ box NOTIFY changed)
    /// Its first fault or remark, or empty.
    Q_PROPERTY(QString message READ message NOTIFY changed)

public:
    PlacedItem(Operation& operation, PictureUse use);

    Q_INVOKABLE QString show(const QString& file, const QString& text);
    /// A `size` of 0 leaves that alone. With `continues`, undo takes back the change before too.
    Q_INVOKABLE QString place(QPointF centre, qreal size, bool continues);

    [[nodiscard]] PictureUse use() const { return m_use; }
    [[nodiscard]] bool isObstacle() const { return m_use == PictureUse::Obstacle; }
    [[nodiscard]] QString file() const { return placed().file; }
    [[nodiscard]] QString text() const { return placed().text; }
    [[nodiscard]] QUrl thumbnail() const;
    [[nodiscard]] QRectF box() const;
    [[nodiscard]] QString message() const;

signals:
    void changed();

private:
    [[nodiscard]] const Placed& placed() const;
    [[nodiscard]] const PlacedOutcome& outcome() const;

    Operation& m_operation;
    Control& m_control = m_operation.control();
    PictureUse m_use;
    const keys::PlacedKeys& m_keys;
};

} // namespace gravwall
