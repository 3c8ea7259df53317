#pragma once

#include "app/input/Calibrations.h"
#include "app/kiosk/Director.h"
#include "app/ui/SettingItem.h"

namespace gravwall {

/// The settings table as the panel shows it.
class Tuning : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.tuning.")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(QString saveFailure READ saveFailure NOTIFY changed)

public:
    Tuning(SettingsStore& store, const Director& director, Calibrations& calibrations);

    /// Also takes "edges.all.mode" and its like, for the four edges at once.
    Q_INVOKABLE [[nodiscard]] gravwall::SettingItem* item(const QString& key) const { return m_items.value(key); }
    /// Every setting but those of the edges is on one page: physics, look, idle, display, hours or touch.
    Q_INVOKABLE static QStringList keysOn(const QString& page);
    /// Evenly spaced colours of a palette.
    Q_INVOKABLE [[nodiscard]] QStringList swatch(const QString& palette, int count) const;

    /// Marks the state that undo goes back to.
    void beginVisit();
    Q_INVOKABLE void undo() { m_store.replaceSaved(m_atOpening); }
    /// Forgets all saved settings and calibrations.
    Q_INVOKABLE void factoryReset();

    [[nodiscard]] bool canUndo() const { return m_store.settings().saved != m_atOpening; }
    [[nodiscard]] QString saveFailure() const { return m_store.saveFailure(); }

signals:
    void changed();

private:
    SettingsStore& m_store;
    Calibrations& m_calibrations;
    QMap<QString, SettingItem*> m_items;
    Values m_atOpening;
};

} // namespace gravwall
