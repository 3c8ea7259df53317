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
    /// The item's place in fractions of the wall, or an empty box if nothing is shown.
    Q_PROPERTY(QRectF box READ box NOTIFY changed)
    /// The item's first fault or remark, or empty.
    Q_PROPERTY(QString message READ message NOTIFY changed)

public:
    PlacedItem(Operation& operation, PictureUse use);

    QString showFile(const QString& file);
    Q_INVOKABLE QString showText(const QString& text);
    /// Takes away the file or the text that is in front. The other is then shown.
    Q_INVOKABLE QString removeShown();
    /// A `size` of 0 keeps the present size. See SettingItem::slide for `continues`.
    Q_INVOKABLE QString place(QPointF centre, qreal size, bool continues);

    [[nodiscard]] PictureUse use() const { return placed().keepsGround ? PictureUse::WholePicture : m_use; }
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

    const SettingsStore& m_store;
    SettingsEditor& m_editor;
    const Access& m_access;
    const SceneryLoader& m_scenery;
    PictureUse m_use;
    const keys::PlacedKeys& m_keys;
};

} // namespace gravwall
