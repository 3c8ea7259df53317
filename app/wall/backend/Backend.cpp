#include "app/wall/backend/Backend.h"

#include "app/core/platform/Platform.h"
#include "engine/cpu/CpuEngine.h"

namespace gravwall {
namespace {

Backend onProcessor(Backend::Reason reason, const QString& cause) {
    Device device;
    device.renderer = platform::processorName();
    device.version = CpuEngine::description();
    device.software = true;
    return {reason, device, cause};
}

} // namespace

Backend Backend::choose(EngineChoice wanted, bool safeMode, const Probe::Order& order) {
    if (safeMode) {
        return onProcessor(Reason::SafeMode, "the wall is in safe mode");
    }
    if (wanted == EngineChoice::Cpu) {
        return onProcessor(Reason::Setting, R"(engine.backend is "cpu")");
    }
    return wanted == EngineChoice::Gpu ? Backend{} : automaticFor(Probe::inChild(order));
}

Backend Backend::automaticFor(const Probe& probe) {
    Backend backend;
    if (probe.verdict == Probe::Verdict::Broken || probe.verdict == Probe::Verdict::Wrong) {
        backend = onProcessor(Reason::BrokenDriver, probe.finding);
    } else if (probe.verdict == Probe::Verdict::Slow) {
        backend = onProcessor(Reason::SlowGpu, probe.finding);
    } else if (!probe.device) {
        backend = onProcessor(Reason::NoGpu, probe.finding);
    } else if (probe.device->software) {
        backend = onProcessor(Reason::NoGpu, "OpenGL has no GPU behind it, only " + probe.device->renderer);
    } else {
        backend.device = *probe.device;
    }
    backend.lacksDriver = !probe.device;
    backend.probe = probe;
    return backend;
}

std::uint64_t particleMemoryOn(const Device& device) {
    // The rest is for the pixel buffers and for everything else on the machine.
    return device.videoMemoryBytes.value_or(platform::availableMemory()) / 4 * 3;
}

} // namespace gravwall
