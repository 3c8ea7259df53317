#pragma once

#include "engine/model/Frame.h"

namespace gravwall {

/// How scenery comes onto the live wall: a wall starts as its picture, and later the particles fly to a new one.
class Staging {
public:
    /// Before the first frame, this keeps the wall dark until the scenery is there. Later it does nothing.
    void expectPicture() { m_awaitsFirst = m_awaitsFirst || m_seconds == 0; }
    void setScenery(const Scenery& scenery, bool homesMoved);
    /// Solids are drawn clearly whatever their fill, for the operator who shapes them.
    void setRevealing(bool revealing) { m_revealing = revealing; }

    /// A folder also moves on when its picture has been shown for so long. 0 is never.
    void setTurnSeconds(double seconds) { m_turnSeconds = seconds; }
    /// Goes back to the first picture of a folder.
    void restartTurns();

    /// The frame has its time, its hands and any refill for being idle. `now` is the clock's seconds.
    void play(FrameInput& frame, double now);

    /// How often a folder has moved on: at each idle refill that had something to put back, and by the clock.
    [[nodiscard]] int turns() const { return m_turns; }
    /// How many of those refills there have been. Each brings another sky.
    [[nodiscard]] std::uint32_t skies() const { return m_skies; }

private:
    void takeTurns(const FrameInput& frame, double now);

    Scenery m_scenery;
    std::optional<std::vector<Sun>> m_suns; ///< Those of the last frame.
    double m_seconds = 0;
    double m_flightLeft = 0;
    std::uint32_t m_scatters = 0;
    std::uint32_t m_skies = 0;
    int m_turns = 0;
    double m_turnSeconds = 0;
    std::optional<double> m_turnedAt;
    std::optional<double> m_touchedAt;
    bool m_awaitsFirst = false;
    bool m_stirred = false;
    bool m_revealing = false;
};

} // namespace gravwall
