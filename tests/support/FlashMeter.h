#pragma once

#include "app/core/settings/Settings.h"
#include "engine/cpu/Workers.h"

#include <QImage>
#include <QThread>
#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace gravwall::testing {

/// Applies the general and the red flash thresholds of WCAG 2.2's criterion 2.3.1 to a run of frames. See
/// docs/flashes.md.
class FlashMeter {
public:
    /// The share of a field of 10 degrees that may flash more than three times in a second.
    static constexpr double kLimit = 0.25;

    explicit FlashMeter(int framesPerSecond) : m_framesPerSecond(framesPerSecond) {}

    /// Each is RGBA8888, and of the same size.
    void add(const QImage& frame);
    /// The largest share of any such field that has flashed too often, at any moment so far.
    [[nodiscard]] double worstShare() const { return m_worstShare; }

private:
    /// Luminance; or u' and v', of which u' is the greater the redder.
    struct State {
        glm::vec2 value{};
        bool counts = false; ///< A change counts if either of its states does.
    };

    /// One quantity at one pixel.
    struct Signal {
        State low;
        State high;
        int direction = 0;

        /// Returns whether it has changed, and the other way than the last time.
        bool follow(State now, float threshold);
    };
    /// The frames of a signal's last seven opposing changes: three flashes and a half.
    using Changes = std::array<int, 7>;

    /// Returns whether a pixel in it has begun to flash too often.
    bool followRow(const QImage& frame, int y);
    void measureArea(QSize size);

    int m_framesPerSecond;
    int m_frame = 0;
    // For each pixel. They are kept apart, since most pixels of most frames need only the first one or two.
    std::vector<std::uint32_t> m_colours;
    std::vector<std::array<Signal, 2>> m_signals;
    std::vector<std::array<Changes, 2>> m_changes;
    std::vector<int> m_flashingUntil; ///< The first frame in which it no longer does.
    cpu::Workers m_workers{QThread::idealThreadCount()};
    double m_worstShare = 0;
};

/// The scenes in scenes/ that the wall must be safe in.
inline const std::array<const char*, 5> kFlashScenes{"demonstration", "crowd", "finger-shift", "slaps", "flares"};

/// Renders a whole scene, and returns its worst share.
double measureFlashes(const Settings& settings, const QString& scene, QSize size);

} // namespace gravwall::testing
