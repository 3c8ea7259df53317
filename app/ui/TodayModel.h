#pragma once

#include "app/control/Operation.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The model of the Today page, the staff's page and the wall's clock. App.actions has their verbs.
class TodayModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.today.")
    /// The date, the time and the time zone, in words.
    Q_PROPERTY(QString clock READ clock NOTIFY changed)
    /// A sentence or two on whether the wall is open, why, and until when.
    Q_PROPERTY(QString outlook READ outlook NOTIFY changed)
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool neverCloses READ neverCloses NOTIFY changed)
    Q_PROPERTY(bool followsCalendar READ followsCalendar NOTIFY changed)
    /// The hours of the day until which staff may keep the wall open.
    Q_PROPERTY(QList<int> lateHours READ lateHours NOTIFY changed)

public:
    TodayModel(const Operation& operation, const Calendar& calendar);

    void refresh();

    Q_INVOKABLE [[nodiscard]] static QString hourText(int hour) { return QTime(hour, 0).toString("HH:mm"); }

    [[nodiscard]] QString clock() const;
    [[nodiscard]] QString outlook() const;
    [[nodiscard]] bool isOpen() const { return m_calendar.isOpen(m_now); }
    [[nodiscard]] bool neverCloses() const;
    [[nodiscard]] bool followsCalendar() const { return m_operation.followsCalendar(); }
    [[nodiscard]] QList<int> lateHours() const { return m_calendar.lateHours(m_now); }

signals:
    void changed();

private:
    const Operation& m_operation;
    const Calendar& m_calendar;
    QDateTime m_now = QDateTime::currentDateTime();
};

} // namespace gravwall
