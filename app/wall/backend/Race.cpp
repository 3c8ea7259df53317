#include "app/wall/backend/Race.h"

#include <algorithm>
#include <array>

namespace gravwall {
namespace {

constexpr double kCatchUpSeconds = 1.5;
/// The pause between two batches must be a small share of the time, or the GPU would seem idle to its governor.
constexpr double kBatchSeconds = 0.03;
constexpr double kLargestBatch = 32;

} // namespace

Race Race::run(const Runner& gpu, const Runner& cpu) {
    // The first frame on each engine makes its buffers.
    cpu(1);
    std::array<double, 5> times{};
    std::ranges::generate(times, [&] { return cpu(1); });
    std::ranges::sort(times);
    Race race{.gpuSeconds = gpu(1), .cpuSeconds = times[times.size() / 2]};

    double spent = 0;
    do {
        const auto frames = static_cast<int>(std::clamp(kBatchSeconds / race.gpuSeconds, 1.0, kLargestBatch));
        const double seconds = gpu(frames);
        race.gpuSeconds = std::min(race.gpuSeconds, seconds / frames);
        spent += seconds;
    } while (race.gpuLoses() && spent < kCatchUpSeconds);
    return race;
}

} // namespace gravwall
