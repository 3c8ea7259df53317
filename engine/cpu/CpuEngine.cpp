#include "engine/cpu/CpuEngine.h"

#include "engine/cpu/Stopwatch.h"

#include <QThread>

namespace gravwall {
namespace {

/// As much as OpenGL promises: an 8K picture fits.
constexpr GridShape::Limits kLimits{.longestSide = 16384, .cells = std::size_t{1} << 25U};

} // namespace

CpuEngine::CpuEngine(std::uint64_t memoryBytes, int threads, const cpu::Kernels& kernels)
    : Engine(memoryBytes, kLimits), m_kernels(kernels), m_workers(threads) {}

int CpuEngine::usualThreads() {
    return QThread::idealThreadCount();
}

QString CpuEngine::description() {
    return QString("%1 on %2 thread%3")
        .arg(QString(cpu::Kernels::best().target).replace("AVX3", "AVX-512"))
        .arg(usualThreads())
        .arg(usualThreads() == 1 ? "" : "s");
}

std::optional<Timing> CpuEngine::draw(const FramePlan& plan) try {
    const Look& look = plan.input.look;
    if (!m_grid || m_grid->shape() != plan.grid) {
        m_grid.emplace(plan.grid, m_kernels);
    }
    cpu::Grid& grid = *m_grid;
    m_compose.beginFrame(plan);
    const auto compose = [&](int band, int /*worker*/) {
        m_compose.drawBand(plan, m_tones, grid, m_ambient.softLight(), band);
    };
    if (!look.needsSoftLight()) {
        // No band needs anything of another, so each goes straight to the picture.
        cpu::Stopwatch watch;
        const double composing = m_step.run(plan, m_field, grid, compose);
        return Timing{plan.work, {watch.lap() - composing, 0, composing}};
    }

    m_ambient.beginFrame(plan.grid);
    cpu::Stopwatch watch;
    const double gathering = m_step.run(plan, m_field, grid, [&](int band, int worker) {
        if (look.needsBlocks()) {
            m_ambient.gather(grid, band, worker);
        }
    });
    PassTimes times{watch.lap() - gathering};
    m_ambient.run(plan, m_tones, grid);
    times.effects = gathering + watch.lap();
    if (look.smooth > 0) {
        m_compose.planSparks(plan, m_field, m_homes, m_ambient.softLight());
    }
    m_workers.forEach(grid.bands(), compose);
    times.compose = watch.lap();
    return Timing{plan.work, times};
} catch (const std::bad_alloc&) {
    throw OutOfMemory("there is no memory left for a picture of " + std::to_string(plan.grid.size.x) + "x" +
                      std::to_string(plan.grid.size.y));
}

} // namespace gravwall
