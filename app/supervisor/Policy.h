#pragma once

#include <QJsonObject>

#include <optional>

namespace gravwall {

/// Decides from a kiosk's answers whether it hangs.
class Watchdog {
public:
    static constexpr double kHangSeconds = 9;

    /// The kiosk gets `startSeconds` for its first frame.
    Watchdog(double now, double startSeconds) : m_lastCheck(now), m_limit(startSeconds) {}

    /// Returns the reason for a restart, or nothing.
    std::optional<QString> check(double now, const std::optional<QJsonObject>& status);

    /// A start that never came to a picture does not count, however long it took.
    [[nodiscard]] double secondsSinceFirstFrame(double now) const { return now - m_firstFrameAt.value_or(now); }

private:
    std::optional<double> m_firstFrameAt;
    double m_lastCheck;
    double m_limit;
    double m_stalled = 0;
    qint64 m_frames = 0;
};

/// Decides when and how the kiosk starts again.
class RestartPolicy {
public:
    /// Returns the seconds to wait.
    double afterFailure(double secondsRun);
    /// Whether to leave safe mode: it has run well for long, and nobody is playing.
    bool wantsAnotherTry(double secondsRun, double idleSeconds);

    [[nodiscard]] bool safeMode() const { return m_safeMode; }
    /// Grows, in case the machine is only slow.
    [[nodiscard]] double startSeconds() const;

private:
    int m_earlyFailures = 0;
    bool m_safeMode = false;
};

} // namespace gravwall
