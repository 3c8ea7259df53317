#include "app/cli/bench/Benchmark.h"

#include "app/cli/bench/Baseline.h"
#include "app/cli/bench/Case.h"
#include "app/core/settings/Parameters.h"
#include "app/wall/backend/Backend.h"
#include "engine/cpu/CpuEngine.h"
#include "engine/cpu/Stopwatch.h"
#include "engine/gpu/GpuEngine.h"

#include <cmath>
#include <random>

namespace gravwall::bench {
namespace {

constexpr int kFramesToStir = 30;
/// So that the wait at the end of each does not count for much.
constexpr int kGpuBatch = 8;
/// So that most frames follow one of their own kind, as on a wall.
constexpr int kCpuBatch = 4;

void requireLight(const QImage& picture) {
    if (qGray(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) == 0) {
        throw GraphicsError("a method drew nothing, so its time means nothing");
    }
}

void againstBaseline(const Subject& subject, const std::optional<Device>& device, Report& report) {
    Case plain(subject, Effects::Off, 10);
    Case full(subject, Effects::Default, 10);
    plain.run(kFramesToStir);
    full.run(kFramesToStir);
    std::vector<Work> works{plain.work(), full.work()};
    std::optional<Baseline> baseline;
    if (device) {
        baseline.emplace(plain.input(), plain.engine().particles(), *device);
        works.emplace_back([&] { baseline->frame(); });
    }
    const std::vector<Series> ms = subject.timeInTurns(works);
    requireLight(plain.engine().picture());
    report.add("plain_ms", "Effects off", ms[0], " ms");
    report.add("plain_compose_ms", "  of which colour", plain.passes().compose, " ms");
    report.add("effects_ms", "Default effects", ms[1], " ms");
    const PassTimes passes = full.passes();
    report.add("step_ms", "  step and splat", passes.step, " ms");
    report.add("soft_light_ms", "  haze, glow, aurora and halo", passes.effects, " ms");
    report.add("compose_ms", "  sparks, trails and colour", passes.compose, " ms");
    if (baseline) {
        requireLight(baseline->picture());
        report.add("baseline_ms", "The baseline: compute update + GL_POINTS", ms[2], " ms");
        report.add("plain_speedup", "  speed-up, effects off", ms[2] / ms[0], "x");
        report.add("effects_speedup", "  speed-up, default effects", ms[2] / ms[1], "x");
    }
}

void play(const Subject& subject, Report& report) {
    Case even(subject, Effects::Default, 10);
    Case usual(subject, Effects::Default, 10);
    Case playful(subject, Effects::Default, 10);
    Case flaring(subject, Effects::Default, 10);
    flaring.playful().flaring();
    const auto ms = subject.timeInTurns({even.even().work(), usual.work(), playful.playful().work(), flaring.work()});
    report.add("no_nebula_ms", "Default effects with no nebula", ms[0], " ms");
    report.add("nebula_ratio", "  with the nebula", ms[1] / ms[0], "x");
    report.add("playful_ratio", "  and swirl, swallow and colour by home", ms[2] / ms[0], "x");
    report.add("flaring_ratio", "  and as many flares as can be at once", ms[3] / ms[0], "x");
}

void scenery(const Subject& subject, Report& report) {
    Case bare(subject, Effects::Default, 10);
    Case staged(subject, Effects::Default, 10);
    bare.run(kFramesToStir);
    staged.staged().run(kFramesToStir);
    const auto ms = subject.timeInTurns({bare.work(), staged.work()});
    report.add("scenery_ratio", "A picture and obstacles, against neither", ms[1] / ms[0], "x");
}

void piles(const Subject& subject, Report& report) {
    Case even(subject, Effects::Off, 10);
    Case corner(subject, Effects::Off, 10);
    Case underHand(subject, Effects::Off, 1);
    corner.load(std::vector<Particle>(kParticles, {{1, 1}, {0, 0}}));
    std::mt19937 random(1);
    std::normal_distribution<float> scatter(0, 0.001F);
    std::vector<Particle> pile(kParticles);
    for (Particle& particle : pile) {
        particle.position = underHand.input().hands[0].position + glm::vec2(scatter(random), scatter(random));
    }
    underHand.load(pile);
    const auto ms = subject.timeInTurns({even.frozen().work(), corner.frozen().work(), underHand.work()});
    report.add("even_ms", "An even field, effects off", ms[0], " ms");
    report.add("corner_ratio", "  all in one corner", ms[1] / ms[0], "x");
    report.add("under_hand_ratio", "  all under one hand", ms[2] / ms[0], "x");
}

void hands(const Subject& subject, Report& report) {
    Case one(subject, Effects::Off, 1);
    Case ten(subject, Effects::Off, 10);
    Case crowd(subject, Effects::Off, 64);
    const auto ms = subject.timeInTurns({one.frozen().work(), ten.frozen().work(), crowd.frozen().work()});
    report.add("hands_1_ms", "  with 1 hand", ms[0], " ms");
    report.add("hands_10_ms", "  with 10 hands", ms[1], " ms");
    report.add("hands_64_ms", "  with 64 hands", ms[2], " ms");
}

void scaling(const Subject& subject, Report& report) {
    Case usual(subject, Effects::Off, 10);
    Case large(subject, Effects::Off, 10, 10 * kParticles);
    const auto ms = subject.timeInTurns({usual.frozen().work(), large.frozen().work()}, 7);
    report.add("tenfold_ratio", "  ten times the particles", ms[1] / ms[0], "x");
    const auto bytes = static_cast<double>(large.engine().fieldBytes());
    report.add("bytes_per_particle", "Memory per particle", bytes / (10 * kParticles), " bytes");
}

void bandwidth(const Subject& subject, Report& report) {
    Case large(subject, Effects::Off, 10, 10 * kParticles);
    const double stepMs = large.frozen().passes().step;
    // A copy of the field reads and writes 32 bytes a particle, as the step does.
    const Buffer from = Buffer::zeroed(large.engine().fieldBytes());
    const Buffer to = Buffer::zeroed(from.size());
    const double copyMs = subject.timeInTurns({[&] { to.copyFrom(from); }})[0].median();
    report.add("copy_gb_per_s", "Copy bandwidth", 2 * static_cast<double>(from.size()) / copyMs / 1e6, " GB/s");
    report.add("bandwidth_percent", "  share reached by step and splat", 100 * copyMs / stepMs, "%");
}

/// The percentage of a frame with the default effects in which only one thread can work.
Series serialPercent(const Subject& subject) {
    constexpr int kRounds = 15;
    Case wall(subject, Effects::Default, 10);
    wall.run(kFramesToStir);
    const auto& engine = dynamic_cast<const CpuEngine&>(wall.engine());
    Series percents;
    for (int round = 0; round < kRounds; ++round) {
        const double before = engine.sharedSeconds();
        cpu::Stopwatch watch;
        wall.run(kCpuBatch);
        percents.values.push_back(100 * (1 - (engine.sharedSeconds() - before) / watch.lap()));
    }
    return percents;
}

void threads(const Subject& subject, Report& report) {
    Subject lone = subject;
    lone.makeEngine = [&] { return std::make_unique<CpuEngine>(subject.memoryBytes, 1); };
    Case all(subject, Effects::Off, 10);
    Case one(lone, Effects::Off, 10);
    Case allFull(subject, Effects::Default, 10);
    Case oneFull(lone, Effects::Default, 10);
    const auto ms = subject.timeInTurns({all.frozen().work(), one.frozen().work(), allFull.work(), oneFull.work()});
    report.add("threads", "Threads", CpuEngine::usualThreads());
    report.add("threads_speedup", "  speed-up over one thread, effects off", ms[1] / ms[0], "x");
    report.add("threads_effects_speedup", "  and with the default effects", ms[3] / ms[2], "x");
    report.add("serial_percent", "  serial share of such a frame, on one thread", serialPercent(lone), "%");
}

void ultraHd(const Subject& subject, Report& report) {
    Case wall(subject, Effects::Default, 10, kParticles, 2 * kFullHd);
    wall.run(kFramesToStir / 3);
    report.add("effects_4k_ms", "Default effects at 3840x2160", subject.timeInTurns({wall.work()}, 7)[0], " ms");
}

double mostAt60Hertz(const Subject& subject, glm::ivec2 size) {
    constexpr double kFrameMs = 1000.0 / 60;
    const auto most = static_cast<double>(std::min<std::uint64_t>(subject.memoryBytes / 32, 1U << 31U));
    double holds = 0;
    double count = kParticles;
    for (int attempt = 0; attempt < 6 && count >= 1024 && holds < most; ++attempt) {
        Case wall(subject, Effects::Default, 10, static_cast<std::uint32_t>(count), size);
        const PassTimes passes = wall.frozen().passes();
        holds = passes.total() <= kFrameMs ? std::max(holds, count) : holds;
        count = std::min(std::floor(0.97 * count * (kFrameMs - passes.pixels()) / passes.step), most);
    }
    return holds;
}

void measure(const Subject& subject, const std::optional<Device>& device, Report& report) {
    againstBaseline(subject, device, report);
    ultraHd(subject, report);
    play(subject, report);
    scenery(subject, report);
    piles(subject, report);
    hands(subject, report);
    scaling(subject, report);
    report.add("particles_at_1080p_60", "Most particles at 60 fps in 1080p, default effects",
               mostAt60Hertz(subject, kFullHd));
    report.add("particles_at_4k_60", "  and in 4K", mostAt60Hertz(subject, 2 * kFullHd));
}

} // namespace

void measureGpuEngine(const Device& device, Report& report) {
    const std::uint64_t memory = particleMemoryOn(device);
    Device byWaiting = device;
    byWaiting.timerQueries = false; // Some drivers' timers leave out compute work.
    const Subject subject{[&] { return std::make_unique<GpuEngine>(byWaiting, memory); }, [] { gl().glFinish(); },
                          device.software ? 1 : kGpuBatch, memory};
    measure(subject, device, report);
    bandwidth(subject, report);
}

void measureCpuEngine(const std::optional<Device>& device, Report& report) {
    const std::uint64_t memory = particleMemoryOn({});
    const Work finishBaseline = [] { gl().glFinish(); };
    const Subject subject{[&] { return std::make_unique<CpuEngine>(memory); }, device ? finishBaseline : Work([] {}),
                          kCpuBatch, memory};
    measure(subject, device, report);
    threads(subject, report);
}

} // namespace gravwall::bench
