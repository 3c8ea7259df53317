#include "app/core/base/BuildDay.h"

#include <QLocale>

namespace gravwall {

QDate dayOfBuild() {
    return QLocale::c().toDate(QString(__DATE__).simplified(), "MMM d yyyy");
}

bool isBelievable(QDate day) {
    // The day of the build is in the builder's time zone, which can be 26 hours ahead of the wall's.
    constexpr int kTimeZoneSlackDays = 2;
    constexpr int kLongestLifeYears = 20;
    return day >= dayOfBuild().addDays(-kTimeZoneSlackDays) && day <= dayOfBuild().addYears(kLongestLifeYears);
}

} // namespace gravwall
