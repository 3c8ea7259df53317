#include "app/cli/Commands.h"
#include "app/core/base/Clock.h"
#include "app/core/base/Wording.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {

int runCalendar(const Arguments& arguments, Process /*process*/) {
    const Settings settings = readSettings(arguments.sources);
    const PresetSchedule schedule = readSchedule(settings, arguments.sources);
    const QDateTime now = QDateTime::currentDateTime();
    QString text = QString("# This machine's clock reads %1, in the time zone %2.\n")
                       .arg(now.toString("yyyy-MM-dd HH:mm"), printable(timeZoneOf(now)));
    if (!settings[keys::kHoursEnabled]) {
        text += "# " + keys::kHoursEnabled.key + " is false, so the wall never closes.\n";
    }
    const OpeningHours hours = openingHoursFrom(settings);
    for (int ahead = 0; ahead < arguments.days; ++ahead) {
        const QDate day = arguments.from.value_or(now.date()).addDays(ahead);
        const QString date = day.toString(Qt::ISODate);
        text += date + " " + hours.on(day).text() + "\n";
        for (const QString& line : schedule.on(day)) {
            text += "# " + date + " " + printable(line) + "\n";
        }
    }
    print(text);
    return 0;
}

} // namespace gravwall
