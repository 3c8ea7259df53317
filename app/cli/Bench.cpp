#include "app/cli/Commands.h"
#include "app/cli/bench/Benchmark.h"
#include "app/core/base/ExitCode.h"
#include "app/core/base/Log.h"
#include "app/supervisor/AskKiosk.h"
#include "app/wall/backend/Backend.h"
#include "engine/Engine.h"
#include "engine/gpu/gl/OffscreenContext.h"

#include <QGuiApplication>
#include <QJsonDocument>

namespace gravwall {
namespace {

Probe probeDriver(const Arguments& arguments, Process process) {
    const QCoreApplication application(process.argc, process.argv);
    if (askKiosk(arguments.sources.stateFolder)) {
        qWarning("a wall is running, and takes time from the benchmark; quit it for true figures");
    }
    return Probe::inChild({.wantsSoftware = true, .trusted = Probe::kAnyPass});
}

} // namespace

int runBench(const Arguments& arguments, Process process) {
    prepareToDrawWithoutWindow();
    const Probe probe = probeDriver(arguments, process);
    const QuietQt quiet;
    std::optional<QGuiApplication> application;
    std::optional<OffscreenContext> context;
    std::optional<Device> device;
    if (probe.device) {
        application.emplace(process.argc, process.argv);
        device = context.emplace().device();
    }

    const auto printText = [&](const QString& text) { print(arguments.json ? QString() : text); };
    const Device processor = Backend::choose(EngineChoice::Cpu).device;
    bench::Report whole(printText);
    whole.addText("processor", "Processor", processor.renderer);
    whole.addText("scene", "Scene", "1048576 particles, 1920x1080, 10 hands");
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
    if (arguments.json) {
        QJsonObject json = whole.toJson();
        json["cpu"] = cpu.toJson();
        print(QString::fromUtf8(QJsonDocument(json).toJson()));
    }
    return code;
}

} // namespace gravwall
