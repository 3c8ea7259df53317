#pragma once

#include <cstdint>

namespace gravwall {

/// What the wall draws with. It is fixed for the life of the process.
struct Machine {
    std::uint64_t particleMemory = 0;
    bool software = false;
    bool safeMode = false;
    bool cpuEngine = false;
};

} // namespace gravwall
