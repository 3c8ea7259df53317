#pragma once

#include "app/core/calendar/CalendarEntries.h"
#include "app/core/settings/Key.h"

#include <array>

namespace gravwall::keys {

inline const Key<bool> kHoursEnabled{{.key = "hours.enabled",
                                      .page = Page::Hours,
                                      .label = QT_TR_NOOP("Opening hours"),
                                      .help = QT_TR_NOOP("Outside the hours the screen is black and the GPU rests."),
                                      .hasTile = false},
                                     {.fallback = false}};

inline const Key<double> kWakeMinutes{{.key = "hours.wake_minutes",
                                       .page = Page::Hours,
                                       .label = QT_TR_NOOP("Wake for"),
                                       .help = QT_TR_NOOP("How long a touch wakes the wall while it is closed."),
                                       .unit = QT_TR_NOOP("min")},
                                      {.fallback = 5, .low = 0.1, .high = 1440, .logarithmicFrom = 0.1}};

inline const Key<bool> kDisplayOff{
    {.key = "hours.display_off",
     .page = Page::Hours,
     .label = QT_TR_NOOP("Display off"),
     .help = QT_TR_NOOP("Puts the display on standby while the wall is closed. Some then turn their touch off too.")},
    {.fallback = false}};

inline Key<QStringList> program(const char* key, const char* label, const char* help) {
    return {{.key = key,
             .page = Page::Hours,
             .changedBy = Role::Administrator,
             .secret = true,
             .label = label,
             .help = help,
             .rare = true},
            {.fallback = {}, .most = 100, .entries = Setting::Entries::Command}};
}

inline const Key<QStringList> kOnClose =
    program("hours.on_close", QT_TR_NOOP("On closing"),
            QT_TR_NOOP("A program to run when the wall goes dark, such as one that turns a projector off."));

inline const Key<QStringList> kOnOpen =
    program("hours.on_open", QT_TR_NOOP("On opening"), QT_TR_NOOP("A program to run when the wall lights up."));

inline const Key<double> kProgramSeconds{{.key = "hours.program_seconds",
                                          .page = Page::Hours,
                                          .changedBy = Role::Administrator,
                                          .label = QT_TR_NOOP("Time limit"),
                                          .help = QT_TR_NOOP("How long each of those two programs may take."),
                                          .unit = QT_TR_NOOP("s"),
                                          .rare = true},
                                         {.fallback = 30, .low = 1, .high = 600}};

inline Key<QString> weekday(const char* name) {
    return {{.key = "hours." + QString(name).toLower(),
             .page = Page::Hours,
             .label = name,
             .help = QT_TR_NOOP("Local time, like 10am-5pm, or 09:00-12:00, 14:00-01:00, or closed."),
             .hasTile = false},
            {.fallback = "09:00-18:00", .normalize = normalizeWeekdayHours, .doubt = DayHours::doubt}};
}

inline const std::array<Key<QString>, 7> kWeekdays{weekday(QT_TR_NOOP("Monday")),    weekday(QT_TR_NOOP("Tuesday")),
                                                   weekday(QT_TR_NOOP("Wednesday")), weekday(QT_TR_NOOP("Thursday")),
                                                   weekday(QT_TR_NOOP("Friday")),    weekday(QT_TR_NOOP("Saturday")),
                                                   weekday(QT_TR_NOOP("Sunday"))};

inline const Key<QStringList> kExceptions{
    {.key = "hours.exceptions",
     .page = Page::Hours,
     .label = QT_TR_NOOP("Other hours"),
     .help = QT_TR_NOOP("Dates, weekdays or both, and then hours or closed, like 5 Mar 2027 18-23, first Sunday "
                        "10-18 or Jun-Aug Sa,Su 10:00-20:00. A later entry wins, and a closed date wins over all."),
     .hasTile = false},
    {.fallback = {},
     .most = 200,
     .entries = Setting::Entries::Phrases,
     .normalize = HoursException::normalize,
     .doubt = HoursException::doubt}};

inline const Key<QStringList> kClosedDates{
    {.key = "hours.closed_dates",
     .page = Page::Hours,
     .label = QT_TR_NOOP("Closed dates"),
     .help = QT_TR_NOOP("Like 2027-04-01 or 1 May 2027; 25 Dec for every year; or 24 Dec - 2 Jan for a range."),
     .hasTile = false},
    {.fallback = {}, .most = 1000, .normalize = DateRange::normalize}};

inline const Key<QStringList> kScheduledPresets{
    {.key = "schedule.presets",
     .page = Page::Hours,
     .label = QT_TR_NOOP("Presets by the clock"),
     .help = QT_TR_NOOP("Dates, weekdays or hours, and then a preset, like tue 09:00-11:00 Calm or "
                        "Dec 1-26 Northern lights. Hours win over all day, and otherwise the later entry."),
     .hasTile = false},
    {.fallback = {},
     .most = 200,
     .entries = Setting::Entries::Phrases,
     .normalize = ScheduledPreset::normalize,
     .doubt = ScheduledPreset::doubt}};

} // namespace gravwall::keys
