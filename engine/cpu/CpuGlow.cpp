#include "engine/cpu/CpuGlow.h"

#include <cmath>
#include <numeric>

namespace gravwall::cpu {
namespace {

/// The shader's taps, each of which falls between two regions, as a weight for each region.
template <typename Weights> Weights blurWeights(float skirt) {
    constexpr int kMiddle = std::tuple_size_v<Weights> / 2;
    Weights weights{};
    for (int inner = 0; inner < kMiddle; inner += 2) {
        const float offset = static_cast<float>(inner) + 0.5F;
        const float weight =
            (std::exp(-offset * offset / 7) + skirt * std::exp(-offset * offset / 55)) * (inner == 0 ? 0.75F : 1);
        for (const int region : {inner, inner + 1, -inner, -inner - 1}) {
            weights.at(kMiddle + region) += weight;
        }
    }
    const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float& weight : weights) {
        weight /= total;
    }
    return weights;
}

} // namespace

Glow::Glow(int threads, const Kernels& kernels)
    : m_kernels(kernels), m_glowWeights(blurWeights<Weights>(0.4F)), m_calmWeights(blurWeights<Weights>(0)),
      m_scratch(threads) {}

void Glow::fit(const FramePlan& plan) {
    const glm::ivec2 size = regionsIn(plan.input.worldSize);
    if (size != m_regions[0].size()) {
        m_memory.assign(static_cast<std::size_t>(size.x) * size.y, {});
        std::ranges::generate(m_regions, [&] { return Plane<float>(size); });
    }
    const glm::ivec2 scratch(std::max(2 * size.x, plan.grid.blocks().x), ScratchRows);
    if (scratch != m_scratch[0].size()) {
        std::ranges::generate(m_scratch, [&] { return Plane<float>(scratch); });
    }
    const glm::ivec2 stretched(plan.grid.blocks().x, size.y);
    if (stretched != m_stretched[0].size()) {
        std::ranges::generate(m_stretched, [&] { return Plane<float>(stretched); });
    }
}

void Glow::sampleRow(const FramePlan& plan, const Plane<float>& blocks, float down, Plane<float>& scratch,
                     float* taps) const {
    const glm::ivec2 size = blocks.size();
    const float texel = std::max(down * plan.drawing.blockScale.y * static_cast<float>(size.y) - 0.5F, 0.0F);
    const auto above = static_cast<int>(texel);
    float* between = scratch[Between];
    const std::array rows{blocks.clamped(above), blocks.clamped(above + 1)};
    m_kernels.sumWeighted(rows.data(), std::array{1 - glm::fract(texel), glm::fract(texel)}, size.x, between);
    const int count = 2 * m_regions[0].size().x;
    m_kernels.stretch(std::span(between, size.x), plan.drawing.blockScale.x / static_cast<float>(count), count, taps);
}

void Glow::survey(const FramePlan& plan, const Tones& tones, const Plane<float>& density, const Plane<float>& flux,
                  int row, int worker) {
    const layout::Drawing drawing = plan.drawing;
    const glm::ivec2 size = m_regions[0].size();
    Plane<float>& scratch = m_scratch[worker];
    for (const int half : {0, 1}) {
        const float down = (static_cast<float>(2 * row + half) + 0.5F) / static_cast<float>(2 * size.y);
        const LightRow taps{scratch[DensityTaps + half], scratch[FluxTaps + half]};
        sampleRow(plan, density, down, scratch, taps.density);
        sampleRow(plan, flux, down, scratch, taps.flux);
        m_kernels.findLuminance(tones, drawing.brightness, taps, 2 * size.x, scratch[LuminanceTaps + half]);
    }

    const glm::vec2 guardKept = guardRemaining(drawing);
    const float usuallyKept = remaining(drawing, trailSecondsAt(drawing, 0));
    for (std::ptrdiff_t column = 0; column < size.x; ++column) {
        const auto meanOf = [&](ScratchRow taps) {
            const float* upper = scratch[taps] + 2 * column;
            const float* lower = scratch[taps + 1] + 2 * column;
            return 0.25F * (upper[0] + upper[1] + lower[0] + lower[1]);
        };
        layout::RegionMemory& memory = m_memory[std::ptrdiff_t{row} * size.x + column];
        memory = watchedForFlashes(drawing, guardKept, memory, meanOf(LuminanceTaps));
        const float kept = memory.calm > 0 ? remaining(drawing, trailSecondsAt(drawing, memory.calm)) : usuallyKept;
        memory.light = glm::mix(glm::vec2(meanOf(DensityTaps), meanOf(FluxTaps)), memory.light, kept);

        const float hue = meanHue(memory.light.x, memory.light.y);
        const glm::vec3 colour = tones.colourOf(std::max(hue, drawing.inkHues), 0);
        const glm::vec4 region(colour * glowOf(drawing, memory.light.x, hue), memory.calm);
        for (int channel = 0; channel < 4; ++channel) {
            m_regions[channel][row][column] = region[channel];
        }
    }
}

void Glow::blur(const FramePlan& plan, int row, int worker) {
    static_assert(kReach <= kMostLanes, "the blur reads a plane's margin");
    const int width = m_regions[0].size().x;
    const float step = static_cast<float>(plan.drawing.blockSize) / static_cast<float>(plan.drawing.size.x);
    float* down = m_scratch[worker][0];
    float* across = m_scratch[worker][1];
    std::array<const float*, std::tuple_size_v<Weights>> taps{};
    for (int channel = 0; channel < 4; ++channel) {
        const Weights& weights = channel < 3 ? m_glowWeights : m_calmWeights;
        for (int offset = -kReach; offset <= kReach; ++offset) {
            taps[kReach + offset] = m_regions[channel].clamped(row + offset);
        }
        m_kernels.sumWeighted(taps.data(), weights, width, down);
        std::fill_n(down - kReach, kReach, down[0]);
        std::fill_n(down + width, kReach, down[width - 1]);
        std::iota(taps.begin(), taps.end(), down - kReach);
        m_kernels.sumWeighted(taps.data(), weights, width, across);
        m_kernels.stretch(std::span(across, width), step, m_stretched[channel].size().x, m_stretched[channel][row]);
    }
}

} // namespace gravwall::cpu
