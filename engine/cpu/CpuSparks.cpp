#include "engine/cpu/CpuSparks.h"

#include "engine/model/Random.h"

#include <glm/geometric.hpp>
#include <hwy/cache_control.h>

#include <cmath>

namespace gravwall::cpu {
namespace {

/// In short sides. Bounds the cost of a spark at the speed limit.
constexpr float kLongestStreak = 0.12F;
constexpr int kSparksAtOnce = 256;

glm::vec2 swapped(glm::vec2 point) {
    return {point.y, point.x};
}

/// Near enough to exp(−time) for a time of 0 or more.
float faded(float time) {
    return 1 / (1 + time * (1 + time * (0.5F + time * 0.2F)));
}

} // namespace

Sparks::Streak Sparks::streakOf(const FramePlan& plan, const SoftLight& soft, const Particle& particle,
                                std::uint32_t index) {
    const layout::Drawing& drawing = plan.drawing;
    if (particle.position != glm::clamp(particle.position, 0.0F, 1.0F)) {
        return {};
    }
    const glm::vec2 size = drawing.size;
    const float speed = glm::length(particle.velocity);
    const float seconds = std::min(plan.motion.elapsed, kLongestStreak / std::max(speed, 1e-6F));
    const glm::vec2 head = particle.position * size;
    const glm::vec2 path = particle.velocity * seconds * std::min(size.x, size.y);
    const float length = std::max(std::abs(path.x), std::abs(path.y));

    // A spark cannot be thinner than a pixel, so in a small picture it is fainter instead.
    const float thinness = drawing.pixelScale < 1 ? std::pow(drawing.pixelScale, 2 - std::min(length, 1.0F)) : 1;
    const float density = soft[HazeDensity].sample(particle.position * drawing.blockScale);
    const float calm = soft[Calm].sample(particle.position * drawing.blockScale);
    const float rank = toUnit(scramble(scramble(index + plan.motion.seed)));
    // A spark at rest is a point, and needs more light than a streak to be seen as a star.
    const float starGain = 1 + 4 * rank * rank * std::exp(-std::min(speed / 0.03F, 20.0F));
    // Where many sparks cross a pixel each second, all but the few brightest are dimmed, or they would flicker.
    const float traffic = density * speed;
    const float usual = (2.5F + 1.6F * std::min(density, 16.0F)) / (1 + 0.8F * traffic);
    const float rarity = std::exp(std::max((6 + 4 * traffic) * std::log(std::max(rank, 0.01F)), -20.0F));
    const float bright = (30 + 7 * std::min(density, 40.0F)) * rarity;

    const bool steep = std::abs(path.y) > std::abs(path.x);
    return {.head = steep ? swapped(head) : head,
            .path = steep ? swapped(path) : path,
            .steep = steep,
            .peak = drawing.smoothing * (1 - calm) * (1 - 0.9F * drawing.settled * std::min(density, 1.0F)) * starGain *
                    thinness * (usual + bright),
            .fade = drawing.trailSeconds > 0 ? std::min(seconds / drawing.trailSeconds, 1e3F) : 0,
            .hue = std::sqrt(std::min(speed * drawing.inverseSpeedRange, 1.0F))};
}

void Sparks::plan(const FramePlan& plan, const Field& field, const Homes& homes, const SoftLight& soft,
                  Workers& workers) {
    const auto count = static_cast<int>(std::min<std::uint32_t>(field.count(), SPARKS));
    m_radius = std::max(plan.drawing.pixelScale, 1.0F);
    m_streaks.resize(count);
    workers.forEach((count + kSparksAtOnce - 1) / kSparksAtOnce, [&](int item, int /*worker*/) {
        for (int index = item * kSparksAtOnce; index < std::min((item + 1) * kSparksAtOnce, count); ++index) {
            m_streaks[index] = streakOf(plan, soft, field.at(index), index);
            m_streaks[index].hue = homes.hueOf(plan.drawing, index, plan.motion.seed, m_streaks[index].hue);
        }
    });

    const int lastBand = (plan.drawing.size.y - 1) / kBandRows;
    m_inBand.resize(lastBand + 1);
    for (std::vector<std::uint32_t>& streaks : m_inBand) {
        streaks.clear();
    }
    for (int index = 0; index < count; ++index) {
        const Streak& streak = m_streaks[index];
        const int down = streak.steep ? 0 : 1;
        const float tail = streak.head[down] - streak.path[down];
        const int first = std::max(static_cast<int>(std::min(streak.head[down], tail) - m_radius), 0) / kBandRows;
        const int last = std::min(static_cast<int>(std::max(streak.head[down], tail) + m_radius) / kBandRows, lastBand);
        for (int band = first; band <= last && streak.peak > 0; ++band) {
            m_inBand[band].push_back(index);
        }
    }
}

void Sparks::draw(int band, Plane<std::uint32_t>& trails) const {
    const glm::ivec2 first(0, band * kBandRows);
    const glm::ivec2 last(trails.size().x - 1, std::min(first.y + kBandRows, trails.size().y) - 1);
    // In order, memory comes many times faster than where the streaks happen to fall.
    for (int y = first.y; y <= last.y && !m_inBand[band].empty(); ++y) {
        for (int x = 0; x <= last.x; x += kMostLanes) {
            hwy::Prefetch(trails[y] + x);
        }
    }
    for (const std::uint32_t index : m_inBand[band]) {
        hwy::Prefetch(&m_streaks[index]);
    }
    for (const std::uint32_t index : m_inBand[band]) {
        const Streak& streak = m_streaks[index];
        streak.steep ? draw(streak, swapped(first), swapped(last), trails) : draw(streak, first, last, trails);
    }
}

/// `first` and `last` are the corners of the pixels that may be written, in the streak's own axes.
void Sparks::draw(const Streak& streak, glm::ivec2 first, glm::ivec2 last, Plane<std::uint32_t>& trails) const {
    const auto [head, path, steep, peak, fade, hue] = streak;
    const float radius = m_radius;
    const float perRadius = 1 / radius;
    const float reach = radius - 0.5F; // The middle of a pixel is half a pixel in.
    const float from = std::min(head.x, head.x - path.x);
    const float to = std::max(head.x, head.x - path.x);
    const float perPixel = std::abs(path.x) > 1e-3F ? 1 / path.x : 0;

    // Only the stretch that comes near these rows is walked.
    glm::vec2 ages(0, 1);
    if (std::abs(path.y) > 1) {
        ages = glm::clamp(
            (head.y - glm::vec2(static_cast<float>(first.y) - radius, static_cast<float>(last.y + 1) + radius)) /
                path.y,
            0.0F, 1.0F);
    }
    const glm::vec2 ends = head.x - ages * path.x;
    const int firstX = std::max(static_cast<int>(std::min(ends.x, ends.y) - reach), first.x);
    const int lastX = std::min(static_cast<int>(std::max(ends.x, ends.y) + reach), last.x);

    std::uint32_t* origin = trails[0];
    const std::ptrdiff_t strideX = steep ? trails.stride() : 1;
    const std::ptrdiff_t strideY = steep ? 1 : trails.stride();
    for (int x = firstX; x <= lastX; ++x) {
        const float centre = static_cast<float>(x) + 0.5F;
        const float nearest = std::clamp(centre, from, to);
        const float age = (head.x - nearest) * perPixel;
        const float y = head.y - age * path.y;
        const float level = std::max(peak * faded(fade * age) * (1 - std::abs(centre - nearest) * perRadius), 0.0F);
        const int lastRow = std::min(static_cast<int>(y + reach), last.y);
        for (int row = std::max(static_cast<int>(y - reach), first.y); row <= lastRow; ++row) {
            const float density = level * std::max(1 - std::abs(static_cast<float>(row) + 0.5F - y) * perRadius, 0.0F);
            std::uint32_t& trail = origin[x * strideX + row * strideY];
            trail = std::max(trail, packTrail(density, hue));
        }
    }
}

} // namespace gravwall::cpu
