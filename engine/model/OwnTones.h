#pragma once

#include "engine/model/Palette.h"

namespace gravwall {

/// The tone tables of a picture's own colours: true to it at rest, and like any palette once it is stirred.
class OwnTones {
public:
    explicit OwnTones(const Palette& colours);

    /// As toneTable makes it. `settled` is from 0 to 1.
    [[nodiscard]] std::vector<std::uint8_t> blended(float settled) const;

private:
    std::vector<std::uint8_t> m_stirred;
    std::vector<std::uint8_t> m_resting;
};

} // namespace gravwall
