#pragma once

#include "app/control/Operation.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// A setting that is a table of numbers, as the panel edits it. Functions return what went wrong, or nothing. See
/// SettingItem::slide for `continues`.
class RowsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.suns or App.zones.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QVariantList rows READ written NOTIFY changed)
    /// The rows again, with each number's place on a slider.
    Q_PROPERTY(QVariantList fractions READ fractions NOTIFY changed)

public:
    RowsModel(Operation& operation, const Key<NumberRows>& key);

    // These two take a row's first cells, and round them into their ranges. A new row is the last, and its other cells
    // get their defaults.
    Q_INVOKABLE QString add(const QList<qreal>& cells);
    Q_INVOKABLE QString change(int index, const QList<qreal>& cells, bool continues);
    Q_INVOKABLE QString slide(int index, int column, qreal fraction, bool continues);
    Q_INVOKABLE QString remove(int index);
    Q_INVOKABLE QString clear() { return save({}); }

    [[nodiscard]] int count() const { return static_cast<int>(rows().size()); }
    [[nodiscard]] QVariantList written() const { return Domain<NumberRows>::written(rows()).toList(); }
    [[nodiscard]] QVariantList fractions() const;

signals:
    void changed();

private:
    [[nodiscard]] NumberRows rows() const { return m_editor.settings()[m_key]; }
    void fill(QList<double>& row, const QList<qreal>& cells) const;
    QString save(const NumberRows& all, bool continues = false);
    /// Does nothing if that row has gone, as it may have through another door.
    QString edit(int index, bool continues, const std::function<void(NumberRows&)>& alter);

    const Key<NumberRows>& m_key;
    SettingsEditor& m_editor;
    const Access& m_access;
};

} // namespace gravwall
