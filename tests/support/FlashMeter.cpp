#include "tests/support/FlashMeter.h"

#include "app/wall/show/SceneFile.h"
#include "tests/support/Rig.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace gravwall::testing {
namespace {

/// A 65-inch screen is 0.809 m high. From 0.6 m, a square of 0.024 steradians (10 degrees across) is 0.093 m wide.
constexpr double kFieldInShortSides = 0.093 / 0.809;

const std::array<float, 256>& linearLight() {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (std::size_t i = 0; i < values.size(); ++i) {
            const float encoded = static_cast<float>(i) / 255;
            values.at(i) = encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
        }
        return values;
    }();
    return table;
}

/// In the CIE 1976 UCS diagram. Black has none of its own, and gets that of grey.
glm::vec2 chromaticityOf(glm::vec3 light) {
    const glm::mat3 xyzFromLight{0.4124F, 0.2126F, 0.0193F, 0.3576F, 0.7152F, 0.1192F, 0.1805F, 0.0722F, 0.9505F};
    const glm::vec3 xyz = xyzFromLight * (light == glm::vec3(0) ? glm::vec3(1) : light);
    return glm::vec2(4 * xyz.x, 9 * xyz.y) / (xyz.x + 15 * xyz.y + 3 * xyz.z);
}

} // namespace

inline bool FlashMeter::Signal::follow(State now, float threshold) {
    low = now.value.x < low.value.x ? now : low;
    high = now.value.x > high.value.x ? now : high;
    const auto changedFrom = [&](State before) {
        const glm::vec2 change = now.value - before.value;
        return (now.counts || before.counts) && glm::dot(change, change) >= threshold * threshold;
    };
    const bool rose = direction <= 0 && changedFrom(low);
    if (!rose && !(direction >= 0 && changedFrom(high))) {
        return false;
    }
    *this = {now, now, rose ? 1 : -1};
    return true;
}

void FlashMeter::add(const QImage& frame) {
    ++m_frame;
    const std::size_t pixels = static_cast<std::size_t>(frame.width()) * frame.height();
    m_colours.resize(pixels);
    m_signals.resize(pixels);
    m_changes.resize(pixels);
    m_flashingUntil.resize(pixels);
    std::atomic<bool> spreads = false;
    m_workers.forEach(frame.height(), [&](int y, int /*worker*/) {
        if (followRow(frame, y)) {
            spreads = true;
        }
    });
    if (spreads) {
        measureArea(frame.size());
    }
}

bool FlashMeter::followRow(const QImage& frame, int y) {
    constexpr std::array kThresholds{0.1F, 0.2F};
    const std::array<float, 256>& linear = linearLight();
    const uchar* bytes = frame.constScanLine(y);
    const std::size_t width = frame.width();
    bool spreads = false;
    for (std::size_t i = y * width; i < (y + 1) * width; ++i, bytes += 4) {
        const std::uint32_t colour = qRgb(bytes[0], bytes[1], bytes[2]);
        if (std::exchange(m_colours[i], colour) == colour) {
            continue;
        }
        const glm::vec3 light(linear[bytes[0]], linear[bytes[1]], linear[bytes[2]]);
        const float luminance = glm::dot(light, glm::vec3(0.2126F, 0.7152F, 0.0722F));
        const bool saturatedRed = light.r > 0 && light.r >= 0.8F * (light.r + light.g + light.b);
        const std::array<State, 2> now{{{{luminance, 0}, luminance < 0.8F}, {chromaticityOf(light), saturatedRed}}};
        for (std::size_t kind = 0; kind < now.size(); ++kind) {
            if (m_frame == 1) {
                m_signals[i][kind] = {now[kind], now[kind]};
            } else if (m_signals[i][kind].follow(now[kind], kThresholds[kind])) {
                Changes& changes = m_changes[i][kind];
                std::shift_left(changes.begin(), changes.end(), 1);
                changes.back() = m_frame;
                const int until = changes.front() > 0 ? changes.front() + m_framesPerSecond : 0;
                spreads = spreads || (until > m_frame && m_flashingUntil[i] <= m_frame);
                m_flashingUntil[i] = std::max(m_flashingUntil[i], until);
            }
        }
    }
    return spreads;
}

void FlashMeter::measureArea(QSize size) {
    const auto side = static_cast<std::size_t>(std::lround(kFieldInShortSides * std::min(size.width(), size.height())));
    const std::size_t width = size.width();
    std::vector<int> columns(width);
    const auto addRow = [&, frame = m_frame](std::size_t y, int sign) {
        const int* until = &m_flashingUntil[y * width];
        for (std::size_t x = 0; x < width; ++x) {
            columns[x] += until[x] > frame ? sign : 0;
        }
    };
    int most = 0;
    for (std::size_t y = 0; y < static_cast<std::size_t>(size.height()); ++y) {
        addRow(y, 1);
        if (y >= side) {
            addRow(y - side, -1);
        }
        int inField = 0;
        for (std::size_t x = 0; x < width; ++x) {
            inField += columns[x] - (x >= side ? columns[x - side] : 0);
            most = std::max(most, inField);
        }
    }
    m_worstShare = std::max(m_worstShare, most / static_cast<double>(side * side));
}

double measureFlashes(const Settings& settings, const QString& scene, QSize size) {
    const Scene script = readScene(GRAVWALL_SOURCE_DIR "/scenes/" + scene + ".toml");
    Rig rig(settings, {size.width(), size.height()}, size.width() * size.height());
    FlashMeter meter(60);
    rig.play(script, script.duration() + 1, [&] { meter.add(rig.picture()); });
    return meter.worstShare();
}

} // namespace gravwall::testing
