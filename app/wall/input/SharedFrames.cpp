#include "app/wall/input/SharedFrames.h"

#include "app/wall/input/PanelNames.h"

#include <algorithm>

namespace gravwall {
namespace {

constexpr double kTwinLag = 0.25;
/// Two presses this near are the same press. In fractions of the surface.
constexpr double kTwinReach = 0.015;
/// More than two hands have fingers. After so many, the two had only met by chance.
constexpr int kMostAlone = 12;
constexpr qsizetype kMostRecent = 64;

} // namespace

void SharedFrames::notePress(double now, const QString& panel, QPointF reported) {
    if (panel.isEmpty()) {
        return;
    }
    const bool tracked = isTrackerName(panel);
    for (Pair& pair : m_pairs) {
        pair.alone += pair.tracker == panel ? 1 : 0;
    }
    m_pairs.removeIf([](const Pair& pair) { return pair.alone > kMostAlone; });
    m_recent.removeIf([&](const Press& press) { return now - press.at > kTwinLag; });
    const auto twin = std::ranges::find_if(m_recent, [&](const Press& press) {
        return isTrackerName(press.panel) != tracked && (press.reported - reported).manhattanLength() <= kTwinReach;
    });
    if (twin != m_recent.end()) {
        const Pair met = tracked ? Pair{panel, twin->panel} : Pair{twin->panel, panel};
        m_pairs.removeIf([&](const Pair& pair) { return pair.tracker == met.tracker || pair.panel == met.panel; });
        m_pairs.append(met);
    } else if (m_recent.size() < kMostRecent) {
        m_recent.append({panel, reported, now});
    }
}

QString SharedFrames::partnerOf(const QString& panel) const {
    for (const Pair& pair : m_pairs) {
        if (panel == pair.tracker || panel == pair.panel) {
            return panel == pair.tracker ? pair.panel : pair.tracker;
        }
    }
    return {};
}

} // namespace gravwall
