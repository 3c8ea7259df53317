#include "app/wall/show/Events.h"

#include "app/wall/usage/UsageMeter.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace gravwall {
namespace {

constexpr float kVelocitySeconds = 0.05F;
/// A flare may be thrown this long after its hand has lifted.
constexpr float kSecondsToRecallHand = 2;
constexpr double kLongestFrameSeconds = 2;
/// Many receivers hold every number in a float.
constexpr int kMostIds = 1'000'000;

constexpr float kStirringSeconds = 0.3F;
constexpr float kCalmingSeconds = 2;
constexpr float kStill = 0.005F;

float approach(double elapsed, float timeConstant) {
    return 1 - std::exp(-static_cast<float>(elapsed) / timeConstant);
}

} // namespace

void Events::noteContacts(const std::vector<Contact>& contacts, bool attended) {
    m_hush.noteContacts(contacts);
    m_attendedSinceFrame = m_attendedSinceFrame || attended;
}

void Events::follow(const FrameInput& upright, const FrameInput& played, bool attended) {
    m_secondsWithoutFrame = 0;
    m_hush.pass(upright.elapsed, upright.worldSize);
    for (auto& [id, followed] : m_hands) {
        if (std::ranges::count(upright.hands, id, &Hand::id) == 0) {
            followed.hand.fingers = 0;
        }
    }
    for (std::size_t index = 0; index < upright.hands.size(); ++index) {
        Hand hand = played.hands[index];
        const glm::vec2 onScreen = std::exchange(hand.position, upright.hands[index].position) * played.worldSize;
        followHand(hand, onScreen, upright, attended || m_attendedSinceFrame);
    }
    m_attendedSinceFrame = false;
    followBursts(played.bursts);
    for (auto& [id, followed] : m_hands) {
        if (followed.hand.fingers == 0) {
            lift(followed);
            followed.liftedSeconds += static_cast<float>(upright.elapsed);
        }
    }
    std::erase_if(m_hands, [](const auto& entry) { return entry.second.liftedSeconds > kSecondsToRecallHand; });
}

void Events::followHand(const Hand& hand, glm::vec2 onScreen, const FrameInput& upright, bool attended) {
    // A tap that fell between two frames comes with no fingers, as does a hand that fades after it has lifted.
    const auto known = m_hands.find(hand.id);
    const bool isNew = known == m_hands.end() || (known->second.hand.fingers == 0 && hand.fingers > 0);
    Followed& followed = m_hands[hand.id];
    if (isNew) {
        followed = {.hand = hand};
    }
    if (hand.fingers > 0) {
        const glm::vec2 moved = (hand.position - followed.hand.position) * upright.worldSize;
        const glm::vec2 velocity = moved / std::max(static_cast<float>(upright.elapsed), 1e-4F);
        followed.velocity += (velocity - followed.velocity) * approach(upright.elapsed, kVelocitySeconds);
    }
    followed.hand = hand;
    followed.onScreen = onScreen;
    followed.mostFingers = std::max({followed.mostFingers, hand.fingers, 1});
    followed.operators = followed.operators || (attended && hand.id > 0);
    followed.hushed = hand.id > 0 && m_hush.hushes(hand.position, followed.hushed);
    if (followed.hushed || followed.operators) {
        lift(followed);
        followed.toldAs = 0;
    } else if (!followed.down && (isNew || hand.fingers > 0)) {
        land(followed, upright.look.palette);
    }
}

void Events::followBursts(const Bursts& bursts) {
    for (const layout::Ripple& ripple : bursts.ripples) {
        if (ripple.borrowed > 0) { // Only in its first frame.
            const Followed slapper =
                nearestTo(ripple.centre, [](const Followed& each) { return each.liftedSeconds == 0; });
            tellBurst("slap", slapper, {slapper.mostFingers}, 0.25F);
        }
    }
    const std::vector<glm::vec2> earlierFlicks = std::exchange(m_flicks, {});
    for (const layout::Grip& grip : bursts.grips) {
        if (grip.throwSeconds == 0) { // A flick has no figure to throw, and stays where it began.
            m_flicks.push_back(grip.centre);
            if (std::ranges::count(earlierFlicks, grip.centre) == 0) {
                const Followed flicker = nearestTo(grip.centre, [](const Followed& each) {
                    return each.hand.fingers == 0 && each.liftedSeconds == 0;
                });
                tellBurst("flick", flicker, {flicker.velocity.x, flicker.velocity.y}, 0.4F);
            }
        } else if (grip.thrownBefore == 0 && grip.thrown > 0) {
            const auto throws = [](const Followed& each) { return each.hand.slack > 0; };
            tellBurst("flare", nearestTo(grip.centre, throws), {}, 0.8F);
        }
    }
}

Events::Followed Events::nearestTo(glm::vec2 onScreen, bool (*mayBeIt)(const Followed&)) const {
    const Followed* nearest = nullptr;
    for (const auto& [id, followed] : m_hands) {
        if (mayBeIt(followed) && (nearest == nullptr || glm::distance(followed.onScreen, onScreen) <
                                                            glm::distance(nearest->onScreen, onScreen))) {
            nearest = &followed;
        }
    }
    return nearest == nullptr ? Followed() : *nearest;
}

void Events::beat(double elapsed, bool open) {
    if (std::exchange(m_open, open) != open) {
        tell("open", {static_cast<int>(open)});
    }
    m_secondsWithoutFrame += elapsed;
    m_secondsWithoutVisitor += elapsed;
    int hands = 0;
    float stir = 0;
    for (auto& [id, followed] : m_hands) {
        if (m_secondsWithoutFrame > kLongestFrameSeconds) {
            lift(followed); // While nothing is drawn, no lifting would be seen.
        }
        if (followed.down) {
            const float speed = glm::length(followed.velocity);
            const Hand& hand = followed.hand;
            tell("hand", {followed.toldAs, hand.position.x, hand.position.y, speed, hand.hue, hand.charge});
            ++hands;
            stir += 0.35F + 0.5F * speed + 0.5F * hand.charge;
            m_secondsWithoutVisitor = id > 0 ? 0 : m_secondsWithoutVisitor;
        }
    }
    if (m_secondsWithoutVisitor >= UsageMeter::kVisitEndsAfter) {
        setVisiting(false);
    }
    const float wanted = 1 - std::exp(-stir);
    m_liveliness +=
        (wanted - m_liveliness) * approach(elapsed, wanted > m_liveliness ? kStirringSeconds : kCalmingSeconds);
    m_liveliness = hands == 0 && m_liveliness < kStill ? 0 : m_liveliness;
    tell("field", {m_liveliness, hands, static_cast<int>(m_visiting), static_cast<int>(open)});
}

void Events::finish() {
    for (auto& [id, followed] : m_hands) {
        lift(followed);
    }
    setVisiting(false);
}

void Events::land(Followed& followed, const Palette& palette) {
    const bool isVisitor = followed.hand.id > 0;
    if (isVisitor) {
        m_secondsWithoutVisitor = 0;
        setVisiting(true);
    }
    m_lastId = m_lastId % kMostIds + 1;
    followed.toldAs = isVisitor ? m_lastId : -m_lastId;
    followed.down = true;
    const glm::vec3 colour = glm::clamp(paletteColour(palette, followed.hand.hue), 0.0F, 1.0F);
    tellOf("land", followed, {colour.x, colour.y, colour.z});
}

void Events::lift(Followed& followed) {
    if (std::exchange(followed.down, false)) {
        tellOf("lift", followed);
    }
}

void Events::setVisiting(bool visiting) {
    if (std::exchange(m_visiting, visiting) != visiting) {
        tell("visit", {static_cast<int>(visiting)});
    }
}

void Events::tellBurst(const char* name, const Followed& followed, const QVariantList& more, float stir) {
    if (followed.toldAs != 0) {
        m_liveliness += (1 - m_liveliness) * stir;
        tellOf(name, followed, more);
    }
}

void Events::tellOf(const char* name, const Followed& followed, const QVariantList& more) {
    const Hand& hand = followed.hand;
    tell(name, QVariantList{followed.toldAs, hand.position.x, hand.position.y, hand.hue} + more);
}

void Events::tell(const char* name, const QVariantList& arguments) {
    m_messages.append({QByteArray("/gravwall/") + name, arguments});
}

} // namespace gravwall
