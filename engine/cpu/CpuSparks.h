#pragma once

#include "engine/cpu/CpuField.h"

namespace gravwall::cpu {

/// Draws the first few thousand particles as antialiased streaks into the trails. The twin of sparks.comp.
class Sparks {
public:
    Sparks(Workers& workers, const Kernels& kernels)
        : m_workers(workers), m_kernels(kernels), m_inBand(workers.count()) {}

    /// Works out each streak, and the bands that it crosses.
    void plan(const FramePlan& plan, const Field& field, const Homes& homes, const SoftLight& soft);
    void draw(const FramePlan& plan, int band, Plane<std::uint32_t>& trails);

private:
    Workers& m_workers;
    const Kernels& m_kernels;
    std::vector<layout::Streak> m_streaks;
    /// For each thread and each band, the streaks that it has found there. Drawing a band empties them.
    std::vector<std::vector<std::vector<std::uint32_t>>> m_inBand;
};

} // namespace gravwall::cpu
