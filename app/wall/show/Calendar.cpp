#include "app/wall/show/Calendar.h"

#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {

Hold TimedHold::at(const QDateTime& localTime) const {
    // None is given for more than a day and its extra hour. Further off, the clock must have been set back.
    constexpr qint64 kLongestSeconds = qint64{25} * 3600;
    const bool runs = !until.isValid() || (localTime < until && localTime.secsTo(until) <= kLongestSeconds);
    return runs ? hold : Hold::None;
}

void Calendar::configure(const Settings& settings) {
    m_hours = openingHoursFrom(settings);
    m_wakeSeconds = 60 * settings[keys::kWakeMinutes];
}

void Calendar::setHold(const TimedHold& hold) {
    m_hold = hold;
    m_lastWoken.reset();
}

bool Calendar::isOpen(const QDateTime& localTime) const {
    const Hold hold = m_hold.at(localTime);
    return hold == Hold::None ? m_hours.isOpen(localTime) : hold == Hold::Awake;
}

} // namespace gravwall
