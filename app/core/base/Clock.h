#pragma once

#include <QDateTime>

#include <chrono>
#include <functional>

namespace gravwall {

/// Seconds on a clock that nobody can set. A double keeps microseconds for centuries.
inline double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Like "Europe/Berlin (UTC+01:00)".
QString timeZoneOf(const QDateTime& time);

/// The kiosk's sense of time. Every delay is a difference of two readings, never a timer's interval, which overflows
/// after 24 days.
struct Clock {
    std::function<double()> seconds = steadySeconds;
    std::function<QDateTime()> localTime = [] { return QDateTime::currentDateTime(); };
};

} // namespace gravwall
