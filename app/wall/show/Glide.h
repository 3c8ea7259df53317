#pragma once

#include "engine/model/Frame.h"

namespace gravwall {

/// How a change comes onto the wall under the flash guard. The look's amounts are eased, which leaves the picture
/// crisp. What has no values in between is dissolved, and the screen's light fades. Once a change has arrived, a frame
/// is left exactly as it is.
class Glide {
public:
    /// Holds the amounts back on their way to those of `look`, which they reach in about `seconds`.
    void ease(Look& look, double now, double seconds);
    /// Begins a dissolve if `frame` would be a cut from `last`, and carries on one that runs.
    void dissolve(FrameInput& frame, const FrameInput& last);

    void beginFade(double light, double now) { m_fade = {light, now}; }
    /// The light on its way to `target`.
    [[nodiscard]] double faded(double target, double now) const;

private:
    struct Fade {
        double light = 0;
        double since = 0;
    };

    std::optional<Look> m_eased;
    double m_easedAt = 0;
    std::optional<double> m_secondsDissolving;
    std::optional<Fade> m_fade;
};

} // namespace gravwall
