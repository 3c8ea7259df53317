#pragma once

#include "engine/model/Frame.h"

#include <map>

namespace gravwall {

/// Gives each hand a hue when it lands, which it keeps. It is the next in turn, unless that looks like a neighbour's.
class HandHues {
public:
    /// Sets the hue of each of the frame's hands that has an id.
    void paint(FrameInput& frame);

private:
    struct Known {
        float hue = 0;
        glm::vec2 position{}; ///< In short sides.
        double lifted = 0;    ///< How long ago.
    };

    float hueFor(glm::vec2 position, const Look& look);

    std::map<int, Known> m_hands; ///< By id.
    std::optional<float> m_lastHue;
    int m_turn = 0;
};

} // namespace gravwall
