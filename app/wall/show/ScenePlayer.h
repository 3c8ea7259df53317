#pragma once

#include "app/wall/show/Visitors.h"
#include "engine/model/Gestures.h"
#include "engine/model/Scene.h"

namespace gravwall {

/// Plays a scene a frame at a time. Its touches go through all that a visitor's fingers do.
class ScenePlayer {
public:
    explicit ScenePlayer(const Settings& settings);

    /// Sets the hands and the bursts of the frame that begins then, and after a touch its refill. Time must not go
    /// back.
    void play(const Scene& scene, double seconds, FrameInput& frame);

private:
    Visitors m_visitors;
    Gestures m_gestures;
    std::optional<double> m_refillAfter;
    double m_lastSeconds = -1;
    std::optional<double> m_lastActive; ///< None until a finger has landed.
};

} // namespace gravwall
