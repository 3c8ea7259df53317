#include "app/cli/CommandSupport.h"
#include "app/cli/bench/Benchmark.h"
#include "app/cli/bench/Case.h"
#include "app/core/base/Log.h"
#include "app/supervisor/AskKiosk.h"
#include "app/wall/backend/Backend.h"
#include "engine/Engine.h"
#include "engine/gpu/gl/OffscreenContext.h"

#include <QGuiApplication>
#include <QJsonDocument>

namespace gravwall {
namespace {

Probe probeDriver(const Invocation& call) {
    const QCoreApplication application(call.argc, call.argv);
    if (askKiosk(call.sources.stateFolder)) {
        qWarning("a wall is running, and takes time from the benchmark; quit it for true figures");
    }
    return Probe::inChild({.wantsSoftware = true, .trusted = Probe::kAnyPass});
}

int runBench(const Invocation& call) {
    prepareToDrawWithoutWindow();
    const Probe probe = probeDriver(call);
    const QuietQt quiet;
    const std::unique_ptr<QCoreApplication> application =
        probe.device ? std::make_unique<QGuiApplication>(call.argc, call.argv)
                     : std::make_unique<QCoreApplication>(call.argc, call.argv);
    std::optional<OffscreenContext> context;
    std::optional<Device> device;
    if (probe.device) {
        device = context.emplace().device();
    }

    const auto printText = [&](const QString& text) { print(call.has("--json") ? QString() : text); };
    const Device processor = Backend::choose(EngineChoice::Cpu).device;
    bench::Report whole(printText);
    whole.addText("processor", "Processor", processor.renderer);
    const QString size = QString("%1x%2").arg(bench::kFullHd.x).arg(bench::kFullHd.y);
    whole.addText("scene", "Scene", QString("%1 particles, %2, 10 hands").arg(bench::kParticles).arg(size));
    printText("Each figure is a median. In brackets is the middle half of the rounds.\n\n");

    bench::Report cpu(printText);
    cpu.addText("renderer", "The CPU engine", processor.version);
    bench::measureCpuEngine(device, cpu);
    printText("\n");

    ExitCode code = Fine;
    if (device) {
        whole.addText("renderer", "The GPU engine", device->renderer + ", " + device->version);
        try {
            bench::measureGpuEngine(*device, whole);
        } catch (const GraphicsError& error) {
            whole.addText("gpu_failure", "The GPU engine could not finish", error.what());
            code = Failed;
        }
    } else {
        whole.addText("no_gpu", "The GPU engine and the baseline cannot run", probe.finding);
    }
    if (call.has("--json")) {
        QJsonObject json = whole.toJson();
        json["cpu"] = cpu.toJson();
        print(QString::fromUtf8(QJsonDocument(json).toJson()));
    }
    return code;
}

const RegisteredCommand kBenchCommand([] {
    return Command{.name = "bench",
                   .summary = "Times both engines on this machine.",
                   .details = "It also times the usual way to draw particles, and takes a minute or two.",
                   .example = "bench --json > figures.json",
                   .options = {{.name = "--json", .help = "Prints the figures as JSON."}},
                   .run = runBench};
});

} // namespace
} // namespace gravwall
