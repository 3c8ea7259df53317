#pragma once

#include "engine/model/Layout.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <bit>
#include <vector>

namespace gravwall::cpu {

/// Just under the largest half float, which the GPU engine keeps its light in.
inline constexpr float kMaxDensity = 60000;

inline float meanHue(float density, float flux) {
    return flux / std::max(density, 1e-6F);
}

/// The tone table, in the forms that the processor reads fastest. The twin of shaders/lib/colour.glsl.
class Tones {
public:
    /// The columns are spaced as floats are, so that the highest bits of kBlack plus a density name its column.
    static constexpr float kBlack = 0.5F;
    static constexpr int kLevelShift = 18;
    static constexpr int kLevels = 512;
    /// The greatest such sum, which leaves room for a dither.
    static constexpr float kWhite = 1 << TONE_STOPS;

    /// Makes random bits into what is added to the bits of that sum. It also takes kBlack's own away, and its lowest
    /// bits dither the hue.
    static constexpr std::uint32_t ditherFrom(std::uint32_t bits) {
        return (bits >> (32 - kLevelShift)) - std::bit_cast<std::uint32_t>(kBlack);
    }

    Tones() = default;
    /// Takes what toneTable makes.
    explicit Tones(const std::vector<std::uint8_t>& table);

    /// The colour of soft light at full strength, in the shade that it has when there is that much of it.
    [[nodiscard]] glm::vec3 colourOf(float hue, float amount) const {
        const auto row = static_cast<int>(std::clamp(hue, 0.0F, 1.0F) * (TONE_SPEEDS - 1));
        const auto channels = [](std::uint32_t of) { return glm::vec3(of >> 16U & 255U, of >> 8U & 255U, of & 255U); };
        return (channels(m_dim[row]) * (1 - amount) + channels(m_pure[row]) * amount) * (1.0F / 255);
    }

    /// As 0xAARRGGBB: TONE_SPEEDS rows of kLevels. Only the rows that take a tint are not opaque.
    [[nodiscard]] const std::uint32_t* pixels() const { return m_pixels.data(); }
    /// The relative luminance of each entry of the table as it came, so that the flash guard sees what a GPU's does.
    [[nodiscard]] const float* luminances() const { return m_luminances.data(); }
    /// colourOf each row at the amounts 0 and 1, as 0xffRRGGBB.
    [[nodiscard]] const std::uint32_t* dimColours() const { return m_dim.data(); }
    [[nodiscard]] const std::uint32_t* pureColours() const { return m_pure.data(); }

private:
    std::vector<std::uint32_t> m_pixels;
    std::vector<std::uint32_t> m_dim;
    std::vector<std::uint32_t> m_pure;
    std::vector<float> m_luminances;
};

} // namespace gravwall::cpu
