#pragma once

#include <functional>

namespace gravwall {

/// What the same frame takes on each engine. Every doubt is settled in the GPU's favour, since it also leaves the
/// processor free and keeps in step with the screen.
struct Race {
    /// Draws that many frames, waits for them, and returns the seconds that it took.
    using Runner = std::function<double(int frames)>;

    double gpuSeconds = 0;
    double cpuSeconds = 0;

    /// A GPU's clock starts low and rises under load. So the GPU is kept busy until it has caught up, or has had ample
    /// time to.
    static Race run(const Runner& gpu, const Runner& cpu);

    [[nodiscard]] bool gpuLoses() const { return gpuSeconds > 2 * cpuSeconds; }
};

} // namespace gravwall
