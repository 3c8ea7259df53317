#include "app/wall/backend/GpuRecord.h"

#include "app/core/base/Wording.h"

namespace gravwall {
namespace {

QString lineOf(const StateFolder& folder, int line) {
    return QString::fromUtf8(folder.file(StateFolder::kGpu).bytes).section('\n', line, line).trimmed();
}

void write(StateFolder& folder, const Device& device, const QString& pass) {
    folder.write(StateFolder::kGpu, (device.renderer.simplified() + "\n" + pass).trimmed().toUtf8() + "\n");
}

} // namespace

void rememberGpu(StateFolder& folder, const Device& device) {
    if (!device.software) {
        write(folder, device, rememberedPass(folder));
    }
}

void rememberPass(StateFolder& folder, const Probe& probe) {
    if (probe.device && probe.verdict == Probe::Verdict::Passed) {
        write(folder, *probe.device, Probe::passFor(*probe.device));
    }
}

QString rememberedPass(const StateFolder& folder) {
    return lineOf(folder, 1);
}

QString gpuFault(const StateFolder& folder, const Backend& backend) {
    using Reason = Backend::Reason;
    if (backend.reason == Reason::BrokenDriver) {
        return backend.cause + R"(, so the wall draws on the CPU; mend the driver, or set engine.backend to "cpu")";
    }
    const bool chosen = backend.reason == Reason::Setting || backend.reason == Reason::SafeMode;
    const QString gpu = lineOf(folder, 0);
    const std::optional<Device>& tried = backend.probe.device;
    const bool onlySlower =
        backend.reason == Reason::SlowGpu && tried && tried->renderer.simplified() == gpu.simplified();
    return gpu.isEmpty() || !backend.device.software || chosen || onlySlower
               ? QString()
               : QString("the wall has fallen back to software rendering (%1) from %2; check the graphics "
                         "driver, or delete %3 if that GPU has gone for good")
                     .arg(backend.device.renderer, printable(gpu), folder.pathOf(StateFolder::kGpu));
}

} // namespace gravwall
