#pragma once

#include "engine/model/Raster.h"

#include <glm/gtc/type_precision.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gravwall {

/// The size to make a sky for. A window that is being dragged to a new size stretches the sky that it has.
glm::vec2 skySizeFor(glm::vec2 worldSize);

/// What a sky shows: clouds of gas, panes of glass between leads, or curtains of rays.
enum class SkyForm { Nebula, Panes, Curtains };

/// Which sky.
struct SkyPlan {
    glm::vec2 size{};
    std::uint32_t seed = 0;
    std::uint32_t number = 0; ///< 0 is the sky that a wall starts with. Each visit is followed by the next.
    SkyForm form = SkyForm::Nebula;
    int quarterTurns = 0;                  ///< As in FrameInput. Curtains hang upright for the visitor.
    std::optional<glm::vec2> ringsRound{}; ///< The centre of orbits, in short sides. Rings then take the form's place.

    bool operator==(const SkyPlan&) const = default;
};

/// What a particle's home does to its light, as texels over the whole picture. Each side is a power of two, from 256.
/// Red is its gain in the nebula, where SKY_GAINS is 1 and the first sky's mean. Green is the nebula's hue, and blue
/// the hue that it has when coloured by home.
using SkyTable = Raster<glm::u8vec4>;

SkyTable skyTable(const SkyPlan& plan);

/// The sky that is shown. The next one is painted a few rows in each frame, so that none is late, and then fades in.
class ChangingSky {
public:
    /// Returns whether the table has changed. All but another number changes it at once.
    bool follow(const SkyPlan& plan, double elapsed);
    [[nodiscard]] const SkyTable& table() const { return m_table; }

private:
    SkyPlan m_plan;
    double m_seconds = 0;            ///< Since the number changed.
    int m_fadeSteps = 0;             ///< Those that are still to come.
    std::vector<glm::vec3> m_texels; ///< Of the next sky, so far.
    SkyTable m_next;
    SkyTable m_table;
};

} // namespace gravwall
