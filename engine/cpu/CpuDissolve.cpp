#include "engine/cpu/CpuDissolve.h"

#include <utility>

namespace gravwall::cpu {

void Dissolve::beginFrame(const FramePlan& plan, const QImage& last) {
    const float before = std::exchange(m_share, plan.input.dissolve);
    if (m_share <= 0) {
        m_earlier = {};
    } else if (m_share >= before) {
        m_earlier = last;
    }
    const QSize size(plan.grid.size.x, plan.grid.size.y);
    if (!m_earlier.isNull() && m_earlier.size() != size) {
        m_earlier = m_earlier.scaled(size);
    }
}

void Dissolve::blendRow(int y, std::uint32_t* pixels) const {
    if (!m_earlier.isNull()) {
        m_kernels.dissolve(reinterpret_cast<const std::uint32_t*>(m_earlier.constScanLine(y)), m_share,
                           m_earlier.width(), pixels);
    }
}

} // namespace gravwall::cpu
