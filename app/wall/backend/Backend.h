#pragma once

#include "app/core/settings/keys/DisplayKeys.h"
#include "app/wall/backend/Probe.h"

namespace gravwall {

/// Which engine draws, on what, and why.
struct Backend {
    enum class Reason {
        Gpu,          ///< The GPU engine draws. With each of the others, the CPU engine does.
        Setting,      ///< engine.backend says so.
        SafeMode,     ///< No driver is loaded, whatever the setting.
        NoGpu,        ///< There is a software renderer, an old driver or none.
        BrokenDriver, ///< The driver crashed, hung, could not draw, or drew wrongly.
        SlowGpu,      ///< The CPU engine is clearly faster.
    };

    Reason reason = Reason::Gpu;
    Device device;            ///< For the CPU engine it names the processor and its vectors, and counts as software.
    QString cause;            ///< The reason in words; empty for the GPU engine.
    bool lacksDriver = false; ///< The probe has found that the GPU engine could not start.
    Probe probe{};            ///< What "auto" has gone by.

    /// For Auto this runs Probe::inChild with `order`. For Gpu, the device is left for whoever makes the context to
    /// fill in.
    static Backend choose(EngineChoice wanted, bool safeMode = false, const Probe::Order& order = {});
    /// What "auto" makes of a driver.
    static Backend automaticFor(const Probe& probe);

    [[nodiscard]] bool onGpu() const { return reason == Reason::Gpu; }
    /// The engine's word in engine.backend.
    [[nodiscard]] QString name() const { return onGpu() ? "gpu" : "cpu"; }
};

/// The most memory that particles may take on this machine.
std::uint64_t particleMemoryOn(const Device& device);

} // namespace gravwall
