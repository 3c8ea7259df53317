#pragma once

#include "app/ui/EdgeItem.h"

namespace gravwall {

/// The settings table as the panel shows it.
class Tuning : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.tuning.")
    Q_PROPERTY(QList<gravwall::EdgeModeEntry> edgeModes READ edgeModes CONSTANT)
    Q_PROPERTY(QStringList ownColours READ ownColours NOTIFY changed)

public:
    explicit Tuning(Operation& operation);

    /// The settings that have a tile on a page, such as "physics".
    Q_INVOKABLE [[nodiscard]] QList<QObject*> itemsOn(const QString& page) const { return m_pages.value(page); }
    /// Any setting, by its key.
    Q_INVOKABLE [[nodiscard]] gravwall::SettingItem* item(const QString& key) const { return m_items.value(key); }
    /// The settings of one of the four sides, or of "all".
    Q_INVOKABLE [[nodiscard]] gravwall::EdgeItem* edge(const QString& side) const { return m_edges.value(side); }
    [[nodiscard]] static QList<EdgeModeEntry> edgeModes();
    [[nodiscard]] QStringList ownColours() const;
    /// Returns what went wrong, or nothing. See SettingItem::slide for `continues`.
    Q_INVOKABLE QString setOwnColours(const QStringList& colours, bool continues);
    /// Evenly spaced colours of a palette.
    Q_INVOKABLE [[nodiscard]] QStringList swatch(const QString& palette, int count) const;

signals:
    void changed();

private:
    const SettingsStore& m_store;
    SettingsEditor& m_editor;
    const Access& m_access;
    QMap<QString, SettingItem*> m_items;
    QMap<QString, QList<QObject*>> m_pages;
    QMap<QString, EdgeItem*> m_edges;
};

} // namespace gravwall
