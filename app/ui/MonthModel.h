#pragma once

#include "app/control/Control.h"
#include "app/ui/ShownHours.h"

namespace gravwall {

/// A cell of the month's grid. It shows the day as it would be with the opening hours on.
struct MonthDay {
    Q_GADGET
    QML_VALUE_TYPE(monthDay)
    Q_PROPERTY(QString isoDate READ isoDate CONSTANT)
    Q_PROPERTY(int number READ number CONSTANT)
    Q_PROPERTY(gravwall::ShownHours hours MEMBER hours CONSTANT)
    Q_PROPERTY(bool inMonth MEMBER inMonth CONSTANT)
    Q_PROPERTY(bool today MEMBER today CONSTANT)
    Q_PROPERTY(bool picked MEMBER picked CONSTANT)
    Q_PROPERTY(bool unusual MEMBER unusual CONSTANT)
    Q_PROPERTY(bool hasPreset MEMBER hasPreset CONSTANT)

public:
    QDate date;
    ShownHours hours;
    bool inMonth = false;
    bool today = false;
    bool picked = false;
    bool unusual = false; ///< The day's hours differ from the usual week's.
    bool hasPreset = false;

    [[nodiscard]] QString isoDate() const { return date.toString(Qt::ISODate); }
    [[nodiscard]] int number() const { return date.day(); }
};

/// The model of the Dates page: the month on show, and the days that are picked.
class MonthModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.planner.month.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// Six weeks, from the Monday on or before the month's first day.
    Q_PROPERTY(QList<gravwall::MonthDay> days READ days NOTIFY changed)
    /// The picked dates in words, or empty if none are picked.
    Q_PROPERTY(QString pickedText READ pickedText NOTIFY changed)
    Q_PROPERTY(bool severalPicked READ severalPicked NOTIFY changed)
    /// Whether the picked dates stand for every year.
    Q_PROPERTY(bool yearly MEMBER m_yearly NOTIFY changed)

public:
    explicit MonthModel(const Control& control);

    /// Turns to the month of today, with nothing picked.
    Q_INVOKABLE void reset();
    Q_INVOKABLE void turn(int months);
    /// Picks a day, or the range from the one day that is picked already. A second tap on that day drops it.
    Q_INVOKABLE void pick(const gravwall::MonthDay& day);
    Q_INVOKABLE void clearPicks();
    /// Picks those dates, and turns to their month. The next tap picks anew.
    void offer(const std::optional<DateRange>& dates);

    [[nodiscard]] QString title() const;
    [[nodiscard]] QList<MonthDay> days() const;
    /// Throws BadInput if yearly dates last longer than a year.
    [[nodiscard]] std::optional<DateRange> picked() const;
    /// Returns an invalid date if none is picked.
    [[nodiscard]] QDate firstPicked() const { return m_first; }
    [[nodiscard]] QString pickedText() const;
    [[nodiscard]] bool severalPicked() const { return m_first != m_last; }

signals:
    /// Emitted when the month, the picks, a setting or a preset changes.
    void changed();

private:
    const Control& m_control;
    QDate m_month = QDate::currentDate(); ///< Any day of the month on show.
    QDate m_first;
    QDate m_last;
    bool m_yearly = false;
    bool m_offered = false; ///< The picks come from offer(), and not from a tap.
};

} // namespace gravwall
