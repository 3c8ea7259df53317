#include "engine/model/OwnTones.h"

#include "engine/model/Layout.h"

#include <algorithm>

namespace gravwall {

OwnTones::OwnTones(const Palette& colours)
    : m_stirred(toneTable(colours, TONE_LEVELS, TONE_SPEEDS, TONE_STOPS)),
      m_resting(toneTable(colours, TONE_LEVELS, TONE_SPEEDS, TONE_STOPS, Toning::True)) {}

std::vector<std::uint8_t> OwnTones::blended(float settled) const {
    const auto share = static_cast<int>(256 * settled);
    std::vector<std::uint8_t> table(m_stirred.size());
    std::ranges::transform(m_stirred, m_resting, table.begin(),
                           [=](int stirred, int resting) { return (stirred * (256 - share) + resting * share) / 256; });
    return table;
}

} // namespace gravwall
