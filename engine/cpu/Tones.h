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

    /// The palette's pure colour, at the brightest level before it bleaches.
    [[nodiscard]] glm::vec3 colourOf(float hue) const {
        const std::uint32_t colour = m_pure[static_cast<int>(std::clamp(hue, 0.0F, 1.0F) * (TONE_SPEEDS - 1))];
        return glm::vec3(colour >> 16U & 255U, colour >> 8U & 255U, colour & 255U) * (1.0F / 255);
    }

    /// As 0xAARRGGBB: TONE_SPEEDS rows of kLevels. Only the rows that take a tint are not opaque.
    [[nodiscard]] const std::uint32_t* pixels() const { return m_pixels.data(); }
    /// The relative luminance of each entry of the table as it came, so that the flash guard sees what a GPU's does.
    [[nodiscard]] const float* luminances() const { return m_luminances.data(); }
    /// colourOf each row, as 0xffRRGGBB.
    [[nodiscard]] const std::uint32_t* pureColours() const { return m_pure.data(); }

private:
    std::vector<std::uint32_t> m_pixels;
    std::vector<std::uint32_t> m_pure;
    std::vector<float> m_luminances;
};

} // namespace gravwall::cpu
