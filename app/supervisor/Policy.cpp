#include "app/supervisor/Policy.h"

#include <algorithm>
#include <cmath>

namespace gravwall {
namespace {

/// A longer gap between checks means that the supervisor itself was held up, and is not the kiosk's fault.
constexpr double kLongestCheckGap = 2.5;
constexpr double kEarlySeconds = 30;
constexpr int kFailuresBeforeSafeMode = 3;
constexpr double kFirstDelay = 0.125;
constexpr double kLongestDelay = 8;
constexpr double kSafeModeSeconds = 3600;
constexpr double kUnwatchedSeconds = 120;
/// A wall that hangs again within this time gets no third try.
constexpr double kRelapseSeconds = 300;

/// Below one frame a second, which is the rate that X gives a window whose screen is off.
constexpr double kLeastFps = 0.8;
constexpr double kTooSlowSeconds = 30;
/// A frame rate is trusted only once it rests on this many frames.
constexpr qint64 kLeastFramesForRate = 8;
/// An operator who is mending a wall will wait for a slow frame.
constexpr double kAttendedHangSeconds = 40;

} // namespace

void Watchdog::take(double now, const KioskStatus& status) {
    const qint64 newFrames = status.frames - m_frames;
    m_frames += newFrames;
    m_attended = status.attended;
    m_unanswered = 0;
    // A dark or unplugged screen, or a wall that is closed, draws nothing and is well.
    if (newFrames != 0 || !status.drawing) {
        m_stalled = 0;
        m_firstFrameAt = m_firstFrameAt.value_or(now);
    }
    m_limit = newFrames != 0 ? kHangSeconds : m_limit;

    m_slowFrames += newFrames;
    const bool fast =
        m_slowFrames >= kLeastFramesForRate && static_cast<double>(m_slowFrames) >= kLeastFps * m_slowSeconds;
    if (fast || !status.drawing || m_attended) {
        m_slowSeconds = 0;
        m_slowFrames = 0;
    }
}

std::optional<Hang> Watchdog::check(double now, const std::optional<KioskStatus>& status) {
    const double passed = std::min(now - m_lastCheck, kLongestCheckGap);
    m_lastCheck = now;
    m_stalled += passed;
    m_unanswered += passed;
    m_slowSeconds += m_firstFrameAt ? passed : 0;
    if (status) {
        take(now, *status);
    }
    if (m_stalled >= (m_attended ? std::max(kAttendedHangSeconds, m_limit) : m_limit)) {
        const QString reason =
            m_unanswered < m_stalled / 2 ? "it hung: it drew no frame for %1 s" : "it hung: it did not answer for %1 s";
        return Hang{reason.arg(std::lround(m_stalled)), m_attended};
    }
    if (status && m_slowSeconds >= kTooSlowSeconds && !status->safeMode) {
        return Hang{
            QString("it was too slow to operate: %1 frames in %2 s").arg(m_slowFrames).arg(std::lround(m_slowSeconds)),
            true};
    }
    return std::nullopt;
}

double RestartPolicy::afterFailure(double secondsRun, const std::optional<Hang>& hang) {
    const bool hung = hang && secondsRun > 0;
    const bool hopeless = hang && (hang->callsForSafeMode || (hung && m_hungLast && secondsRun < kRelapseSeconds));
    m_hungLast = hung;
    m_earlyFailures = secondsRun < kEarlySeconds ? std::min(m_earlyFailures + 1, 20) : 0;
    m_safeMode = hopeless || m_earlyFailures >= kFailuresBeforeSafeMode || (m_safeMode && secondsRun < kEarlySeconds);
    return std::min(std::ldexp(kFirstDelay, m_earlyFailures), kLongestDelay);
}

bool RestartPolicy::wantsAnotherTry(double secondsRun, double idleSeconds) {
    if (!m_safeMode || secondsRun < kSafeModeSeconds || idleSeconds < kUnwatchedSeconds) {
        return false;
    }
    m_safeMode = false;
    m_earlyFailures = kFailuresBeforeSafeMode - 1; // One more early failure brings safe mode back.
    return true;
}

double RestartPolicy::startSeconds() const {
    return std::min(11.0 + 5 * m_earlyFailures, 60.0);
}

} // namespace gravwall
