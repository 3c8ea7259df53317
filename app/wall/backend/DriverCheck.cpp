#include "app/wall/backend/DriverCheck.h"

#include "app/wall/backend/Backend.h"
#include "app/wall/backend/Difference.h"
#include "app/wall/backend/Race.h"
#include "app/wall/backend/TrialScenes.h"
#include "engine/cpu/CpuEngine.h"
#include "engine/cpu/Stopwatch.h"
#include "engine/gpu/GpuEngine.h"

namespace gravwall {
namespace {

Race race(GpuEngine& onGpu, CpuEngine& onCpu, const Probe::Progress& progress) {
    const FrameInput input = raceFrame();
    const auto runner = [&](Engine& engine, const std::function<void()>& finish) {
        return [&, finish](int frames) {
            progress();
            cpu::Stopwatch watch;
            for (int frame = 0; frame < frames; ++frame) {
                engine.frame(input);
            }
            finish();
            return watch.lap();
        };
    };
    // The CPU engine's picture has yet to be copied to the window.
    return Race::run(runner(onGpu, [] { gl().glFinish(); }), runner(onCpu, [&] { onCpu.picture().detach(); }));
}

QString milliseconds(double seconds) {
    return QString::number(1000 * seconds, 'f', 1) + " ms";
}

} // namespace

Probe checkDriver(const Device& device, bool races, const Probe::Progress& progress) {
    GpuEngine onGpu(device, particleMemoryOn(device));
    CpuEngine onCpu(particleMemoryOn({}));
    double worst = 0;
    for (const TrialScene& scene : trialScenes()) {
        for (const FrameInput& frame : scene.frames) {
            onGpu.frame(frame);
            onCpu.frame(frame);
            progress();
        }
        const Difference difference = Difference::between(onGpu, onCpu);
        if (difference.shareOfTolerance() > 1) {
            return {device,
                    QString("%1 draws wrongly (in the trial of %2, %3)")
                        .arg(device.renderer, scene.name, difference.description()),
                    Probe::Verdict::Wrong};
        }
        worst = std::max(worst, difference.shareOfTolerance());
    }
    const QString matches =
        QString("%1 draws correctly (within %2% of the tolerance)").arg(device.renderer).arg(qRound(100 * worst));
    if (!races) {
        return {device, matches, Probe::Verdict::Passed};
    }
    const Race times = race(onGpu, onCpu, progress);
    return {device,
            QString("%1%2 takes %3 for a frame that takes the CPU engine %4")
                .arg(matches, times.gpuLoses() ? ", but is too slow: it" : ", and", milliseconds(times.gpuSeconds),
                     milliseconds(times.cpuSeconds)),
            times.gpuLoses() ? Probe::Verdict::Slow : Probe::Verdict::Passed};
}

} // namespace gravwall
