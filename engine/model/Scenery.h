#pragma once

#include "engine/model/HomeTable.h"
#include "engine/model/Layout.h"

#include <memory>

namespace gravwall {

/// The tone tables of a picture's own colours, as toneTable makes them.
struct OwnTones {
    explicit OwnTones(const Palette& colours);

    std::vector<std::uint8_t> stirred;
    std::vector<std::uint8_t> resting; ///< True to the picture.
};

/// The venue's picture and obstacles, ready for an engine. Each part may be missing, but a solid comes with homes.
/// None changes once it is made, so an engine knows a new one by its address.
struct Scenery {
    std::shared_ptr<const Solid> solid;
    std::shared_ptr<const HomeTable> homes;
    std::shared_ptr<const OwnTones> tones;
};

inline OwnTones::OwnTones(const Palette& colours)
    : stirred(toneTable(colours, TONE_LEVELS, TONE_SPEEDS, TONE_STOPS)),
      resting(toneTable(colours, TONE_LEVELS, TONE_SPEEDS, TONE_STOPS, Toning::True)) {}

} // namespace gravwall
