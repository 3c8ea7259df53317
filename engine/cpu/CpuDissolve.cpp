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
    if (m_earlier.isNull()) {
        return;
    }
    // Byte by byte and in 16 bits, which compilers turn into vector code.
    const auto share = static_cast<std::uint16_t>(256 * m_share);
    const uchar* earlier = m_earlier.constScanLine(y);
    auto* bytes = reinterpret_cast<uchar*>(pixels);
    for (int at = 0, end = 4 * m_earlier.width(); at < end; ++at) {
        bytes[at] = static_cast<std::uint16_t>(earlier[at] * share + bytes[at] * (256 - share) + 128) >> 8U;
    }
}

} // namespace gravwall::cpu
