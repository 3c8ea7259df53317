#pragma once

#include <algorithm>

namespace gravwall {

/// An amount that comes back at a steady rate, up to a reserve.
class Budget {
public:
    Budget(double perSecond, double reserve) : m_perSecond(perSecond), m_reserveSeconds(reserve / perSecond) {}

    void spend(double now, double amount) { m_fullAt = std::max(m_fullAt, now) + amount / m_perSecond; }
    /// Until it is no longer overdrawn.
    [[nodiscard]] double secondsToWait(double now) const { return std::max(m_fullAt - m_reserveSeconds - now, 0.0); }

private:
    double m_perSecond;
    double m_reserveSeconds;
    double m_fullAt = 0;
};

} // namespace gravwall
