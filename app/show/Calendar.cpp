#include "app/show/Calendar.h"

#include "app/settings/Parameters.h"
#include "app/settings/keys/HoursKeys.h"

namespace gravwall {

void Calendar::configure(const Settings& settings) {
    m_hours = openingHoursFrom(settings);
    m_wakeSeconds = 60 * settings[keys::kWakeMinutes];
}

void Calendar::setHold(Hold hold) {
    m_hold = hold;
    m_lastWoken.reset();
}

bool Calendar::isOpen(const QDateTime& localTime) const {
    return m_hold == Hold::None ? m_hours.isOpen(localTime) : m_hold == Hold::Awake;
}

} // namespace gravwall
