#include "app/cli/bench/Case.h"

#include "app/core/settings/Parameters.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "engine/cpu/Stopwatch.h"

#include <cmath>
#include <numbers>

namespace gravwall::bench {
namespace {

constexpr int kWarmUpRounds = 2;
constexpr std::size_t kPassSamples = 7;
constexpr double kRingRadius = 0.35;

} // namespace

std::vector<Series> Subject::timeInTurns(const std::vector<Work>& works, int rounds) const {
    std::vector<Series> times(works.size());
    for (int round = -kWarmUpRounds; round < rounds; ++round) {
        for (std::size_t i = 0; i < works.size(); ++i) {
            cpu::Stopwatch watch;
            for (int repeat = 0; repeat < batch; ++repeat) {
                works[i]();
            }
            finish();
            if (round >= 0) {
                times[i].values.push_back(1000 * watch.lap() / batch);
            }
        }
    }
    return times;
}

Case::Case(const Subject& subject, Effects effects, int hands, std::uint32_t count, glm::ivec2 size)
    : m_subject(subject), m_input(frameInputFrom({})), m_engine(subject.makeEngine()) {
    m_input.elapsed = 1.0 / 60;
    m_input.particleCount = count;
    m_input.resolution = size;
    m_input.worldSize = worldSizeOf(size);
    if (effects == Effects::Off) {
        m_input.look.dropEffects();
        m_input.look.flashGuard = false;
    }
    for (int i = 0; i < hands; ++i) {
        const double angle = 2 * std::numbers::pi * i / hands;
        m_input.hands.push_back({{0.5 + kRingRadius * std::cos(angle), 0.5 + kRingRadius * std::sin(angle)}});
    }
}

Case& Case::frozen() {
    m_input.physics.strength = 0;
    return *this;
}

Case& Case::even() {
    m_input.look.nebula = 0;
    return *this;
}

Case& Case::playful() {
    m_input.physics.swirl = 0.1;
    m_input.physics.swallow = 0.03;
    m_input.look.colourBy = ColourBy::Home;
    return *this;
}

Case& Case::staged() {
    const Values values{{keys::kPicture.file.key, kBuiltInPictures + "/sunset.svg"},
                        {keys::kObstacle.file.key, kBuiltInPictures + "/pegs.svg"},
                        {keys::kObstacle.size.key, 1.4}};
    SceneryOrder order = SceneryOrder::from({.commandLine = values}, {});
    order.worldSize = m_input.worldSize;
    m_input.scenery = SceneryMaker().make(order).required();
    return *this;
}

Case& Case::flaring() {
    Gestures::Rules rules = gestureRulesFrom({});
    rules.flareSeconds = Flare::kChargeSeconds;
    m_gestures.configure(rules);
    int id = 0;
    for (Hand& hand : m_input.hands) {
        hand.id = ++id;
        hand.fingers = 1;
    }
    return *this;
}

FrameReport Case::run(int frames) {
    FrameReport report;
    for (int frame = 0; frame < frames; ++frame) {
        m_gestures.play(m_input);
        report = m_engine->frame(m_input);
    }
    if (!report.shortage.empty()) {
        throw OutOfMemory(report.shortage);
    }
    return report;
}

Work Case::work() {
    return [this] { run(); };
}

PassTimes Case::passes() {
    Series step;
    Series effects;
    Series compose;
    run(kWarmUpRounds);
    while (step.values.size() < kPassSamples) {
        m_subject.finish();
        if (const auto timing = run().timing) {
            step.values.push_back(1000 * timing->times.step);
            effects.values.push_back(1000 * timing->times.effects);
            compose.values.push_back(1000 * timing->times.compose);
        }
    }
    return {step.median(), effects.median(), compose.median()};
}

} // namespace gravwall::bench
