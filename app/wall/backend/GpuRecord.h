#pragma once

#include "app/core/settings/StateFolder.h"
#include "app/wall/backend/Backend.h"

namespace gravwall {

// gpu.txt in the state folder has the GPU that the wall last drew with on its first line, and may have a pass on its
// second.

void rememberGpu(StateFolder& folder, const Device& device);

/// Only a pass is kept. One busy boot could cause any other verdict.
void rememberPass(StateFolder& folder, const Probe& probe);
/// Returns the stored pass for Probe::Order::trusted, or empty if there is none.
QString rememberedPass(const StateFolder& folder);

/// Empty, unless the driver is broken, or a wall that once had a GPU now does without though nobody chose that.
/// Automatic quality would hide both.
QString gpuFault(const StateFolder& folder, const Backend& backend);

} // namespace gravwall
