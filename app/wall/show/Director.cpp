#include "app/wall/show/Director.h"

#include "app/core/settings/Parameters.h"
#include "app/core/settings/keys/DisplayKeys.h"

namespace gravwall {
namespace {

/// The same frame on a screen that hangs a quarter turn further. Turning the world costs nothing; turning the picture
/// would take the software scene graph longer than the engine takes to draw it.
void turnClockwise(FrameInput& input) {
    for (Hand& hand : input.hands) {
        hand.position = {1 - hand.position.y, hand.position.x};
    }
    for (Sun& sun : input.physics.suns) {
        sun.position = {1 - sun.position.y, sun.position.x};
    }
    const auto [left, right, top, bottom] = input.physics.edges;
    input.physics.edges = {bottom, top, left, right};
    input.worldSize = {input.worldSize.y, input.worldSize.x};
    ++input.quarterTurns;
}

} // namespace

Director::Director(Clock clock, const Machine& machine)
    : m_clock(std::move(clock)), m_pacing(machine), m_lastActive(m_clock.seconds()) {}

void Director::configure(const Settings& settings) {
    m_gate.edit().settings = settings;
    m_visitors.configure(settings);
    m_calendar.configure(settings);
    tick();
}

void Director::setScenery(const Scenery& scenery, int moves) {
    m_gate.edit().scenery = scenery;
    m_gate.edit().sceneryMoves = moves;
    showChanges();
}

void Director::scatter() {
    ++m_gate.edit().scatters;
    showChanges();
}

void Director::showChanges() {
    const bool hasDrawn = m_pixels.has_value();
    if (!m_gate.update(m_clock.seconds(), hasDrawn)) {
        return;
    }
    const ShowState& shown = m_gate.shown();
    const double lightBefore = light();
    const double settledBefore = settledLight();
    ++m_changesShown;
    m_configured = frameInputFrom(shown.settings);
    m_configured.scatterSerial = shown.scatters;
    m_quarterTurns = shown.settings[keys::kRotation] / 90;
    m_idleRules = Idle::Rules::from(shown.settings);
    m_showsRest = shown.resting;
    m_gestures.configure(gestureRulesFrom(shown.settings));
    m_pacing.configure(shown.settings);
    if (shown.scenery) {
        m_staging.setScenery(*shown.scenery, std::exchange(m_sceneryMoves, shown.sceneryMoves) != shown.sceneryMoves);
    }
    if (hasDrawn && m_gate.isGuarding() && settledLight() != settledBefore) {
        m_glide.beginFade(lightBefore, m_clock.seconds());
    }
}

void Director::setContacts(std::vector<Contact> contacts, glm::vec2 worldSize) {
    m_visitors.setContacts(std::move(contacts), worldSize);
    tick();
}

void Director::noteActivity() {
    m_lastActive = m_clock.seconds();
    m_calendar.wake(m_lastActive);
}

void Director::setAttended(bool attended) {
    if (attended != m_attended) {
        noteActivity();
    }
    m_attended = attended;
}

void Director::setHold(const TimedHold& hold) {
    m_calendar.setHold(hold);
    tick();
}

void Director::tick() {
    m_visitors.update(m_clock, m_attended);
    if (m_visitors.touching()) {
        noteActivity();
    }
    const double sinceLastTick = m_clock.seconds() - std::exchange(m_lastTick, m_clock.seconds());
    const bool open = m_calendar.isOpen(m_clock.localTime());
    m_secondsOpen += open ? sinceLastTick : 0;
    if (const bool rests = !m_attended && !open && !m_calendar.isWoken(m_clock.seconds()); rests != resting()) {
        m_gate.edit().resting = rests;
        if (!rests) {
            m_lastActive = m_clock.seconds();
            m_pacing.resume();
        }
    }
    showChanges();
}

std::optional<glm::vec2> Director::worldSize() const {
    if (!m_pixels) {
        return std::nullopt;
    }
    return worldSizeOf(m_quarterTurns % 2 == 0 ? *m_pixels : glm::ivec2(m_pixels->y, m_pixels->x));
}

FrameInput Director::nextFrame(glm::ivec2 pixels, double secondsAgo) {
    const bool glides = std::exchange(m_pixels, pixels).has_value() && m_gate.isGuarding();
    const double now = m_clock.seconds() - secondsAgo;
    const Idle idling = idle();
    FrameInput frame = m_configured;
    frame.look.flashGuard = m_gate.isGuarding();
    if (!glides) {
        m_glide = {};
    }
    m_glide.ease(frame.look, now, m_gate.secondsBusy(now));
    m_pacing.fit(frame, now, pixels);
    frame.worldSize = worldSize().value_or(frame.worldSize);
    frame.hands = m_visitors.handsForFrame(frame.elapsed, frame.worldSize);
    frame.hands.insert(frame.hands.end(), idling.unseenHands.begin(), idling.unseenHands.end());
    frame.refill = idling.refill;
    m_staging.play(frame, now);
    if (glides) {
        m_glide.dissolve(frame, m_lastFrame);
    }
    m_pacing.noteCostOf(frame.scenery);
    m_lastFrame = frame;
    for (int turn = 0; turn < m_quarterTurns; ++turn) {
        turnClockwise(frame);
    }
    m_gestures.play(frame);
    return frame;
}

} // namespace gravwall
