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

    /// The frame has its time, its hands and any refill for being idle.
    void play(FrameInput& frame);

    /// How many idle refills have begun that had something to put back.
    [[nodiscard]] int refills() const { return m_refills; }

private:
    Scenery m_scenery;
    double m_seconds = 0;
    double m_flightLeft = 0;
    std::uint32_t m_scatters = 0;
    int m_refills = 0;
    bool m_awaitsFirst = false;
    bool m_stirred = false;
    bool m_revealing = false;
};

} // namespace gravwall
