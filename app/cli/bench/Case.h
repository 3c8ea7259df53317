#pragma once

#include "app/cli/bench/Series.h"
#include "engine/Engine.h"
#include "engine/model/Gestures.h"

#include <algorithm>
#include <memory>

namespace gravwall::bench {

/// GRAVWALL_BENCH_SHRINK divides each side of the scene, so that a test can run every measurement quickly.
inline const int kShrink = std::clamp(qEnvironmentVariableIntValue("GRAVWALL_BENCH_SHRINK"), 1, 8);
inline const std::uint32_t kParticles = (1U << 20U) / (kShrink * kShrink);
inline const glm::ivec2 kFullHd = glm::ivec2(1920, 1080) / kShrink;

using Work = std::function<void()>;

/// An engine, as it is to be timed.
struct Subject {
    std::function<std::unique_ptr<Engine>()> makeEngine;
    Work finish;   ///< Waits until all that was asked for is done.
    int batch = 1; ///< Frames that are timed as one.
    std::uint64_t memoryBytes = 0;

    /// Milliseconds for each work, in each round.
    [[nodiscard]] std::vector<Series> timeInTurns(const std::vector<Work>& works, int rounds = 15) const;
};

enum class Effects { Off, Default };

/// A wall with the default physics, and hands in a ring.
class Case {
public:
    Case(const Subject& subject, Effects effects, int hands, std::uint32_t count = kParticles,
         glm::ivec2 size = kFullHd);

    /// The hands cost what they did, but the field stays where it is.
    Case& frozen();
    /// With no nebula.
    Case& even();
    /// With swirl, swallow and colour by home.
    Case& playful();
    /// With a built-in picture, and sticky pegs all over the wall.
    Case& staged();
    /// The hands flare without a pause.
    Case& flaring();
    /// Throws OutOfMemory rather than time fewer particles than it says.
    FrameReport run(int frames = 1);
    Work work();
    /// The medians, in milliseconds.
    PassTimes passes();

    void load(const std::vector<Particle>& particles) { m_engine->load(particles, m_input); }
    [[nodiscard]] const FrameInput& input() const { return m_input; }
    [[nodiscard]] const Engine& engine() const { return *m_engine; }

private:
    const Subject& m_subject;
    FrameInput m_input;
    Gestures m_gestures;
    std::unique_ptr<Engine> m_engine;
};

} // namespace gravwall::bench
