#pragma once

#include "app/show/Calendar.h"
#include "app/show/Idle.h"
#include "app/show/Pacing.h"
#include "app/show/Staging.h"
#include "app/show/Visitors.h"
#include "engine/model/Gestures.h"

namespace gravwall {

/// Puts each live frame together from the visitors, the idle behaviour, the scenery and the pacing. It knows no
/// window and no GPU.
class Director {
public:
    Director(Clock clock, const Machine& machine);

    void configure(const Settings& settings);
    /// All contacts on the field, and the field's size, in short sides.
    void setContacts(std::vector<Contact> contacts, glm::vec2 worldSize);
    /// Call several times a second, also while no frames are drawn.
    void tick();
    /// The operator is at work, so the wall does not rest outside its opening hours.
    void setAttended(bool attended);
    void setHold(const TimedHold& hold);
    void scatter() { ++m_scatterSerial; }

    /// See FrameSource. The size and the frame are the screen's, where contacts and lastFrame() are the visitor's.
    FrameInput nextFrame(glm::ivec2 pixels, double secondsAgo = 0);
    void frameDrawn(const FrameReport& report) { m_pacing.frameDrawn(m_clock.seconds(), report, m_attended); }

    [[nodiscard]] Visitors& visitors() { return m_visitors; }
    [[nodiscard]] const Visitors& visitors() const { return m_visitors; }
    [[nodiscard]] Pacing& pacing() { return m_pacing; }
    [[nodiscard]] const Pacing& pacing() const { return m_pacing; }
    [[nodiscard]] Staging& staging() { return m_staging; }
    /// As the visitor sees it. The first frame makes it known.
    [[nodiscard]] std::optional<glm::vec2> worldSize() const;
    [[nodiscard]] const Calendar& calendar() const { return m_calendar; }
    [[nodiscard]] const FrameInput& lastFrame() const { return m_lastFrame; }
    [[nodiscard]] double idleSeconds() const { return m_clock.seconds() - m_lastActive; }
    [[nodiscard]] double secondsOpen() const { return m_secondsOpen; }
    [[nodiscard]] Idle idle() const { return Idle::after(idleSeconds(), m_idleRules); }
    [[nodiscard]] bool attended() const { return m_attended; }
    /// Closed, and not woken by a touch.
    [[nodiscard]] bool resting() const { return m_resting; }

private:
    void noteActivity();

    Clock m_clock;
    Visitors m_visitors;
    Gestures m_gestures;
    Calendar m_calendar;
    Pacing m_pacing;
    Staging m_staging;
    Idle::Rules m_idleRules;
    FrameInput m_configured;
    FrameInput m_lastFrame;
    std::optional<glm::ivec2> m_pixels;
    int m_quarterTurns = 0;
    decltype(FrameInput::scatterSerial) m_scatterSerial = 0;
    double m_lastActive;
    double m_lastTick = m_lastActive;
    double m_secondsOpen = 0;
    bool m_attended = false;
    bool m_resting = false;
};

} // namespace gravwall
