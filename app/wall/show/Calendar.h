#pragma once

#include "app/core/base/Clock.h"
#include "app/core/calendar/OpeningHours.h"
#include "app/core/calendar/Openness.h"
#include "app/core/settings/Settings.h"

namespace gravwall {

/// The hour at which what staff ask "for today" ends. It lies after the latest closing and before the earliest opening.
inline constexpr int kHourOfNewDay = 5;

/// What the wall has been told to be, whatever its hours say.
enum class Hold { None, Awake, Asleep };

struct TimedHold {
    Hold hold = Hold::None;
    QDateTime until{}; ///< Invalid if the hold lasts until somebody ends it.

    /// Returns Hold::None once the hold has run out.
    [[nodiscard]] Hold at(const QDateTime& localTime) const;
};

/// Whether the wall is awake: while it is open, or for a while after a touch has woken it.
class Calendar {
public:
    void configure(const Settings& settings);
    void wake(double now) { m_lastWoken = now; }
    /// Sets the hold, and forgets any touch that has woken the wall.
    void setHold(const TimedHold& hold);
    [[nodiscard]] const TimedHold& hold() const { return m_hold; }
    /// The opening hours decide, unless a hold overrules them.
    [[nodiscard]] Openness openness(const QDateTime& localTime) const;
    [[nodiscard]] bool isOpen(const QDateTime& localTime) const { return openness(localTime).open; }
    /// The whole hours that follow the next closing, or follow now if none is due. All lie within the next day.
    [[nodiscard]] QList<int> lateHours(const QDateTime& localTime) const;
    [[nodiscard]] bool isWoken(double now) const { return m_lastWoken && now - *m_lastWoken < m_wakeSeconds; }
    [[nodiscard]] const OpeningHours& hours() const { return m_hours; }

private:
    OpeningHours m_hours;
    TimedHold m_hold;
    double m_wakeSeconds = 0;
    std::optional<double> m_lastWoken;
};

} // namespace gravwall
