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

} // namespace

void HandHues::paint(FrameInput& frame) {
    std::erase_if(m_hues,
                  [&](const auto& entry) { return std::ranges::count(frame.hands, entry.first, &Hand::id) == 0; });
    for (Hand& hand : frame.hands) {
        if (hand.id != 0) {
            if (!m_hues.contains(hand.id)) {
                m_lastHue = hueFor(hand, frame);
                m_hues[hand.id] = *m_lastHue;
            }
            hand.hue = m_hues[hand.id];
        }
    }
}

float HandHues::hueFor(const Hand& hand, const FrameInput& frame) {
    const auto colourAt = [&](float hue) { return paletteColour(frame.look.palette, hue); };
    // The colours to keep away from, each with its leeway.
    std::vector<std::pair<glm::vec3, float>> taken;
    if (m_lastHue) {
        taken.emplace_back(colourAt(*m_lastHue), 0.5F * kPlainDifference);
    }
    for (const Hand& other : frame.hands) {
        if (const auto known = m_hues.find(other.id); known != m_hues.end()) {
            const float gap = glm::length((other.position - hand.position) * frame.worldSize);
            taken.emplace_back(colourAt(known->second), kLeewayPerShortSide * gap);
        }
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
    return kHuesInTurn.at(best);
}

} // namespace gravwall
