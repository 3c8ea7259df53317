#include "engine/model/HandHues.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace gravwall {
namespace {

/// Places on the palette. Each lies far from the one before.
constexpr std::array kHuesInTurn{0.87F, 0.16F, 0.65F, 1.0F, 0.35F, 0.77F, 0.0F, 0.52F, 0.94F, 0.26F, 0.58F, 0.1F};
/// Colours that lie this far apart in Oklab are told apart at a glance.
constexpr float kPlainDifference = 0.22F;
/// Hands may differ less by this much for each short side between them.
constexpr float kLeewayPerShortSide = 0.16F;
/// A hand that lands this soon after one has lifted, and this near, goes on in its hue: drumming must not flash.
constexpr double kDrummingSeconds = 0.3;
constexpr float kDrummingReach = 0.1F;

} // namespace

void HandHues::paint(FrameInput& frame) {
    for (auto& [id, known] : m_hands) {
        const auto hand = std::ranges::find(frame.hands, id, &Hand::id);
        known.lifted = hand != frame.hands.end() && hand->weight == 1 ? 0 : known.lifted + frame.elapsed;
    }
    for (Hand& hand : frame.hands) {
        if (hand.id != 0) {
            const glm::vec2 position = hand.position * frame.worldSize;
            hand.hue = m_hands.contains(hand.id) ? m_hands.at(hand.id).hue : hueFor(position, frame.look);
            m_hands[hand.id].hue = hand.hue;
            m_hands[hand.id].position = position;
        }
    }
    std::erase_if(m_hands, [&](const auto& entry) {
        return entry.second.lifted > kDrummingSeconds && std::ranges::count(frame.hands, entry.first, &Hand::id) == 0;
    });
}

float HandHues::hueFor(glm::vec2 position, const Look& look) {
    const Palette palette = look.shownPalette();
    const auto colourAt = [&](float hue) { return paletteColour(palette, hue); };
    // The colours to keep away from, each with its leeway.
    std::vector<std::pair<glm::vec3, float>> taken;
    if (m_lastHue) {
        taken.emplace_back(colourAt(*m_lastHue), 0.5F * kPlainDifference);
    }
    for (const auto& [id, other] : m_hands) {
        const float gap = glm::distance(other.position, position);
        if (other.lifted > 0 && gap < kDrummingReach) {
            return other.hue;
        }
        taken.emplace_back(colourAt(other.hue), kLeewayPerShortSide * gap);
    }
    constexpr int kCount = std::ssize(kHuesInTurn);
    int best = 0;
    float bestDifference = -1;
    for (int ahead = 0; ahead < kCount; ++ahead) {
        const glm::vec3 colour = colourAt(kHuesInTurn.at((m_turn + ahead) % kCount));
        float difference = kPlainDifference;
        for (const auto& [other, leeway] : taken) {
            difference = std::min(difference, colourDifference(colour, other) + leeway);
        }
        if (difference > bestDifference) {
            bestDifference = difference;
            best = (m_turn + ahead) % kCount;
        }
    }
    m_turn = best + 1;
    return m_lastHue.emplace(kHuesInTurn.at(best));
}

} // namespace gravwall
