#pragma once

#include "app/control/CalendarEditor.h"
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

/// A row in a list of closed dates, exceptions and scheduled presets.
struct ShownRule {
    Q_GADGET
    QML_VALUE_TYPE(calendarRule)
    Q_PROPERTY(QString entry READ entry CONSTANT)
    Q_PROPERTY(QString when READ when CONSTANT)
    Q_PROPERTY(QString what READ what CONSTANT)
    Q_PROPERTY(QString remark READ remark CONSTANT)
    Q_PROPERTY(bool hasHours READ hasHours CONSTANT)
    Q_PROPERTY(bool hasPreset READ hasPreset CONSTANT)

public:
    CalendarRule rule;

    [[nodiscard]] QString entry() const { return rule.entry; }
    [[nodiscard]] QString when() const { return rule.when(); }
    [[nodiscard]] QString what() const { return rule.what(); }
    [[nodiscard]] QString remark() const { return rule.remark; }
    [[nodiscard]] bool hasHours() const { return rule.kind == CalendarRule::Kind::Hours; }
    [[nodiscard]] bool hasPreset() const { return rule.kind == CalendarRule::Kind::Preset; }
};

/// The model of the Week, Dates and Schedule pages. A rule that is being made is the month's picked dates, the form and
/// the preset together. Functions that return a string return what went wrong, or nothing.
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
    Q_PROPERTY(QList<gravwall::ShownRule> schedule READ schedule NOTIFY changed)
    /// The rules that hold on the first picked date, or all rules if none is picked. One that wins comes first.
    Q_PROPERTY(QList<gravwall::ShownRule> pickedRules READ pickedRules NOTIFY changed)
    /// The rule that is open for editing, in words, or empty.
    Q_PROPERTY(QString editedText READ editedText NOTIFY changed)
    /// The preset of the rule that is being made, or empty.
    Q_PROPERTY(QString preset MEMBER m_preset NOTIFY changed)
    /// Whether the rule that is being made has weekdays to choose. A single date has none.
    Q_PROPERTY(bool asksWeekdays READ asksWeekdays NOTIFY changed)

public:
    explicit Planner(Operation& operation);

    /// Starts the form on a day of the usual week, counted from Monday at 0. Saving turns the opening hours on.
    Q_INVOKABLE void editWeekday(int weekday);
    /// Opens a rule for editing. The next rule that is saved takes its place.
    Q_INVOKABLE void edit(const gravwall::ShownRule& shown);
    /// Starts the form on other hours, for the picked dates or for a day of each month.
    Q_INVOKABLE void editException();
    /// Starts the form on an entry of the schedule, for the picked dates or for all the year.
    Q_INVOKABLE void editScheduled(const QString& preset);
    Q_INVOKABLE QString closePickedDates();
    /// Forgets the rule that was being made or edited.
    Q_INVOKABLE void finish();
    Q_INVOKABLE QString remove(const gravwall::ShownRule& shown);
    void setHoursEnabled(bool enabled);

    [[nodiscard]] HoursForm* form() { return &m_form; }
    [[nodiscard]] MonthModel* month() { return &m_month; }
    [[nodiscard]] bool hoursEnabled() const;
    [[nodiscard]] QList<WeekDay> week() const;
    [[nodiscard]] QList<ShownRule> schedule() const;
    [[nodiscard]] QList<ShownRule> pickedRules() const;
    [[nodiscard]] QString editedText() const;
    [[nodiscard]] bool asksWeekdays() const;

signals:
    void changed();

private:
    /// Starts the form on a rule of that kind, unless it holds one already.
    void startForm(CalendarRule::Kind kind, const HoursForm::Entered& start);
    void save(const CalendarRule& rule);
    [[nodiscard]] Role role() const { return m_operation.access().role(); }
    [[nodiscard]] QList<ShownRule> rulesWhere(const std::function<bool(const CalendarRule&)>& isWanted) const;

    Operation& m_operation;
    Control& m_control = m_operation.control();
    CalendarEditor m_editor{m_control};
    HoursForm m_form;
    MonthModel m_month{m_control};
    std::optional<CalendarRule> m_edited;
    std::optional<CalendarRule::Kind> m_kindInForm;
    QString m_preset;
};

} // namespace gravwall
