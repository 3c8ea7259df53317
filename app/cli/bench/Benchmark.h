#pragma once

#include "app/cli/bench/Report.h"
#include "engine/gpu/gl/Device.h"

// The benchmark of docs/performance.md. Whatever is compared is timed in turns within one run.
namespace gravwall::bench {

/// The device's context must be current.
void measureGpuEngine(const Device& device, Report& report);

/// With a device, whose context must be current, it is also compared with the baseline there.
void measureCpuEngine(const std::optional<Device>& device, Report& report);

} // namespace gravwall::bench
