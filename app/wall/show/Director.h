#pragma once

#include "app/wall/show/Calendar.h"
#include "app/wall/show/ChangeGate.h"
#include "app/wall/show/Glide.h"
#include "app/wall/show/Idle.h"
#include "app/wall/show/Pacing.h"
#include "app/wall/show/Staging.h"
#include "app/wall/show/Visitors.h"
#include "engine/model/Gestures.h"

namespace gravwall {

/// Puts each live frame together from the visitors, the idle behaviour, the scenery and the pacing. It knows no
/// window and no GPU. A change is in force at once, and reaches the frames through the ChangeGate.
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
    /// `moves` counts how often its homes have moved.
    void setScenery(const Scenery& scenery, int moves);
    void scatter();

    /// See FrameSource. The size and the frame are the screen's, where contacts and lastFrame() are the visitor's.
    FrameInput nextFrame(glm::ivec2 pixels, double secondsAgo = 0);
    void frameDrawn(const FrameReport& report) { m_pacing.frameDrawn(m_clock.seconds(), report, m_attended); }

    [[nodiscard]] Visitors& visitors() { return m_visitors; }
    [[nodiscard]] const Visitors& visitors() const { return m_visitors; }
    [[nodiscard]] Pacing& pacing() { return m_pacing; }
    [[nodiscard]] const Pacing& pacing() const { return m_pacing; }
    [[nodiscard]] Staging& staging() { return m_staging; }
    /// The wall's size as the visitor sees it. The first frame makes it known.
    [[nodiscard]] std::optional<glm::vec2> worldSize() const;
    [[nodiscard]] const Calendar& calendar() const { return m_calendar; }
    [[nodiscard]] const FrameInput& lastFrame() const { return m_lastFrame; }
    [[nodiscard]] double idleSeconds() const { return m_clock.seconds() - m_lastActive; }
    [[nodiscard]] double secondsOpen() const { return m_secondsOpen; }
    [[nodiscard]] Idle idle() const { return Idle::after(idleSeconds(), m_idleRules, m_lastFrame.worldSize); }
    [[nodiscard]] bool attended() const { return m_attended; }
    /// Closed, and not woken by a touch.
    [[nodiscard]] bool resting() const { return m_gate.wanted().resting; }

    /// The settings that the screen shows. Whatever reaches the screen must read these, and not those in force.
    [[nodiscard]] const Settings& shownSettings() const { return m_gate.shown().settings; }
    /// How often those may have changed.
    [[nodiscard]] std::uint64_t changesShown() const { return m_changesShown; }
    /// The share of the picture's light that the screen shows: less when it is idle, and none when it rests.
    [[nodiscard]] double light() const { return m_glide.faded(settledLight(), m_clock.seconds()); }
    /// Whether the wall rests, and has faded out.
    [[nodiscard]] bool dark() const { return m_showsRest && light() == 0; }

private:
    void noteActivity();
    void showChanges();
    [[nodiscard]] double settledLight() const { return m_showsRest ? 0 : idle().brightness; }

    Clock m_clock;
    Visitors m_visitors;
    Gestures m_gestures;
    Calendar m_calendar;
    Pacing m_pacing;
    Staging m_staging;
    ChangeGate m_gate;
    Glide m_glide;
    Idle::Rules m_idleRules;
    FrameInput m_configured;
    FrameInput m_lastFrame;
    std::optional<glm::ivec2> m_pixels;
    int m_quarterTurns = 0;
    int m_sceneryMoves = 0;
    std::uint64_t m_changesShown = 0;
    double m_lastActive;
    double m_lastTick = m_lastActive;
    double m_secondsOpen = 0;
    bool m_attended = false;
    bool m_showsRest = false;
};

} // namespace gravwall
