#pragma once

#include "app/core/base/Clock.h"
#include "app/core/calendar/OpeningHours.h"
#include "app/core/settings/Settings.h"

namespace gravwall {

/// When what was asked "for today" ends: after the latest of nights, and before the earliest opening.
inline constexpr int kHourOfNewDay = 5;

/// What the wall has been told to be, whatever its hours say.
enum class Hold { None, Awake, Asleep };

struct TimedHold {
    Hold hold = Hold::None;
    QDateTime until{}; ///< Invalid if it lasts until it is ended.

    /// None once it has run out.
    [[nodiscard]] Hold at(const QDateTime& localTime) const;
};

/// Whether the wall is awake: while it is open, or for a while after a touch has woken it.
class Calendar {
public:
    void configure(const Settings& settings);
    void wake(double now) { m_lastWoken = now; }
    /// A touch before this no longer keeps the wall awake.
    void setHold(const TimedHold& hold);
    [[nodiscard]] const TimedHold& hold() const { return m_hold; }
    /// By its hours, unless it is held.
    [[nodiscard]] bool isOpen(const QDateTime& localTime) const;
    [[nodiscard]] bool isWoken(double now) const { return m_lastWoken && now - *m_lastWoken < m_wakeSeconds; }
    [[nodiscard]] const OpeningHours& hours() const { return m_hours; }

private:
    OpeningHours m_hours;
    TimedHold m_hold;
    double m_wakeSeconds = 0;
    std::optional<double> m_lastWoken;
};

} // namespace gravwall
