#include "tests/support/Rig.h"

#include "app/core/settings/Parameters.h"
#include "app/core/settings/SettingsFile.h"
#include "app/wall/scenery/SceneryMaker.h"

namespace gravwall::testing {
namespace {

EngineMaker makeEngine;

} // namespace

Settings settingsWith(const QStringList& assignments) {
    Settings settings;
    for (const QString& assignment : assignments) {
        const auto [key, value] = parseAssignment(assignment);
        settings.commandLine.insert(key, value);
    }
    return settings;
}

void Rig::useEngine(EngineMaker make) {
    makeEngine = std::move(make);
}

Rig::Rig(const Settings& settings, glm::ivec2 size, std::uint32_t particles, std::uint64_t memoryBytes)
    : input(frameInputFrom(settings)), m_engine(makeEngine(memoryBytes)), m_player(settings) {
    input.elapsed = 1.0 / 60;
    input.particleCount = particles;
    resize(size);
    SceneryOrder order = SceneryOrder::from(settings, {});
    order.worldSize = input.worldSize;
    input.scenery = SceneryMaker().make(order).required();
}

void Rig::resize(glm::ivec2 size) {
    input.worldSize = worldSizeOf(size);
    input.resolution = size;
}

void Rig::load(const std::vector<Particle>& particles) {
    input.particleCount = static_cast<std::uint32_t>(particles.size());
    m_engine->load(particles, input);
}

FrameReport Rig::run(int frames) {
    FrameReport report;
    for (int frame = 0; frame < frames; ++frame) {
        report = m_engine->frame(input);
    }
    return report;
}

void Rig::play(const Scene& scene, double untilSeconds, const std::function<void()>& each) {
    while (m_seconds + input.elapsed / 2 < untilSeconds) {
        m_player.play(scene, m_seconds, input);
        run();
        m_seconds += input.elapsed;
        if (each) {
            each();
        }
    }
}

std::vector<Particle> Rig::particles() const {
    return m_engine->particles();
}

QImage Rig::picture() const {
    return m_engine->picture().convertToFormat(QImage::Format_RGBA8888);
}

double brightness(const QImage& picture, const QRectF& area) {
    const QRect box = QTransform::fromScale(picture.width(), picture.height()).mapRect(area).toRect() & picture.rect();
    double sum = 0;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const uchar* row = picture.constScanLine(y);
        for (qsizetype x = box.left(); x <= box.right(); ++x) {
            sum += row[4 * x] + row[4 * x + 1] + row[4 * x + 2];
        }
    }
    return sum / (3.0 * box.width() * box.height());
}

} // namespace gravwall::testing
