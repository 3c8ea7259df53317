#include "app/cli/CommandSupport.h"
#include "app/control/CalendarRules.h"
#include "app/core/base/Clock.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {
namespace {

int runCalendar(const Invocation& call) {
    const std::optional<QDate> from = call.date("--from");
    const int days = call.integer("--days", {.low = 1, .high = 36600}).value_or(14);
    platform::enterStateFolder(call.sources.stateFolder);
    const Settings settings = readSettings(call.sources);
    const PresetSchedule schedule = readSchedule(settings, call.sources);
    const QDateTime now = QDateTime::currentDateTime();
    QString text = QString("# This machine's clock reads %1, in the time zone %2.\n")
                       .arg(now.toString("yyyy-MM-dd HH:mm"), printable(timeZoneOf(now)));
    if (!settings[keys::kHoursEnabled]) {
        text += "# " + keys::kHoursEnabled.key + " is false, so the wall never closes.\n";
    }
    for (const PlannedDay& day : plannedDays(settings, schedule, from.value_or(now.date()), days)) {
        const QString date = day.date.toString(Qt::ISODate);
        text += date + " " + day.hours.text() + "\n";
        for (const auto& [preset, span] : day.presets) {
            text += "# " + date + " " + DayHours{{span}}.text() + " " + printable(preset) + "\n";
        }
    }
    print(text);
    return Fine;
}

const RegisteredCommand kCalendarCommand([] {
    return Command{.name = "calendar",
                   .summary = "Prints the opening hours of each day.",
                   .example = "calendar --from 2027-12-20 --days 21",
                   .options = {{"--from", "DATE", "The first day. The default is today."},
                               {"--days", "N", "How many days to print. The default is 14."}},
                   .run = runCalendar};
});

} // namespace
} // namespace gravwall
