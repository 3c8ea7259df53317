#include "app/control/CalendarRemarks.h"

#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {

Remarks calendarRemarks(const Settings& settings) {
    if (settings[keys::kHoursEnabled] || settings[keys::kExceptions].isEmpty()) {
        return {};
    }
    return {{keys::kExceptions.key, QString("it has no effect while %1 is false").arg(keys::kHoursEnabled.key)}};
}

} // namespace gravwall
