#include "engine/cpu/CpuStep.h"

#include "engine/cpu/Stopwatch.h"

namespace gravwall::cpu {
namespace {

/// The sky is remembered for this many chunks, in 8 MB. Further ones look it up in each frame, so that memory grows by
/// no more than a particle's own 16 bytes.
constexpr int kChunksWithSkies = 128;

/// The particles are taken in batches of one for each pixel, so that the splats' memory does not grow with the count.
int chunksInBatch(GridShape shape) {
    constexpr std::size_t kFewest = 64;
    return static_cast<int>(std::max(shape.paddedCells() / Field::kChunkParticles + 2, kFewest));
}

} // namespace

Step::Step(Workers& workers, const Kernels& kernels, const Homes& homes)
    : m_workers(workers), m_kernels(kernels), m_homes(homes), m_bins(workers.count()), m_scratch(workers.count()) {}

void Step::stepChunk(const FramePlan& plan, Field& field, const Grid& grid, int chunk, int worker) {
    StepJob job{.plan = plan,
                .homes = m_homes,
                .groups = field.groupsOf(chunk),
                .firstIndex = chunk * Field::kChunkParticles,
                .count = field.countIn(chunk),
                .cellStride = grid.stride(),
                .hiddenBand = grid.bands(),
                .bins = m_bins,
                .thread = worker};
    if (chunk < std::ssize(m_skies)) {
        ChunkSkies& skies = m_skies[chunk];
        const std::tuple source(m_homes.skySerial(), plan.motion.seed, plan.drawing.nebula);
        const std::size_t size = job.groups.size() * Group::kSize;
        job.skiesKnown = skies.source == source && skies.words.size() >= size;
        skies.words.resize(size);
        skies.source = source;
        job.skies = skies.words.data();
    }
    m_kernels.step(job);
}

std::vector<Step::Share> Step::sharesOfCrowdedBands(std::size_t splats, const Grid& grid) const {
    // A share must be worth the merging of a whole band, and small enough that the threads finish together.
    const std::size_t largest = std::max(splats / m_workers.count() / 4, std::size_t{2} * kBandRows * grid.stride());
    std::vector<Share> shares;
    for (int band = 0; band < grid.bands() && m_workers.count() > 1; ++band) {
        const int parts = std::min(static_cast<int>(m_bins.sizeOf(band) / largest) + 1, m_workers.count());
        for (int part = 0; part < parts && parts > 1; ++part) {
            shares.push_back({band, part, parts});
        }
    }
    return shares;
}

double Step::addBatch(std::size_t splats, Grid& grid, const Workers::Task& useBand) {
    const std::vector<Share> shares = sharesOfCrowdedBands(splats, grid);
    m_parts.resize(std::max(m_parts.size(), shares.size()));
    m_workers.forEach(static_cast<int>(shares.size()), [&](int item, int worker) {
        m_bins.collect(shares[item].band, shares[item].part, shares[item].parts, m_scratch[worker].runs);
        grid.fill(m_parts[item], m_scratch[worker].runs);
    });

    Stopwatch whole;
    m_workers.forEach(grid.bands(), [&](int band, int worker) {
        Scratch& scratch = m_scratch[worker];
        Stopwatch watch;
        grid.open(band);
        scratch.pixelSeconds += watch.lap();
        if (const auto first = std::ranges::find(shares, band, &Share::band); first != shares.end()) {
            for (const Grid::Part& part : std::span(m_parts).subspan(first - shares.begin(), first->parts)) {
                grid.merge(band, part);
            }
        } else {
            m_bins.collect(band, 0, 1, scratch.runs);
            grid.add(band, scratch.runs);
        }
        scratch.particleSeconds += watch.lap();
        useBand(band, worker);
        scratch.pixelSeconds += watch.lap();
    });

    glm::dvec2 spent(1e-12, 0);
    for (Scratch& scratch : m_scratch) {
        spent += glm::dvec2(std::exchange(scratch.particleSeconds, 0), std::exchange(scratch.pixelSeconds, 0));
    }
    return whole.lap() * spent.y / (spent.x + spent.y);
}

double Step::run(const FramePlan& plan, Field& field, Grid& grid, const Workers::Task& useBand) {
    m_skies.resize(plan.needsSky() && m_homes.table() == nullptr ? std::min(field.chunks(), kChunksWithSkies) : 0);
    const int batchSize = std::min(chunksInBatch(grid.shape()), field.chunks());
    grid.beginFrame(plan.drawing.unitDensity);
    double pixelSeconds = 0;
    for (int first = 0; first < field.chunks(); first += batchSize) {
        const int chunks = std::min(batchSize, field.chunks() - first);
        m_bins.reset(std::size_t{Field::kChunkParticles} * batchSize, grid.bands() + 1);
        m_workers.forEach(chunks, [&](int item, int worker) { stepChunk(plan, field, grid, first + item, worker); });
        const bool last = first + chunks == field.chunks();
        pixelSeconds += addBatch(std::size_t{Field::kChunkParticles} * chunks, grid,
                                 last ? useBand : Workers::Task([](int, int) {}));
    }
    return pixelSeconds;
}

} // namespace gravwall::cpu
