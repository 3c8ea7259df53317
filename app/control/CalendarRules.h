#pragma once

#include "app/core/settings/PresetSchedule.h"
#include "app/core/settings/Settings.h"

#include <QCoreApplication>

// The calendar as the glass, the phone and the commands show it.
namespace gravwall {

/// A closed date, an exception or a scheduled preset.
struct CalendarRule {
    Q_DECLARE_TR_FUNCTIONS(CalendarRule)

public:
    enum class Kind { Closed, Hours, Preset };

    Kind kind = Kind::Closed;
    DayRule days{};
    /// Without hours, an exception is closed, and a preset lasts all day.
    std::optional<DayHours> hours{};
    QString preset{};
    QString entry{};  ///< The rule's text in its setting, by which an edit names it. A new rule has none.
    QString remark{}; ///< Why the rule may not do what was meant, or empty.

    /// Reads a valid entry of that kind's setting.
    static CalendarRule read(Kind kind, const QString& entry, const Presets& presets);
    static const Key<QStringList>& settingOf(Kind kind);

    /// Like "1 Jun – 31 Aug, every year · Sat, Sun".
    [[nodiscard]] QString when() const { return days.inWords(); }
    /// Like "Calm, 10:00–11:00".
    [[nodiscard]] QString what() const;
    [[nodiscard]] bool isPast(QDate today) const;
};

/// All rules, with their remarks. One that wins comes first.
std::vector<CalendarRule> calendarRules(const Settings& settings, const Presets& presets, QDate today);

/// The hours of a day of the usual week, counted from Monday at 0.
DayHours usualHours(const Settings& settings, std::size_t weekday);

/// A day as the wall will keep it.
struct PlannedDay {
    QDate date;
    DayHours hours;
    bool usual = true; ///< False if a rule gives the day other hours than the week does.
    std::vector<PresetSchedule::Showing> presets;
};

std::vector<PlannedDay> plannedDays(const Settings& settings, const PresetSchedule& schedule, QDate first, int count);

} // namespace gravwall
