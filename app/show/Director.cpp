#include "app/show/Director.h"

#include "app/settings/Parameters.h"
#include "app/settings/keys/DisplayKeys.h"

namespace gravwall {
namespace {

/// The same frame on a screen that hangs a quarter turn further. Turning the world costs nothing; turning the picture
/// would take the software scene graph longer than the engine takes to draw it.
void turnClockwise(FrameInput& input) {
    for (Hand& hand : input.hands) {
        hand.position = {1 - hand.position.y, hand.position.x};
    }
    const auto [left, right, top, bottom] = input.physics.edges;
    input.physics.edges = {bottom, top, left, right};
    input.worldSize = {input.worldSize.y, input.worldSize.x};
}

} // namespace

Director::Director(Clock clock, const Machine& machine)
    : m_clock(std::move(clock)), m_pacing(machine), m_lastActive(m_clock.seconds()) {}

void Director::configure(const Settings& settings) {
    m_configured = frameInputFrom(settings);
    m_quarterTurns = settings[keys::kRotation] / 90;
    m_idleRules = Idle::Rules::from(settings);
    m_visitors.configure(settings);
    m_gestures.configure(gestureRulesFrom(settings));
    m_calendar.configure(settings);
    m_pacing.configure(settings);
    tick();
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
    const bool wasResting = m_resting;
    m_resting = !m_attended && !open && !m_calendar.isWoken(m_clock.seconds());
    if (wasResting && !m_resting) {
        m_lastActive = m_clock.seconds();
        m_pacing.resume();
    }
}

std::optional<glm::vec2> Director::worldSize() const {
    if (!m_pixels) {
        return std::nullopt;
    }
    return worldSizeOf(m_quarterTurns % 2 == 0 ? *m_pixels : glm::ivec2(m_pixels->y, m_pixels->x));
}

FrameInput Director::nextFrame(glm::ivec2 pixels, double secondsAgo) {
    m_pixels = pixels;
    const Idle idling = idle();
    FrameInput frame = m_configured;
    m_pacing.fit(frame, m_clock.seconds() - secondsAgo, pixels);
    frame.worldSize = worldSize().value_or(frame.worldSize);
    frame.hands = m_visitors.handsForFrame(frame.elapsed, frame.worldSize);
    frame.hands.insert(frame.hands.end(), idling.unseenHands.begin(), idling.unseenHands.end());
    frame.refill = idling.refill;
    frame.scatterSerial = m_scatterSerial;
    m_staging.play(frame);
    m_pacing.noteCostOf(frame.scenery);
    m_lastFrame = frame;
    for (int turn = 0; turn < m_quarterTurns; ++turn) {
        turnClockwise(frame);
    }
    m_gestures.play(frame);
    return frame;
}

} // namespace gravwall
