#pragma once

#include "app/ui/SettingItem.h"

#include <QPointF>

namespace gravwall {

/// An edge mode and its pictogram, as keys::EdgeModeAbout describes them.
struct EdgeModeEntry {
    Q_GADGET
    QML_VALUE_TYPE(edgeModeEntry)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString explanation MEMBER explanation CONSTANT)
    Q_PROPERTY(bool usesRestitution MEMBER usesRestitution CONSTANT)
    Q_PROPERTY(bool usesFriction MEMBER usesFriction CONSTANT)
    Q_PROPERTY(qreal floor MEMBER floor CONSTANT)
    Q_PROPERTY(QPointF from MEMBER from CONSTANT)
    Q_PROPERTY(QPointF to MEMBER to CONSTANT)

public:
    QString name;
    QString explanation;
    bool usesRestitution = false;
    bool usesFriction = false;
    qreal floor = 0;
    QPointF from;
    QPointF to;
};

/// The settings of one edge, or of all four at once.
class EdgeItem : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.tuning.")
    Q_PROPERTY(gravwall::SettingItem* mode MEMBER m_mode CONSTANT)
    Q_PROPERTY(gravwall::SettingItem* restitution MEMBER m_restitution CONSTANT)
    Q_PROPERTY(gravwall::SettingItem* friction MEMBER m_friction CONSTANT)

public:
    EdgeItem(SettingItem* mode, SettingItem* restitution, SettingItem* friction, QObject* parent)
        : QObject(parent), m_mode(mode), m_restitution(restitution), m_friction(friction) {}

private:
    SettingItem* m_mode;
    SettingItem* m_restitution;
    SettingItem* m_friction;
};

} // namespace gravwall
