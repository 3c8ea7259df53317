#pragma once

#include "app/supervisor/KioskStatus.h"

#include <optional>

namespace gravwall {

/// Why the supervisor ends a kiosk.
struct Hang {
    QString reason;
    /// The next start must be in safe mode, since one with the same settings would keep the operator out for too long.
    bool callsForSafeMode = false;
};

/// Decides from a kiosk's answers whether it hangs, or is too slow to be operated.
class Watchdog {
public:
    static constexpr double kHangSeconds = 9;

    /// The kiosk gets `startSeconds` for its first frame.
    Watchdog(double now, double startSeconds) : m_lastCheck(now), m_limit(startSeconds) {}

    /// `status` is the answer that has come since the last check, if one has.
    std::optional<Hang> check(double now, const std::optional<KioskStatus>& status);

    /// Gives a kiosk that has not yet drawn its whole time to start again. Call it while the driver is being checked.
    void extendStart() { m_stalled = m_firstFrameAt ? m_stalled : 0; }

    /// A start that never came to a picture does not count, however long it took.
    [[nodiscard]] double secondsSinceFirstFrame(double now) const { return now - m_firstFrameAt.value_or(now); }
    /// Whether the operator was at work when the kiosk last answered.
    [[nodiscard]] bool attended() const { return m_attended; }

private:
    void take(double now, const KioskStatus& status);

    std::optional<double> m_firstFrameAt;
    double m_lastCheck;
    double m_limit;
    double m_stalled = 0;
    double m_unanswered = 0;
    qint64 m_frames = 0;
    bool m_attended = false;
    /// The time and the frames since the kiosk was last seen to be fast enough.
    double m_slowSeconds = 0;
    qint64 m_slowFrames = 0;
};

/// Decides when and how the kiosk starts again.
class RestartPolicy {
public:
    /// Returns the seconds to wait.
    double afterFailure(double secondsRun, const std::optional<Hang>& hang = {});
    /// Whether to leave safe mode, because the kiosk has run well for long and nobody is playing.
    bool wantsAnotherTry(double secondsRun, double idleSeconds);

    [[nodiscard]] bool safeMode() const { return m_safeMode; }
    /// The time that a kiosk gets for its first frame. It grows with each early failure, in case the machine is slow.
    [[nodiscard]] double startSeconds() const;

private:
    int m_earlyFailures = 0;
    bool m_hungLast = false;
    bool m_safeMode = false;
};

} // namespace gravwall
