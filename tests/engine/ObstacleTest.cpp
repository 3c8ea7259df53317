#include "app/wall/scenery/SolidCover.h"
#include "tests/engine/EngineTest.h"

#include <glm/geometric.hpp>

#include <numbers>
#include <random>

namespace gravwall::testing {
namespace {

constexpr glm::vec2 kObstacleWorld{1.5, 1};

/// Whatever lies below 0 in a signed distance.
std::shared_ptr<const Solid> solidWhere(const std::function<float(glm::vec2)>& distance) {
    Raster<std::uint8_t> cover(Solid::nodesFor(kObstacleWorld));
    const glm::vec2 spacing = kObstacleWorld / glm::vec2(cover.size - 1);
    forEachCell(cover.size, [&](glm::ivec2 node) {
        cover[node] = std::lround(255 * std::clamp(0.5F - distance(glm::vec2(node) * spacing) / spacing.y, 0.0F, 1.0F));
    });
    return std::make_shared<Solid>(cover, kObstacleWorld);
}

std::shared_ptr<const Solid> solidDrawn(const QStringList& drawing) {
    SceneryOrder order;
    order.worldSize = kObstacleWorld;
    order.drawing = drawing;
    return std::make_shared<Solid>(solidCover(order, {}), kObstacleWorld);
}

glm::vec2 placeOf(const Particle& particle) {
    return particle.position * kObstacleWorld;
}

class Obstacle : public EngineTest {
protected:
    /// Nothing acts but the solid and the edges.
    static Rig rig(std::shared_ptr<const Solid> solid, Edge law) {
        Rig wall(settingsWith(kPlainDots + QStringList{"look.flash_guard=false"}), {48, 32}, 1000);
        wall.input.physics = {.solid = law};
        wall.input.scenery.solid = std::move(solid);
        return wall;
    }

    float between(float low, float high) { return std::uniform_real_distribution(low, high)(m_random); }
    glm::vec2 direction() {
        const float angle = between(0, 2 * std::numbers::pi_v<float>);
        return {std::cos(angle), std::sin(angle)};
    }
    Edge anyLaw() {
        return {between(0, 1) < 0.5 ? EdgeMode::Sticky : EdgeMode::Bounce, std::min(between(0, 1.5), 1.0F),
                std::max(between(-2, 2), 0.0F)};
    }

    /// Lines and blots that cross one another and the edges, with bites out of them.
    std::shared_ptr<const Solid> anyShape() {
        QStringList drawing;
        for (int i = 0; i < 9; ++i) {
            Stroke stroke{.erases = i % 3 == 2, .width = std::max(between(-0.1, 0.2), 0.01F)};
            for (int point = 0; point <= i % 4; ++point) {
                stroke.points.append({between(-0.1, 1.1), between(-0.1, 1.1)});
            }
            drawing += stroke.entries();
        }
        return solidDrawn(drawing);
    }

    std::vector<Particle> anywhere(float fastest) {
        std::vector<Particle> particles(3000);
        for (Particle& particle : particles) {
            particle = {{between(0, 1), between(0, 1)}, direction() * between(0, fastest)};
        }
        return particles;
    }

private:
    std::mt19937 m_random{13};
};
INSTANTIATE_TEST_SUITE_P(Each, Obstacle, everyKind(), nameOfKind);

TEST_P(Obstacle, aSlantedPlaneGivesTheWorkedCases) {
    struct Worked {
        glm::vec2 before;
        double restitution, friction;
        glm::vec2 after;
    };
    const glm::vec2 normal(-0.6, -0.8);
    const auto distance = [&](glm::vec2 place) { return glm::dot(place - kObstacleWorld / 2.0F, normal); };
    const auto plane = solidWhere(distance);
    for (const Worked& worked : std::vector<Worked>{{{0.6, 0.8}, 0.5, 1, {-0.3, -0.4}},
                                                    {{1, 0}, 1, 0, {0.28, -0.96}},
                                                    {{1, 0}, 0, 0, {0.64, -0.48}},
                                                    {{1, 0}, 0.5, 0.5, {0.1, -0.45}},
                                                    {{-1, 0}, 0.5, 0.5, {-1, 0}}}) {
        Rig wall = rig(plane, {EdgeMode::Bounce, worked.restitution, worked.friction});
        std::vector<Particle> particles(200);
        for (Particle& particle : particles) {
            const glm::vec2 place = kObstacleWorld / 2.0F + 0.004F * normal + between(-0.3, 0.3) * glm::vec2(0.8, -0.6);
            particle = {place / kObstacleWorld, worked.before};
        }
        wall.load(particles);
        wall.run();
        for (const Particle& particle : wall.particles()) {
            ASSERT_LT(glm::distance(particle.velocity, worked.after), 0.015) << worked.after.x;
            ASSERT_GT(distance(placeOf(particle)), 0);
            ASSERT_TRUE(worked.before == worked.after || distance(placeOf(particle)) < 0.001)
                << "it is put on the surface";
        }
    }
}

TEST_P(Obstacle, aDiscMirrorsWhatHitsItFromOutsideOrInside) {
    constexpr float kRadius = 0.3F;
    const glm::vec2 centre = kObstacleWorld / 2.0F;
    for (const float side : {1.0F, -1.0F}) {
        Rig wall = rig(solidWhere([&](glm::vec2 place) { return side * (glm::distance(place, centre) - kRadius); }),
                       {EdgeMode::Bounce, 1, 0});
        std::vector<Particle> before;
        std::vector<glm::vec2> wanted;
        while (before.size() < 300) {
            const glm::vec2 normal = direction();
            const glm::vec2 heading = direction();
            if (glm::dot(heading, normal) < -0.4F) {
                // The particle would be far inside by the end of the step, and its first contact is what counts.
                before.push_back(
                    {(centre + side * kRadius * normal - 0.1F * heading) / kObstacleWorld, 8.0F * heading});
                wanted.push_back(8.0F * glm::reflect(heading, normal));
            }
        }
        wall.load(before);
        wall.run();
        const std::vector<Particle> after = wall.particles();
        for (std::size_t i = 0; i < after.size(); ++i) {
            ASSERT_LT(glm::distance(after[i].velocity, wanted[i]), 8 * 0.045) << side << " " << i;
        }
    }
}

TEST_P(Obstacle, aStickyDiscGathersAllAtThePointNearestToAHandInIt) {
    const glm::vec2 centre = kObstacleWorld / 2.0F;
    Rig wall =
        rig(solidWhere([&](glm::vec2 place) { return glm::distance(place, centre) - 0.2F; }), {EdgeMode::Sticky});
    wall.input.physics.strength = 0.3;
    wall.input.physics.drag = 3;
    wall.input.elapsed = 1.0 / 15;
    wall.input.hands = {{(centre + 0.12F * glm::vec2(0.6, 0.8)) / kObstacleWorld}};
    wall.load(anywhere(0));
    wall.run(120);
    const auto isThere = [&](const Particle& particle) {
        return glm::distance(placeOf(particle), centre + 0.2F * glm::vec2(0.6, 0.8)) < 0.003;
    };
    EXPECT_GT(std::ranges::count_if(wall.particles(), isThere), 2970);
}

TEST_P(Obstacle, nonePassesThroughTheThinnestStrokeAtAnySpeedOrFrameRate) {
    for (int trial = 0; trial < 6; ++trial) {
        // A closed fence with sharp corners.
        QPolygonF fence;
        for (int corner = 0; corner < 9; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / 9;
            fence.append(QPointF(0.5, 0.5) + between(0.1, 0.45) * QPointF(std::cos(angle), std::sin(angle)));
        }
        fence.append(fence.front());
        Rig wall = rig(solidDrawn(Stroke{.width = 0.01, .points = fence}.entries()), anyLaw());
        wall.input.physics.strength = between(-1, 1);
        wall.input.physics.edges.fill({trial % 2 == 0 ? EdgeMode::Wrap : EdgeMode::Bounce, 1, 0});
        wall.input.elapsed = std::array{1.0 / 240, 1.0 / 60, 1.0 / 15}[trial % 3];
        wall.input.hands = {{{between(0, 1), between(0, 1)}}, {{fence[0].x(), fence[0].y()}}};
        std::vector<Particle> before = anywhere(50);
        std::erase_if(before,
                      [&](const Particle& one) { return wall.input.scenery.solid->distanceAt(one.position) < 0.001; });
        wall.load(before);
        const auto isFenced = [&](const Particle& one) {
            return fence.containsPoint({one.position.x, one.position.y}, Qt::OddEvenFill);
        };
        for (int frame = 0; frame < 15; ++frame) {
            wall.run();
            const std::vector<Particle> after = wall.particles();
            for (std::size_t i = 0; i < after.size(); ++i) {
                ASSERT_EQ(isFenced(after[i]), isFenced(before[i]))
                    << "trial " << trial << ", frame " << frame << ", " << i;
            }
        }
    }
}

TEST_P(Obstacle, noneIsLeftInsideWhenASolidAppearsOrMovesOrAfterAWrapOrARespawn) {
    Rig wall = rig(nullptr, {});
    wall.input.physics.strength = 0.5;
    wall.input.physics.swallow = 0.02;
    wall.load(anywhere(20));
    for (int trial = 0; trial < 6; ++trial) {
        wall.input.scenery.solid = anyShape();
        wall.input.physics.solid = trial % 3 == 2 ? Edge{EdgeMode::Respawn} : anyLaw();
        wall.input.physics.edges.fill(
            {std::array{EdgeMode::Wrap, EdgeMode::Respawn, EdgeMode::Sticky, EdgeMode::Bounce}[trial % 4], 1, 0});
        wall.input.hands = {{{between(0, 1), between(0, 1)}}};
        wall.input.refill = trial == 4;
        for (int frame = 0; frame < 8; ++frame) {
            wall.run();
            for (const Particle& particle : wall.particles()) {
                ASSERT_GT(wall.input.scenery.solid->distanceAt(particle.position), -1e-5)
                    << "trial " << trial << ", frame " << frame;
            }
        }
    }
}

TEST_P(Obstacle, noneGainsEnergy) {
    for (int trial = 0; trial < 4; ++trial) {
        Rig wall = rig(anyShape(), trial == 0 ? Edge{EdgeMode::Bounce, 1, 0} : anyLaw());
        wall.input.physics.edges.fill({EdgeMode::Bounce, 1, 0});
        std::vector<Particle> before = anywhere(12);
        wall.load(before);
        int turned = 0;
        for (int frame = 0; frame < 12; ++frame) {
            wall.run();
            const std::vector<Particle> after = wall.particles();
            for (std::size_t i = 0; i < after.size(); ++i) {
                ASSERT_LE(glm::length(after[i].velocity), 1.00001F * glm::length(before[i].velocity) + 1e-6F);
                turned += glm::abs(after[i].velocity) != glm::abs(before[i].velocity) ? 1 : 0;
            }
            before = after;
        }
        EXPECT_GT(turned, 1000);
    }
}

TEST_P(Obstacle, oneThatRespawnsStartsAnywhereElseAtRest) {
    Rig wall = rig(solidWhere([](glm::vec2 place) { return 1 - place.x; }), {EdgeMode::Respawn});
    wall.load(std::vector<Particle>(500, {{0.66, 0.5}, {2, 0}}));
    wall.run();
    int elsewhere = 0;
    for (const Particle& particle : wall.particles()) {
        ASSERT_EQ(particle.velocity, glm::vec2(0));
        elsewhere += particle.position.x < 0.6 ? 1 : 0;
    }
    EXPECT_GT(elsewhere, 250);
}

TEST(ObstacleLook, whatLiesOnASolidGlowsBesideItAndItsFillCanBeTurnedOff) {
    const auto pictureWith = [](const QStringList& settings) {
        Rig wall(settingsWith(settings + QStringList{"obstacle.file=disc", "look.glow=0", "look.halo=0",
                                                     "motion.drag=5", "gravity.strength=1"}),
                 {240, 160}, 20000);
        wall.input.hands = {{{0.5, 0.5}}};
        wall.input.elapsed = 1.0 / 15;
        wall.run(45);
        return wall.picture();
    };
    const QRectF beside(0.48, 0.16, 0.04, 0.02);
    const QRectF within(0.48, 0.23, 0.04, 0.02);
    const QImage glowing = pictureWith({"obstacle.fill=0"});
    const QImage filled = pictureWith({"obstacle.fill=1"});
    EXPECT_GT(brightness(glowing, beside), brightness(pictureWith({"obstacle.fill=0", "look.aurora=0"}), beside) + 5);
    EXPECT_LT(brightness(glowing, within), 1);
    EXPECT_GT(brightness(filled, within), 10);
}

} // namespace
} // namespace gravwall::testing
