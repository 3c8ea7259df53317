#pragma once

#include "app/control/Operation.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The hours, the dates and the schedule as the panel shows them. Hours are lists of [from, to] in minutes, and dates
/// are as in a file. Functions that return a string return what went wrong, or nothing.
class Planner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.planner.")
    /// From Monday. Each has key, spans and text.
    Q_PROPERTY(QVariantList week READ week NOTIFY changed)
    /// The entries of the three lists. Each has key, entry, when and what.
    Q_PROPERTY(QVariantList rules READ rules NOTIFY changed)

public:
    explicit Planner(Operation& operation);

    /// Weekdays count from Monday at 0. It also turns the opening hours on.
    Q_INVOKABLE QString setWeekdays(const QList<int>& weekdays, const QString& hours);
    Q_INVOKABLE QString closeOn(const QString& dates);
    Q_INVOKABLE QString addException(const QString& days, const QString& hours);
    Q_INVOKABLE QString schedule(const QString& days, const QString& hours, const QString& preset);
    Q_INVOKABLE QString remove(const QString& key, const QString& entry);

    /// Six weeks, from the Monday on or before the first. Each day has date, spans, unusual and hasPreset. They are
    /// as they would be with the opening hours on.
    Q_INVOKABLE [[nodiscard]] QVariantList month(int year, int month) const;
    /// Those of `rules` that hold on that date.
    Q_INVOKABLE [[nodiscard]] QVariantList rulesOn(const QString& date) const;

    [[nodiscard]] QVariantList week() const;
    [[nodiscard]] QVariantList rules() const { return rulesOn({}); }

signals:
    void changed();

private:
    QString set(const Values& values);
    /// It goes last, and so wins.
    QString append(const Key<QStringList>& key, const QString& entry);

    Operation& m_operation;
    Control& m_control = m_operation.control();
};

} // namespace gravwall
