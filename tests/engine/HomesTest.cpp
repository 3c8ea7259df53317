#include "tests/engine/EngineTest.h"
#include "tests/support/Scratch.h"

#include <QPainter>
#include <glm/geometric.hpp>

#include <numeric>

namespace gravwall::testing {
namespace {

class Homes : public EngineTest {};
INSTANTIATE_TEST_SUITE_P(Each, Homes, everyKind(), nameOfKind);

double shareWithin(const Rig& wall, glm::vec2 centre, float radius) {
    const std::vector<Particle> particles = wall.particles();
    const auto isWithin = [&](const Particle& one) {
        return glm::length((one.position - centre) * wall.input.worldSize) < radius;
    };
    return static_cast<double>(std::ranges::count_if(particles, isWithin)) / static_cast<double>(particles.size());
}

TEST_P(Homes, thePictureHasItsShareInItsPlaceAtAnyCount) {
    Rig wall(settingsWith(kPlainDots + QStringList{"picture.file=disc", "picture.x=0.25", "picture.y=0.4",
                                                   "picture.size=0.5", "picture.share=0.6"}),
             {64, 32}, 1);
    const double wallsOwn = 0.4 * 3.14159 * 0.25 * 0.25 / 2;
    for (const std::uint32_t count : {2000U, 77777U, 1500000U}) {
        wall.input.particleCount = count;
        wall.run();
        EXPECT_NEAR(shareWithin(wall, {0.25, 0.4}, 0.25), 0.6 + wallsOwn, 0.01) << count;
        EXPECT_NEAR(shareWithin(wall, {0.25, 0.4}, 0.125), (0.6 + wallsOwn) / 4, 0.01) << count;
    }
}

TEST_P(Homes, refillBringsEachBackAlsoFromBehindASolid) {
    Rig wall(settingsWith(kPlainDots +
                          QStringList{"picture.file=heart", "picture.x=0.3", "obstacle.file=ring", "obstacle.x=0.7"}),
             {64, 32}, 5000);
    wall.run();
    const std::vector<Particle> homes = wall.particles();
    const auto strays = [&] {
        const std::vector<Particle> now = wall.particles();
        return std::inner_product(now.begin(), now.end(), homes.begin(), 0, std::plus(),
                                  [](const Particle& one, const Particle& home) {
                                      return glm::distance(one.position, home.position) > 0.001 ? 1 : 0;
                                  });
    };
    wall.input.elapsed = 1.0 / 15;
    wall.input.hands = {{{0.7, 0.5}}};
    wall.run(60);
    EXPECT_GT(strays(), 4900);
    wall.input.hands.clear();
    wall.input.refill = true;
    wall.run(8 * 15);
    EXPECT_LT(strays(), 5);
}

TEST(HomesLook, byHomeAPictureHasItsOwnColours) {
    const Scratch scratch;
    const QList<QColor> colours{{230, 40, 30},  {40, 170, 60},   {30, 70, 220},
                                {240, 210, 50}, {130, 130, 130}, {250, 250, 250}};
    QImage stripes(600, 300, QImage::Format_RGB32);
    for (int i = 0; i < colours.size(); ++i) {
        QPainter(&stripes).fillRect(100 * i, 0, 100, 300, colours[i]);
    }
    stripes.save(scratch.path("stripes.png"));
    Rig wall(settingsWith({"picture.file=" + scratch.path("stripes.png"), "picture.size=2", "look.colour_by=home"}),
             {240, 120}, 100000);
    wall.run(30);
    for (int i = 0; i < colours.size(); ++i) {
        const QColor seen = wall.picture()
                                .copy(40 * i + 10, 20, 20, 80)
                                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                .pixelColor(0, 0);
        const auto unit = [](const QColor& colour) {
            return glm::normalize(glm::vec3(colour.red(), colour.green(), colour.blue()));
        };
        EXPECT_LT(glm::distance(unit(seen), unit(colours[i])), 0.12) << seen.name().toStdString();
        EXPECT_GT(seen.value(), colours[i].value() / 2) << seen.name().toStdString();
    }
}

TEST(HomesLook, linesOfTwoPixelsStayApart) {
    const Scratch scratch;
    QImage bars(1200, 600, QImage::Format_ARGB32);
    bars.fill(Qt::transparent);
    for (int x = 0; x < bars.width(); x += 100) {
        QPainter(&bars).fillRect(x, 0, x == 1100 ? 100 : 50, 600, Qt::black);
    }
    bars.save(scratch.path("bars.png"));
    // As many particles to a pixel as a million in 1080p.
    Rig wall(settingsWith({"picture.file=" + scratch.path("bars.png"), "picture.size=0.3"}), {320, 160}, 25000);
    wall.run(30);
    const auto column = [&](int x) { return brightness(wall.picture(), {x / 320.0, 0.45, 2 / 320.0, 0.1}); };
    for (int x = 136; x < 180; x += 4) {
        EXPECT_GT(column(x), 2 * column(x + 2)) << x;
    }
}

} // namespace
} // namespace gravwall::testing
