#pragma once

#include <glm/vec2.hpp>

namespace gravwall {

/// Steadies a jittering position: a low-pass filter whose cut-off rises with the speed, as in the 1€ filter. Here it
/// rises with the speed's square, so that the speed which jitter fakes opens it less. Lengths are in short sides.
class OneEuroFilter {
public:
    /// Call with the latest position, also when it is not new. Returns the steadied one.
    glm::vec2 follow(double now, glm::vec2 raw);

private:
    glm::vec2 m_raw{};
    glm::vec2 m_position{};
    glm::vec2 m_velocity{};
    double m_lastStep = 0;
    double m_steps = 0;
};

} // namespace gravwall
