#pragma once

#include "engine/model/Governor.h"

#include <cmath>
#include <deque>
#include <numbers>
#include <random>
#include <utility>

namespace gravwall::testing {

enum class Timers { Honest, Zero, Constant, Garbage, MissCompute };
enum class Display {
    Vsync,
    Variable, ///< Shows a frame when it is ready, but no sooner than a refresh after the last.
    Holding,  ///< A compositor that wants each frame early, and at times hands its buffer back a refresh late.
    HalfRate, ///< A compositor that holds every frame for two refreshes.
    Software, ///< The CPU engine, whose timer starts the frames, and whose cores also show them.
};

/// A computer and a display. It knows nothing of the governor.
struct SimulatedMachine {
    double secondsPerParticle; ///< In a frame of one step, at the full clock.
    double fullPixelSeconds;
    double hertz = 60;
    Display display = Display::Vsync;
    Timers timers = Timers::Honest;
    std::size_t queue = 2;         ///< Frames that may be started before the first of them is on show.
    bool clockFollowsLoad = false; ///< As under Linux's i915: up above 95% busy, down below 85%.
    double repeatedShare = 0.3;    ///< Of a particle's cost, paid again for each further step.
    double showingFull = 0, showingScaled = 0;
    double noise = 0.03;
    double hiccupsPerSecond = 0.1;
    double slowdown = 1; ///< By heat or other work.
    std::mt19937 random{5};

    struct Frame {
        double interval;      ///< Until the program may start the next.
        double shownInterval; ///< Since the frame before it was shown.
        std::optional<Timing> timing;
    };

    Frame draw(Quality quality, double elapsed, double frameSeconds) {
        const Workload work{quality.particles, scaledResolution({1920, 1080}, quality.renderScale),
                            stepsFor(elapsed).count};
        const double pace = slowdown / clock * std::exp(noise * gauss());
        const double step = 1e-4 + secondsPerParticle * work.particles * (1 + repeatedShare * (work.steps - 1));
        const double pixels =
            fullPixelSeconds * (0.03 + 0.97 * std::pow(quality.renderScale, 1.85)) * (quality.effects ? 1 : 0.6);
        const Timing truth{
            work, {pace * step, 0, pace * pixels}, slowdown * (quality.renderScale < 1 ? showingScaled : showingFull)};
        const bool changed = std::exchange(drawn, quality) != quality;
        const double allocation = changed ? 0.002 + 0.5 * step : 0;
        const double hiccup = chance() < hiccupsPerSecond * frameSeconds ? 0.03 : 0;
        const double busy = truth.times.total() + truth.showing + allocation;
        done = std::max(done, now) + busy + hiccup + 0.0003;

        const double lastShown = std::exchange(shown, timeOnShow(frameSeconds));
        inFlight.push_back(shown);
        // The real PassTimer waits for a slow frame, and so reads the system's clock.
        const bool waits = display == Display::Software || elapsed >= kMaxLiveFrameSeconds;
        double next = waits ? done : now + 0.0005;
        if (display == Display::Software) {
            next = done - (now + frameSeconds) < 0.0025 ? now + frameSeconds : done;
        } else if (inFlight.size() >= queue) {
            const bool held = display == Display::Holding && chance() < 0.05;
            next = std::max(next, inFlight.front() + (held ? 1 / hertz : 0) + 0.0005 * chance());
        }
        while (inFlight.size() >= queue) {
            inFlight.pop_front();
        }
        followLoad(busy, shown - lastShown);
        const double interval = next - std::exchange(now, next);
        return {interval, shown - lastShown, waits ? truth : readTimers(truth)};
    }

    [[nodiscard]] double timeOnShow(double frameSeconds) const {
        if (display == Display::Variable || display == Display::Software) {
            return std::max(done, display == Display::Variable ? shown + 1 / hertz : now + frameSeconds);
        }
        const double ready = done + (display == Display::Holding ? 0.3 / hertz : 0);
        return std::max(std::ceil(ready * hertz) / hertz, shown + (display == Display::HalfRate ? 2 : 1) / hertz);
    }

    [[nodiscard]] double dueInterval(double frameSeconds) const {
        return display == Display::HalfRate ? 2 * frameSeconds : frameSeconds;
    }

    void followLoad(double busy, double interval) {
        constexpr double kSecondsBetweenSteps = 0.013;
        if (clockFollowsLoad) {
            const double step = busy > 0.95 * interval ? 1.1 : busy < 0.85 * interval ? 0.97 : 1;
            clock = std::clamp(clock * std::pow(step, interval / kSecondsBetweenSteps), 0.25, 1.0);
        }
    }

    /// One query is under way at a time, and its answer comes when its frame is done.
    std::optional<Timing> readTimers(Timing timing) {
        timing.byDriver = true;
        const auto garbage = [&] { return std::pow(10, 6.6 * chance() - 6); };
        timing.times = timers == Timers::Zero          ? PassTimes{}
                       : timers == Timers::Constant    ? PassTimes{0.004, 0.004, 0.004}
                       : timers == Timers::Garbage     ? PassTimes{garbage(), garbage(), garbage()}
                       : timers == Timers::MissCompute ? PassTimes{2e-5, 1e-5, 0.1 * timing.times.compose}
                                                       : timing.times;
        if (!query) {
            query = timing;
            queryDone = done;
            return std::nullopt;
        }
        return now > queryDone ? std::exchange(query, std::nullopt) : std::nullopt;
    }

    // The standard library's distributions differ from one compiler to the next.
    double chance() { return (random() + 0.5) / 0x1p32; }
    double gauss() {
        const double radius = std::sqrt(-2 * std::log(chance()));
        return radius * std::cos(2 * std::numbers::pi * chance());
    }

    double now = 0, done = 0, shown = 0, queryDone = 0, clock = 1;
    Quality drawn{};
    std::deque<double> inFlight{};
    std::optional<Timing> query{};
};

/// What a visitor would have seen.
struct Seen {
    int frames = 0, late = 0, changes = 0;
    double seconds = 0, dueSeconds = 0, longestFrame = 0;
    double leastParticles = 1e30, mostParticles = 0, lowestScale = 1;

    void add(const SimulatedMachine& machine, double shownInterval, double frameSeconds) {
        const double due = machine.dueInterval(frameSeconds);
        ++frames;
        late += static_cast<int>(shownInterval > 1.2 * due);
        seconds += shownInterval;
        dueSeconds += due;
        longestFrame = std::max(longestFrame, shownInterval);
        leastParticles = std::min<double>(leastParticles, machine.drawn.particles);
        mostParticles = std::max<double>(mostParticles, machine.drawn.particles);
        lowestScale = std::min<double>(lowestScale, machine.drawn.renderScale);
    }
    [[nodiscard]] double lateShare() const { return 1.0 * late / frames; }
    [[nodiscard]] double fps() const { return frames / seconds; }
};

/// A machine around the real governor.
struct SimulatedWall {
    SimulatedMachine machine;
    QualityGoal goal{};
    std::uint64_t memory = 64ULL << 30U;
    bool attended = false;

    Seen run(double seconds) {
        goal.pixels = {1920, 1080};
        goal.frameSeconds = 1 / machine.hertz;
        if (machine.display == Display::Software) {
            goal.slowestFrameSeconds = 1.0 / 30;
        }
        if (!governor) {
            governor.emplace(memory);
        }
        governor->setGoal(goal);
        Seen seen;
        for (const double end = machine.now + seconds; machine.now < end;) {
            const Quality now = quality();
            const double frameSeconds = governor->frameSeconds();
            seen.changes += static_cast<int>(now != machine.drawn);
            const auto frame = machine.draw(now, governor->secondsToSimulate(interval), frameSeconds);
            // As on the real wall, a frame's report comes with the interval that led up to that frame.
            governor->addFrame(std::exchange(interval, frame.interval),
                               {now.particles, now.particles, frame.timing, {}}, !attended);
            seen.add(machine, frame.shownInterval, frameSeconds);
        }
        return seen;
    }

    [[nodiscard]] Quality quality() const { return governor.value().quality(); }
    [[nodiscard]] double particles() const { return quality().particles; }

    std::optional<Governor> governor{};
    double interval = 1.0 / 60;
};

/// The most particles with which the machine has under 1% of its frames late and keeps its rate, found by trying
/// counts with no governor. It is 0 if the least count fails.
inline double bestSteadyCount(const SimulatedMachine& machine, Quality picture, double frameSeconds) {
    const auto isSteady = [&](double particles) {
        SimulatedMachine copy = machine;
        picture.particles = static_cast<std::uint32_t>(particles);
        Seen seen;
        for (int frame = -60; frame < 1500 && seen.late < 15; ++frame) {
            const double shownInterval =
                copy.draw(picture, machine.dueInterval(frameSeconds), frameSeconds).shownInterval;
            if (frame >= 0) {
                seen.add(copy, shownInterval, frameSeconds);
            }
        }
        return seen.lateShare() < 0.01 && seen.seconds < 1.01 * seen.dueSeconds;
    };
    double low = kLeastParticles;
    double high = 3 * frameSeconds / machine.secondsPerParticle;
    if (!isSteady(low)) {
        return 0;
    }
    while (high > 1.01 * low) {
        const double middle = std::sqrt(low * high);
        (isSteady(middle) ? low : high) = middle;
    }
    return low;
}

} // namespace gravwall::testing
