#pragma once

#include "app/control/CalendarRules.h"
#include "app/control/Control.h"

namespace gravwall {

/// The verbs that change a part of the calendar, and leave the rest of it alone. Each is one step for undo, and changes
/// nothing when it is repeated. It throws BadInput, with a message for the operator, before it changes anything.
class CalendarEditor {
    Q_DECLARE_TR_FUNCTIONS(CalendarEditor)

public:
    explicit CalendarEditor(Control& control) : m_control(control) {}

    /// Gives days of the usual week those hours, and turns the opening hours on. `seen` has the text that the caller
    /// last read for some weekdays, counted from Monday at 0. Throws Conflict if such a day has other hours by now.
    void setWeek(Role role, Weekdays weekdays, const DayHours& hours, const QMap<std::size_t, QString>& seen = {});

    /// Adds the rule last in its list, where it wins over the others.
    void add(Role role, const CalendarRule& rule);
    /// Puts the rule in the place of the old one, of which only the kind and the entry count. Throws Conflict if that
    /// has gone.
    void replace(Role role, const CalendarRule& old, const CalendarRule& rule);
    /// Only the rule's kind and its entry count.
    void remove(Role role, const CalendarRule& rule);

private:
    [[nodiscard]] QStringList entriesOf(CalendarRule::Kind kind) const;
    /// The valid text for a rule that is to be saved.
    [[nodiscard]] QString entryFor(const CalendarRule& rule) const;
    /// `what` completes "Undo …".
    void choose(Role role, const Values& values, const QString& what);

    Control& m_control;
};

} // namespace gravwall
