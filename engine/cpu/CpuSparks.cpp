#include "engine/cpu/CpuSparks.h"

#include <hwy/base.h>

namespace gravwall::cpu {
namespace {

constexpr int kSparksAtOnce = 128;

/// The first and the last band that a streak may touch.
glm::ivec2 bandsOf(const layout::Streak& streak, const layout::Drawing& drawing) {
    const int down = streak.steep ? 0 : 1;
    const float head = streak.head[down];
    const float tail = head - streak.path[down];
    const float reach = sparkRadius(drawing) - 0.5F;
    const glm::ivec2 rows(std::min(head, tail) - reach, std::max(head, tail) + reach);
    return glm::clamp(rows, 0, drawing.size.y - 1) / kBandRows;
}

} // namespace

void Sparks::plan(const FramePlan& plan, const Field& field, const Homes& homes, const SoftLight& soft) {
    const layout::Drawing& drawing = plan.drawing;
    const auto count = static_cast<int>(std::min(field.count(), plan.input.sparkCount()));
    m_streaks.resize(count);
    for (auto& bands : m_inBand) {
        bands.resize((drawing.size.y - 1) / kBandRows + 1);
    }
    m_workers.forEach((count + kSparksAtOnce - 1) / kSparksAtOnce, [&](int item, int worker) HWY_FLATTEN {
        const int first = item * kSparksAtOnce;
        const int end = std::min(first + kSparksAtOnce, count);
        // All that misses the cache is fetched first, in loops so short that many reads are under way at once.
        for (int index = first; index < end; ++index) {
            const glm::vec2 place = field.at(index).position * drawing.blockScale;
            soft.hazeDensity.prefetch(place);
            soft.calm.prefetch(place);
        }
        std::array<glm::vec2, kSparksAtOnce> around{};
        std::array<glm::vec3, kSparksAtOnce> skies{};
        for (int index = first; index < end; ++index) {
            const glm::vec2 place = field.at(index).position * drawing.blockScale;
            around[index - first] = {soft.hazeDensity.sample(place), soft.calm.sample(place)};
            skies[index - first] = plan.input.showsSky() ? homes.skyOver(index, plan.motion.seed) : glm::vec3(0);
        }
        for (int index = first; index < end; ++index) {
            const auto [position, stained] = field.at(index);
            const glm::uvec2 bits = glm::floatBitsToUint(stained);
            const glm::vec2 velocity = glm::uintBitsToFloat(bits & ~STAIN_MASK);
            layout::Streak& streak = m_streaks[index];
            streak = streakOf(drawing, plan.motion.elapsed, position, velocity,
                              layout::identityOf(index, plan.motion.seed), around[index - first]);
            streak.hue = hueUnderSky(drawing, skies[index - first], bits & STAIN_MASK, streak.hue);
            if (plan.input.tint() != nullptr) {
                const glm::vec2 fromHome = (position - homes.placeOf(index)) * plan.motion.worldSize;
                const float straying = layout::strayingOf(skies[index - first], fromHome, velocity);
                streak.hue = hueAfterInk(drawing, straying, streak.hue);
                streak.peak *= layout::sparkShare(skies[index - first], straying);
            }
            if (streak.peak > 0 && position == glm::clamp(position, 0.0F, 1.0F)) {
                const glm::ivec2 bands = bandsOf(streak, drawing);
                for (int band = bands.x; band <= bands.y; ++band) {
                    m_inBand[worker][band].push_back(index);
                }
            }
        }
    });
}

void Sparks::draw(const FramePlan& plan, int band, Plane<std::uint32_t>& trails) {
    for (auto& bands : m_inBand) {
        m_kernels.sparks({plan.drawing, band, m_streaks.data(), bands[band], trails});
        bands[band].clear();
    }
}

} // namespace gravwall::cpu
