#include "app/wall/input/EchoFilter.h"

#include <QLineF>

#include <algorithm>

namespace gravwall {
namespace {

/// A contact this near to another source's is its echo. In short sides.
constexpr double kReach = 0.04;
constexpr double kLongestLag = 0.25;
constexpr qsizetype kMostTraces = 1024;

double gapBetween(const EchoFilter::Finger& first, const EchoFilter::Finger& second) {
    return QLineF(first.position, second.position).length();
}

} // namespace

bool EchoFilter::isNearAnotherSource(const Finger& finger) const {
    const auto isNear = [&](const Finger& other) {
        return other.source != finger.source && gapBetween(finger, other) <= kReach;
    };
    return std::ranges::any_of(m_leaders, isNear) || std::ranges::any_of(m_traces, isNear, &Trace::finger);
}

const QSet<int>& EchoFilter::echoesAmong(double now, const QMap<int, Finger>& fingers) {
    m_traces.removeIf([&](const Trace& trace) { return now - trace.leftAt > kLongestLag; });
    for (const int id : m_leaders.keys()) {
        const bool lifted = !fingers.contains(id);
        if (lifted || gapBetween(fingers[id], m_leaders[id]) > kReach / 4) {
            m_traces.append({m_leaders.take(id), now});
            if (!lifted) {
                m_leaders.insert(id, fingers[id]);
            }
        }
    }
    m_traces.remove(0, std::max<qsizetype>(m_traces.size() - kMostTraces, 0));

    m_echoes.clear();
    for (auto finger = fingers.begin(); finger != fingers.end(); ++finger) {
        if (m_leaders.contains(finger.key())) {
            continue;
        }
        if (isNearAnotherSource(*finger)) {
            m_echoes.insert(finger.key());
        } else {
            m_leaders.insert(finger.key(), *finger);
        }
    }
    return m_echoes;
}

} // namespace gravwall
