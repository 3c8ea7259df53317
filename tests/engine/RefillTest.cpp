#include "app/wall/backend/Difference.h"
#include "app/wall/show/SceneFile.h"
#include "tests/engine/EngineTest.h"

#include <glm/vector_relational.hpp>

namespace gravwall::testing {
namespace {

class Refill : public EngineTest {};
INSTANTIATE_TEST_SUITE_P(Each, Refill, everyKind(), nameOfKind);

/// A hand pushes the field onto sticky walls, and after that the wall is left alone for long enough to refill.
const QStringList kPushing{"gravity.strength=-5", "gravity.falloff=1", "edges.top.mode=sticky", "touch.flare_seconds=0",
                           "idle.refill_seconds=2"};
constexpr double kVisitSeconds = 20;

Scene visits(int count, const char* kind = "touch") {
    QByteArray text;
    for (int visit = 0; visit < count; ++visit) {
        const double start = 1 + visit * kVisitSeconds;
        text +=
            QString("[[%1]]\npath = [[%2, 0.4, 0.4], [%3, 0.4, 0.4]]\n").arg(kind).arg(start).arg(start + 3).toUtf8();
    }
    return parseScene(text, {});
}

double shareOnWalls(const Rig& wall) {
    const std::vector<Particle> particles = wall.particles();
    const auto count = std::ranges::count_if(particles, [](const Particle& particle) {
        return glm::any(glm::equal(glm::abs(particle.position - 0.5F), glm::vec2(0.5F)));
    });
    return static_cast<double>(count) / static_cast<double>(particles.size());
}

TEST_P(Refill, leavesAThirdOnTheWallsAndLessWhereThatWouldSpoilTheWall) {
    const auto shareLeft = [](const QStringList& settings, glm::ivec2 size, const char* kind = "touch") {
        Rig wall(settingsWith(kPushing + kPlainDots + settings), size, 2000);
        wall.input.elapsed = 0.2;
        wall.play(visits(1, kind), 12);
        return shareOnWalls(wall);
    };
    EXPECT_NEAR(shareLeft({}, {32, 18}), 0.35, 0.04);
    EXPECT_NEAR(shareLeft({}, {18, 32}), 0.2, 0.04);
    EXPECT_GT(shareLeft({"idle.refill=false"}, {32, 18}), 0.99);
    EXPECT_GT(shareLeft({}, {32, 18}, "hand"), 0.99) << "a scene of bare hands has no refill";
}

TEST(LongRefill, aPictureGetsAllOfItsParticlesBack) {
    Rig wall(settingsWith(kPushing + QStringList{"picture.file=star"}), {32, 18}, 2000);
    wall.input.elapsed = 0.2;
    wall.play(visits(1), 12);
    EXPECT_LT(shareOnWalls(wall), 0.01);
}

TEST(LongRefill, aTapIsNearlyAsRichBeforeTheRefillAsInTheMorning) {
    const auto lightOfATap = [](bool played) {
        Rig wall(settingsWith({"look.nebula=0", "look.halo=0", "look.aurora=0"}), {96, 54}, 30000);
        wall.input.elapsed = 1.0 / 30;
        wall.run();
        std::vector<Particle> particles = wall.particles();
        for (Particle& particle : particles) {
            particle.position.x = played ? std::round(particle.position.x) : particle.position.x;
        }
        wall.load(particles);
        wall.play(parseScene("[[touch]]\npath = [[0, 0.5, 0.5], [0.1, 0.5, 0.5]]", {}), 0.7);
        return brightness(wall.picture(), {0.35, 0.25, 0.3, 0.5});
    };
    EXPECT_GT(lightOfATap(true), 0.8 * lightOfATap(false));
}

TEST(LongRefill, eachVisitIsFollowedByAnotherSkyThatIsAsBright) {
    constexpr int kVisits = 6;
    const QRectF middle(0.25, 0.25, 0.5, 0.5);
    const Scene scene = visits(kVisits);
    Rig wall(settingsWith(kPushing), {96, 54}, 30000);
    wall.input.elapsed = 0.25;
    wall.play(scene, 1);
    std::vector<QImage> skies{wall.picture()};
    for (int visit = 1; visit <= kVisits; ++visit) {
        wall.play(scene, visit * kVisitSeconds);
        const QImage sky = wall.picture();
        EXPECT_GT(brightness(sky, middle), 0.7 * brightness(skies[0], middle)) << visit;
        for (const QImage& earlier : skies) {
            const QRect inner(18, 9, 60, 36);
            EXPECT_GT(PictureDifference::between(sky.copy(inner), earlier.copy(inner), 6).mean, 12) << visit;
        }
        skies.push_back(sky);
    }
}

TEST_P(Refill, aNewSkyFadesInAndARestingOneShimmersByLightAlone) {
    Rig wall(settingsWith({"gravity.strength=0", "look.halo=0", "look.colour_by=speed"}), {96, 54}, 8000);
    wall.input.look.brightness = 4;
    wall.input.elapsed = 0.1;
    wall.run(3);
    const std::vector<Particle> resting = wall.particles();
    // The change over that many frames, and the greatest from one to the next.
    const auto watch = [&](int frames) {
        const QImage first = wall.picture();
        double step = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const QImage before = wall.picture();
            wall.run();
            step = std::max(step, PictureDifference::between(before, wall.picture(), 6).mean);
        }
        return std::pair(PictureDifference::between(first, wall.picture(), 6).mean, step);
    };
    const auto [shimmer, shimmerStep] = watch(40);
    EXPECT_GT(shimmer, 2);
    EXPECT_LT(shimmerStep, 0.6);
    EXPECT_TRUE(std::ranges::equal(resting, wall.particles(), {}, &Particle::position, &Particle::position));

    wall.input.hands = {{{0.5, 0.5}}};
    wall.run();
    wall.input.hands.clear();
    wall.input.refill = true;
    const auto [change, changeStep] = watch(40);
    EXPECT_GT(change, 3 * shimmer);
    EXPECT_LT(changeStep, change / 8);
}

} // namespace
} // namespace gravwall::testing
