#pragma once

#include "app/control/Operation.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The suns, as the panel places them. Functions return what went wrong, or nothing. See SettingItem::slide for
/// `continues`.
class SunsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.suns.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// In fractions of the wall.
    Q_PROPERTY(QList<QPointF> places READ places NOTIFY changed)
    Q_PROPERTY(QStringList strengths READ strengths NOTIFY changed)
    /// Each strength's place on a slider.
    Q_PROPERTY(QList<qreal> fractions READ fractions NOTIFY changed)

public:
    explicit SunsModel(Operation& operation);

    /// The new sun is the last.
    Q_INVOKABLE QString add(QPointF place);
    Q_INVOKABLE QString move(int index, QPointF place, bool continues);
    Q_INVOKABLE QString slideStrength(int index, qreal fraction, bool continues);
    Q_INVOKABLE QString remove(int index);

    [[nodiscard]] int count() const { return static_cast<int>(rows().size()); }
    [[nodiscard]] QList<QPointF> places() const;
    [[nodiscard]] QStringList strengths() const;
    [[nodiscard]] QList<qreal> fractions() const;

signals:
    void changed();

private:
    [[nodiscard]] NumberRows rows() const;
    QString save(const NumberRows& suns, bool continues = false);
    /// Does nothing if that sun has gone, as it may have through another door.
    QString edit(int index, bool continues, const std::function<void(NumberRows&)>& change);

    SettingsEditor& m_editor;
    const Access& m_access;
};

} // namespace gravwall
