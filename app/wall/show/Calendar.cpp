#include "app/wall/show/Calendar.h"

#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/HoursKeys.h"

namespace gravwall {

Hold TimedHold::at(const QDateTime& localTime) const {
    // No hold is given for longer than the longest day. If its end is further off, the clock has been set back.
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

Openness Calendar::openness(const QDateTime& localTime) const {
    const Hold hold = m_hold.at(localTime);
    if (hold == Hold::None) {
        return {m_hours.isOpen(localTime), Openness::Reason::Hours};
    }
    return {hold == Hold::Awake, m_hold.until.isValid() ? Openness::Reason::Today : Openness::Reason::Hold};
}

QList<int> Calendar::lateHours(const QDateTime& localTime) const {
    constexpr int kMostChoices = 6;
    const QDateTime closing = m_hours.isOpen(localTime) ? m_hours.nextChange(localTime) : QDateTime();
    int hour = (closing.isValid() ? closing : localTime).time().hour();
    QList<int> hours;
    do {
        hour = (hour + 1) % 24;
        hours.append(hour);
    } while (hours.size() < kMostChoices && hour != localTime.time().hour());
    return hours;
}

} // namespace gravwall
