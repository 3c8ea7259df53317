#include "app/wall/show/Glide.h"

#include <cmath>

namespace gravwall {
namespace {

constexpr std::array kAmounts{&Look::brightness, &Look::speedRange, &Look::trails, &Look::glow,     &Look::smooth,
                              &Look::aurora,     &Look::halo,       &Look::nebula, &Look::solidFill};
/// The time constant with which the wall follows a fader.
constexpr double kQuickestSeconds = 0.12;
constexpr double kDissolveSeconds = 0.3;

/// Eases in equal ratios, as the eye sees light. The offset lets an amount leave 0, and reach it.
float eased(float from, float to, double kept) {
    constexpr double kOffset = 0.05;
    constexpr double kUnseenRatio = 0.002;
    const double left = kept * std::log((from + kOffset) / (to + kOffset));
    return std::abs(left) < kUnseenRatio ? to : static_cast<float>((to + kOffset) * std::exp(left) - kOffset);
}

/// The share of the old that is left. It falls fastest at first, so that a change, and a touch, show at once.
double leftAfter(double seconds) {
    return std::pow(std::max(1 - seconds / kDissolveSeconds, 0.0), 2);
}

auto cutsOf(const FrameInput& frame) {
    return std::tie(frame.look.palette, frame.look.colourBy, frame.look.sky, frame.scenery, frame.seed,
                    frame.scatterSerial);
}

} // namespace

void Glide::ease(Look& look, double now, double seconds) {
    if (m_eased) {
        const double kept = std::exp((m_easedAt - now) / std::max(seconds, kQuickestSeconds));
        for (float Look::*amount : kAmounts) {
            look.*amount = eased(*m_eased.*amount, look.*amount, kept);
        }
    }
    m_eased = look;
    m_easedAt = now;
}

void Glide::dissolve(FrameInput& frame, const FrameInput& last) {
    if (cutsOf(frame) != cutsOf(last)) {
        m_secondsDissolving = 0;
    }
    if (m_secondsDissolving) {
        *m_secondsDissolving += frame.elapsed;
        frame.dissolve = static_cast<float>(leftAfter(*m_secondsDissolving));
    }
}

double Glide::faded(double target, double now) const {
    return m_fade ? std::lerp(target, m_fade->light, leftAfter(now - m_fade->since)) : target;
}

} // namespace gravwall
