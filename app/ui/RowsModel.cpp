#include "app/ui/RowsModel.h"

#include "app/core/settings/Slider.h"
#include "app/ui/Attempt.h"

#include <cmath>

namespace gravwall {

RowsModel::RowsModel(Operation& operation, const Key<NumberRows>& key)
    : m_key(key), m_editor(operation.control().editor), m_access(operation.access()) {
    connect(&operation.control().store, &SettingsStore::changed, this, &RowsModel::changed);
}

void RowsModel::fill(QList<double>& row, const QList<qreal>& cells) const {
    for (qsizetype column = 0; column < std::min(row.size(), cells.size()); ++column) {
        const Setting::Range& range = m_key.columns[column].range;
        row[column] = std::clamp(std::round(1000 * cells[column]) / 1000, range.low, range.high);
    }
}

QString RowsModel::save(const NumberRows& all, bool continues) {
    return attempt([&] {
        m_editor.adjust(m_access.role(), {{m_key.key, Domain<NumberRows>::written(all)}},
                        continues ? UndoGroup::Previous : UndoGroup::New);
    });
}

QString RowsModel::edit(int index, bool continues, const std::function<void(NumberRows&)>& alter) {
    NumberRows all = rows();
    if (index < 0 || index >= all.size()) {
        return {};
    }
    alter(all);
    return save(all, continues);
}

QString RowsModel::add(const QList<qreal>& cells) {
    QList<double> row;
    for (const Setting& column : m_key.columns) {
        row.append(column.fallback.toDouble());
    }
    fill(row, cells);
    return save(rows() + NumberRows{row});
}

QString RowsModel::change(int index, const QList<qreal>& cells, bool continues) {
    return edit(index, continues, [&](NumberRows& all) { fill(all[index], cells); });
}

QString RowsModel::slide(int index, int column, qreal fraction, bool continues) {
    const double value = Slider(m_key.columns.at(column)).valueAt(fraction);
    return edit(index, continues, [&](NumberRows& all) { all[index][column] = value; });
}

QString RowsModel::remove(int index) {
    return edit(index, false, [&](NumberRows& all) { all.removeAt(index); });
}

QVariantList RowsModel::fractions() const {
    NumberRows all = rows();
    for (QList<double>& row : all) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            row[column] = Slider(m_key.columns[column]).fractionOf(row[column]);
        }
    }
    return Domain<NumberRows>::written(all).toList();
}

} // namespace gravwall
