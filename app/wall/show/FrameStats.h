#pragma once

#include <cstdint>
#include <deque>
#include <vector>

namespace gravwall {

/// The times of the most recent frames.
class FrameStats {
public:
    void add(double now, double interval);

    [[nodiscard]] std::int64_t frames() const { return m_frames; }
    /// Over the last two seconds; 0 once frames have stopped.
    [[nodiscard]] double fps(double now) const;
    /// A percentile of the last 600 frames' times, in seconds. `share` is from 0 to 1.
    [[nodiscard]] double percentile(double share) const;
    [[nodiscard]] const std::deque<double>& intervals() const { return m_intervals; }

private:
    std::int64_t m_frames = 0;
    double m_last = 0;
    std::deque<double> m_intervals;
};

} // namespace gravwall
