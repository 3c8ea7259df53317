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

} // namespace

std::optional<QString> Watchdog::check(double now, const std::optional<QJsonObject>& status) {
    m_stalled += std::min(now - std::exchange(m_lastCheck, now), kLongestCheckGap);
    if (status) {
        const qint64 frames = status->value("frames").toInteger();
        const bool drew = std::exchange(m_frames, frames) != frames;
        // A dark or unplugged screen, or a wall that is closed, draws nothing and is well.
        if (drew || !status->value("drawing").toBool()) {
            m_stalled = 0;
            m_firstFrameAt = m_firstFrameAt.value_or(now);
        }
        m_limit = drew ? kHangSeconds : m_limit;
    }
    if (m_stalled < m_limit) {
        return std::nullopt;
    }
    return QString(status ? "it drew no frame for %1 s" : "it did not answer for %1 s").arg(std::lround(m_stalled));
}

double RestartPolicy::afterFailure(double secondsRun) {
    m_earlyFailures = secondsRun < kEarlySeconds ? std::min(m_earlyFailures + 1, 20) : 0;
    m_safeMode = m_earlyFailures >= kFailuresBeforeSafeMode;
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
