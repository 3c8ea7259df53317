#pragma once

#include "engine/model/Frame.h"

namespace gravwall {

/// One hand's charge, and the throw that follows it.
class Flare {
public:
    static constexpr float kChargeSeconds = 2.1F;

    /// `serial` chooses the figure: each in turn is another.
    explicit Flare(std::uint32_t serial) : m_serial(serial) {}

    /// Adds a frame of it to `frame`, and slackens the hand. `velocity` is the hand's, in short sides a second, and
    /// `room` its distance from the nearest other flare.
    void play(Hand& hand, glm::vec2 velocity, float room, float strength, FrameInput& frame);

    /// Whether the figure has formed, so that it is thrown even if the hand lets go.
    [[nodiscard]] bool isRipe() const { return m_seconds > 0.4F * kChargeSeconds; }
    /// It is below 0 once the throw has begun.
    [[nodiscard]] float secondsToThrow() const { return kChargeSeconds - m_seconds; }
    [[nodiscard]] bool hasThrown() const;
    [[nodiscard]] bool isOver() const;

private:
    std::uint32_t m_serial;
    float m_seconds = 0;
};

} // namespace gravwall
