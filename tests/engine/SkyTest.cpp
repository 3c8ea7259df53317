#include "tests/engine/EngineTest.h"

#include <cmath>

namespace gravwall::testing {
namespace {

class Sky : public EngineTest {};
INSTANTIATE_TEST_SUITE_P(Each, Sky, everyKind(), nameOfKind);

/// How much the brightness differs from one twentieth of the width to another, as a share of its mean.
double contrastFromAfar(const QImage& picture) {
    double squares = 0;
    const double mean = brightness(picture);
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 20; ++column) {
            squares += std::pow(brightness(picture, {column / 20.0, row / 10.0, 0.05, 0.1}) / mean - 1, 2);
        }
    }
    return std::sqrt(squares / 200);
}

TEST_P(Sky, theRestingFieldHasLargeFormsThatAreLightAlone) {
    Rig nebula(settingsWith(), {320, 180}, 100000);
    Rig even(settingsWith({"look.nebula=0"}), {320, 180}, 100000);
    nebula.run(3);
    even.run(3);
    EXPECT_GT(contrastFromAfar(nebula.picture()), 0.35);
    EXPECT_LT(contrastFromAfar(even.picture()), 0.08);
    EXPECT_TRUE(std::ranges::equal(nebula.particles(), even.particles(), {}, &Particle::position, &Particle::position));
}

TEST_P(Sky, followsEveryChangeOfItsStrengthSeedShapeAndCount) {
    const Settings settings = settingsWith({"look.trails=0", "look.aurora=0", "look.flash_guard=false"});
    Rig wall(settings, {96, 54}, 20000);
    wall.run();
    const std::vector<std::function<void()>> changes{[&] { wall.input.look.nebula = 0.4F; },
                                                     [&] { wall.input.seed += 1; },
                                                     [&] {
                                                         wall.resize({54, 96});
                                                     },
                                                     [&] { wall.input.particleCount = 30000; }};
    int frames = 1;
    for (const auto& change : changes) {
        change();
        wall.run(2);
        Rig fresh(settings, {1, 1}, 1);
        fresh.input = wall.input;
        fresh.run(frames += 2); // To the same moment of the shimmer.
        EXPECT_TRUE(wall.picture() == fresh.picture()) << "change " << &change - changes.data();
    }
}

TEST_P(Sky, byHomeAParticleKeepsItsColourWhereverItGoesAndHoweverFast) {
    Rig wall(settingsWith(kPlainDots + QStringList{"look.colour_by=home", "look.flash_guard=false"}), {200, 100}, 1);
    std::vector<Particle> particles(10);
    for (int row = 0; row < 10; ++row) {
        particles[row] = {{0.1 + 0.02 * row, 0.055 + 0.1 * row}, {2, 0}};
    }
    wall.load(particles);
    const auto hues = [&] {
        const QImage picture = wall.picture();
        std::vector<int> all;
        for (const Particle& particle : wall.particles()) {
            const glm::ivec2 pixel(particle.position * glm::vec2(200, 100));
            all.push_back(picture.pixelColor(pixel.x, pixel.y).hue());
        }
        return all;
    };
    wall.run();
    const std::vector<int> before = hues();
    EXPECT_GT(std::ranges::max(before) - std::ranges::min(before), 90);
    wall.input.physics.drag = 5;
    wall.run(90);
    const std::vector<int> after = hues();
    for (std::size_t i = 0; i < before.size(); ++i) {
        EXPECT_NEAR(after[i], before[i], 4) << i;
    }
    EXPECT_GT(wall.particles()[0].position.x, 0.25);
}

} // namespace
} // namespace gravwall::testing
