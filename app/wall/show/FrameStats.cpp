#include "app/wall/show/FrameStats.h"

#include <algorithm>

namespace gravwall {
namespace {

constexpr std::size_t kKeptFrames = 600;
constexpr double kRateSeconds = 2;

} // namespace

void FrameStats::add(double now, double interval) {
    ++m_frames;
    m_last = now;
    m_intervals.push_back(interval);
    if (m_intervals.size() > kKeptFrames) {
        m_intervals.pop_front();
    }
}

double FrameStats::fps(double now) const {
    double seconds = 0;
    int frames = 0;
    for (auto interval = m_intervals.rbegin(); interval != m_intervals.rend() && now - m_last + seconds < kRateSeconds;
         ++interval) {
        seconds += *interval;
        ++frames;
    }
    return seconds > 0 ? frames / seconds : 0;
}

double FrameStats::percentile(double share) const {
    std::vector<double> sorted(m_intervals.begin(), m_intervals.end());
    std::sort(sorted.begin(), sorted.end());
    return sorted.empty() ? 0 : sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))];
}

} // namespace gravwall
