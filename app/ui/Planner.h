#pragma once

#include "app/control/Operation.h"
#include "app/ui/HoursForm.h"
#include "app/ui/MonthModel.h"

namespace gravwall {

/// A row of the Week page.
struct WeekDay {
    Q_GADGET
    QML_VALUE_TYPE(weekDay)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString shortName MEMBER shortName CONSTANT)
    Q_PROPERTY(gravwall::ShownHours hours MEMBER hours CONSTANT)

public:
    QString key; ///< The setting that holds the day's hours.
    QString shortName;
    ShownHours hours;
};

/// A closed date, an exception or a scheduled preset.
struct CalendarRule {
    Q_GADGET
    QML_VALUE_TYPE(calendarRule)
    Q_PROPERTY(QString entry MEMBER entry CONSTANT)
    Q_PROPERTY(QString when MEMBER when CONSTANT)
    Q_PROPERTY(QString what MEMBER what CONSTANT)

public:
    const Key<QStringList>* list = nullptr; ///< The setting that holds the entry.
    QString entry;
    QString when;
    QString what;
};

/// The model of the Week, Dates and Schedule pages. Functions that return a string return what went wrong, or nothing.
class Planner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.planner.")
    Q_PROPERTY(gravwall::HoursForm* form READ form CONSTANT)
    Q_PROPERTY(gravwall::MonthModel* month READ month CONSTANT)
    Q_PROPERTY(bool hoursEnabled READ hoursEnabled WRITE setHoursEnabled NOTIFY changed)
    /// The usual week, from Monday.
    Q_PROPERTY(QList<gravwall::WeekDay> week READ week NOTIFY changed)
    /// The scheduled presets. One that wins comes first.
    Q_PROPERTY(QList<gravwall::CalendarRule> schedule READ schedule NOTIFY changed)
    /// The rules that hold on the first picked date, or all rules if none is picked. One that wins comes first.
    Q_PROPERTY(QList<gravwall::CalendarRule> pickedRules READ pickedRules NOTIFY changed)

public:
    explicit Planner(Operation& operation);

    /// Starts the form on a day of the usual week, counted from Monday at 0. Saving turns the opening hours on.
    Q_INVOKABLE void editWeekday(int weekday);
    /// Starts the form on other hours for the picked dates.
    Q_INVOKABLE void editException();
    /// Starts the form on a new entry of the schedule, for the picked dates or for all the year.
    Q_INVOKABLE void editScheduled(const QString& preset, bool forPickedDates);
    Q_INVOKABLE QString closePickedDates();
    Q_INVOKABLE QString remove(const gravwall::CalendarRule& rule);
    void setHoursEnabled(bool enabled);

    [[nodiscard]] HoursForm* form() { return &m_form; }
    [[nodiscard]] MonthModel* month() { return &m_month; }
    [[nodiscard]] bool hoursEnabled() const;
    [[nodiscard]] QList<WeekDay> week() const;
    [[nodiscard]] QList<CalendarRule> schedule() const;
    [[nodiscard]] QList<CalendarRule> pickedRules() const { return rulesOn(m_month.firstPicked()); }

signals:
    void changed();

private:
    void set(const Values& values);
    /// Puts the entry last in the list, where it wins over the others.
    void append(const Key<QStringList>& list, const QString& entry);
    [[nodiscard]] DayHours usualHours(std::size_t weekday) const;
    /// Returns all rules for an invalid date.
    [[nodiscard]] QList<CalendarRule> rulesOn(QDate date) const;

    Operation& m_operation;
    Control& m_control = m_operation.control();
    HoursForm m_form;
    MonthModel m_month{m_control};
};

} // namespace gravwall
