#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace gravwall {

/// sRGB colours as 0xRRGGBB, from rest to full speed. Never empty.
using Palette = std::vector<std::uint32_t>;

struct NamedPalette {
    std::string_view name;
    Palette colours;
};

const std::vector<NamedPalette>& builtInPalettes();

/// The sRGB colour at `along` (0 to 1), blended in Oklab.
glm::vec3 paletteColour(const Palette& palette, float along);

/// The distance of two sRGB colours in Oklab, where black and white lie 1 apart.
float colourDifference(glm::vec3 first, glm::vec3 second);

/// The palette as it is; or from dark to light, if it goes up and down so often that a change of speed would flash.
Palette withoutStripes(Palette palette);

/// The palette as it is; or from deep to pale, if its colours are too much alike to tell hands apart; or with white
/// between those that are opposites.
Palette withRoomForHands(const Palette& palette);

/// Film deepens dim colours, bleaches bright ones and keeps short of a red that could flash. True does none of that.
/// Embers is Film where dim light also cools to the darker colours beside it in the palette, since a dim yellow is mud.
enum class Toning { Film, Embers, True };

/// The density that is shown with that share, 0 to 1, of a colour's full strength.
float densityFor(float tone);

/// The whole tone curve and palette as RGBA bytes. A row is a speed. Column x is the density 2^(stops·x/width) − 1,
/// where 1 is the density of the resting field.
std::vector<std::uint8_t> toneTable(const Palette& palette, int width, int height, float stops,
                                    Toning toning = Toning::Film);

/// The same for a wall with a Tint, whose `white` this takes. The first `inkRows` lead from true white to the palette,
/// and their alpha falls short of 255 by the share of the tint that they take.
std::vector<std::uint8_t> toneTableAfterInk(const Palette& palette, int width, int height, float stops, int inkRows,
                                            float white, Toning toning);

} // namespace gravwall
