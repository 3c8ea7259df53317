#include "app/core/base/Clock.h"

#include <QTimeZone>

namespace gravwall {

QString timeZoneOf(const QDateTime& time) {
    const int minutes = time.offsetFromUtc() / 60;
    const QString name = QString::fromUtf8(time.timeZone().id());
    return (name.isEmpty() ? time.timeZoneAbbreviation() : name) +
           QString::asprintf(" (UTC%c%02d:%02d)", minutes < 0 ? '-' : '+', std::abs(minutes) / 60,
                             std::abs(minutes) % 60);
}

} // namespace gravwall
