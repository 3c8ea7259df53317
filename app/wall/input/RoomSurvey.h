#pragma once

#include "app/core/settings/Setting.h"
#include "app/wall/input/FilteredContact.h"

#include <QCoreApplication>
#include <QRectF>

#include <map>

namespace gravwall {

/// Watches an empty room, and works out the zones that would silence what acts like a finger in it.
class RoomSurvey {
    Q_DECLARE_TR_FUNCTIONS(RoomSurvey)

public:
    /// The time for the operator to step away.
    static constexpr double kLeadInSeconds = 3;
    static constexpr double kWatchSeconds = 10;

    explicit RoomSurvey(double now) : m_start(now + kLeadInSeconds) {}

    /// Call several times a second.
    void watch(double now, const std::vector<FilteredContact>& contacts);
    [[nodiscard]] double secondsLeft(double now) const { return m_start + kWatchSeconds - now; }
    /// Rows for touch.ignore. Throws BadInput if the room was not empty.
    [[nodiscard]] NumberRows zones(glm::vec2 worldSize) const;

private:
    struct Patch {
        QRectF box; ///< In short sides.
        double firstSeen = 0;
        double lastSeen = 0;
    };

    double m_start;
    QList<Patch> m_patches; ///< None overlaps another.
    std::map<int, glm::vec2> m_firstPlaces;
    bool m_sawVisitor = false;
};

} // namespace gravwall
