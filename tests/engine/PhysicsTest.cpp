#include "app/core/settings/Parameters.h"
#include "tests/engine/EngineTest.h"
#include "tests/support/Reference.h"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <cstring>
#include <random>

namespace gravwall::testing {
namespace {

class Motion : public EngineTest {
protected:
    static Rig rig(const QStringList& settings = {}, glm::ivec2 size = {32, 18}, std::uint32_t count = 1000) {
        Settings all = settingsWith(QStringList{"gravity.variety=0", "look.trails=0", "look.glow=0", "look.smooth=0",
                                                "look.aurora=0", "look.halo=0", "look.flash_guard=false"} +
                                    settings);
        return {all, size, count};
    }

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_random); }
    template <typename T> T oneOf(std::initializer_list<T> values) {
        return *(values.begin() + m_random() % values.size());
    }

    void shuffleEdges(Physics& physics) {
        for (Edge& edge : physics.edges) {
            edge = {static_cast<EdgeMode>(m_random() % 5), between(0, 1), oneOf({0.0, between(0, 2)})};
        }
    }

private:
    std::mt19937 m_random{2026};
};
INSTANTIATE_TEST_SUITE_P(Each, Motion, everyKind(), nameOfKind);

bool isOnScreen(const Particle& particle) {
    return particle.position == glm::clamp(particle.position, 0.0F, 1.0F);
}

TEST_P(Motion, followsTheReferenceOverRandomEdgesConstantsAndHands) {
    Rig wall = rig();
    int compared = 0;
    for (int trial = 0; trial < 150; ++trial) {
        SCOPED_TRACE(trial);
        wall.resize(oneOf<glm::ivec2>({{32, 18}, {18, 32}, {20, 20}, {60, 10}}));
        Physics& physics = wall.input.physics;
        physics = {oneOf({0.12, between(-1, 1)}), oneOf({2.0, between(0, 3)}),   between(0.03, 0.3), 0,
                   oneOf({0.0, between(-1, 1)}),  oneOf({0.0, between(0, 0.2)}), between(0, 3),      between(0.5, 10)};
        shuffleEdges(physics);
        // The reference starts a particle again at rest, as it is only without suns.
        const bool restarts = physics.swallow > 0 || physics.hasEdge(EdgeMode::Respawn);
        physics.suns.resize(restarts || trial % 4 > 0 ? 0 : oneOf<std::size_t>({1, kMaxSuns}));
        for (Sun& sun : physics.suns) {
            sun = {{between(0, 1), between(0, 1)}, between(0.001, 2)};
        }
        wall.input.elapsed = oneOf({1.0 / 144, 1.0 / 60, 1.0 / 30});
        Reference reference{physics, wall.input.worldSize, {}};
        wall.input.hands.resize(oneOf({0, 1, 3, 10, 11, 24, 25, 64}));
        for (Hand& hand : wall.input.hands) {
            hand.position = {between(0, 1), between(0, 1)};
            reference.hands.push_back(glm::dvec2(hand.position) * reference.world);
        }
        std::vector<Particle> before(100);
        for (Particle& particle : before) {
            particle = {{between(-1.2, 2.2), between(-1.2, 2.2)}, {between(-5, 5), between(-5, 5)}};
            particle.position = oneOf({particle.position, glm::fract(particle.position)});
        }
        wall.load(before);
        wall.run();
        const std::vector<Particle> after = wall.particles();
        for (std::size_t i = 0; i < before.size(); ++i) {
            Reference::Body body{glm::dvec2(before[i].position) * reference.world, before[i].velocity};
            reference.frame(body, wall.input.elapsed);
            if (body.closestCall < 1e-4 || (body.respawned && wall.input.elapsed > 0.02)) {
                continue;
            }
            ++compared;
            if (body.respawned) {
                // A particle may land where a hand swallows it.
                ASSERT_TRUE(isOnScreen(after[i]) || after[i].position == before[i].position) << i;
                ASSERT_EQ(after[i].velocity, glm::vec2(0)) << i;
            } else {
                ASSERT_LT(glm::distance(glm::dvec2(after[i].position) * reference.world, body.position), 3e-5) << i;
                ASSERT_LT(glm::distance(glm::dvec2(after[i].velocity), body.velocity), 1e-3) << i;
            }
        }
    }
    EXPECT_GT(compared, 12000);
}

TEST_P(Motion, givesEveryWorkedCollisionAtEveryEdge) {
    struct Case {
        glm::vec2 before;
        double restitution, friction;
        glm::vec2 after;
    };
    Rig wall = rig({"motion.drag=0", "motion.max_speed=50"}, {20, 20});
    for (const Case& each :
         {Case{{3, 2}, 0, 0, {3, 0}}, Case{{3, 2}, 0.1, 0, {3, -0.2}}, Case{{3, 2}, 0.5, 0.5, {1.5, -1}},
          Case{{3, 2}, 1, 1, {0, -2}}, Case{{-7, 1}, 1, 1, {-5, -1}}, Case{{0, 2}, 0.5, 1, {0, -1}},
          Case{{3, -2}, 0.5, 0.5, {3, -2}}}) {
        for (const Side side : {Left, Right, Top, Bottom}) {
            // The cases are given for the bottom edge.
            const auto turned = [&](glm::vec2 v) {
                v.y *= side == Left || side == Top ? -1 : 1;
                return side == Left || side == Right ? glm::vec2(v.y, v.x) : v;
            };
            wall.input.physics.edges = {};
            wall.input.physics.edges.at(side) = {EdgeMode::Bounce, each.restitution, each.friction};
            wall.load({{0.5F + turned({0, 0.6}), turned(each.before)}});
            wall.run();
            const Particle particle = wall.particles()[0];
            EXPECT_LT(glm::distance(particle.velocity, turned(each.after)), 1e-5) << side << " " << each.restitution;
            EXPECT_EQ(glm::dot(particle.position - 0.5F, turned({0, 1})), 0.5F);
        }
    }
}

TEST_P(Motion, softeningNeverFallsBelowWhatAStepCanFollow) {
    Rig wall = rig({"gravity.strength=3.6", "gravity.softening=0.005", "motion.drag=0"}, {20, 20});
    wall.input.hands = {{{0.6, 0.5}}};
    wall.load({{{0.5, 0.5}, {}}});
    wall.run();
    EXPECT_NEAR(wall.particles()[0].velocity.x, 3.6 * 0.1 / std::pow(0.02, 1.5) / 60, 1e-4); // Softening 0.1.
}

TEST_P(Motion, aCircularOrbitStaysCircularForAMinute) {
    Rig wall = rig({"motion.drag=0"}, {20, 20});
    wall.input.hands = {{{0.5, 0.5}}};
    const double speed = std::sqrt(0.12 * 0.09 / std::pow(0.09 + 0.0025, 1.5));
    wall.load({{{0.8, 0.5}, {0, speed}}});
    float leftmost = 1;
    for (int second = 0; second < 120; ++second) {
        wall.run(30);
        const glm::vec2 position = wall.particles()[0].position;
        ASSERT_NEAR(glm::distance(position, glm::vec2(0.5)), 0.3, 0.006);
        leftmost = std::min(leftmost, position.x);
    }
    EXPECT_LT(leftmost, 0.21);
}

TEST_P(Motion, isTheSameAt30And60And144Hertz) {
    std::vector<glm::vec2> ends;
    for (const int hertz : {60, 30, 144}) {
        Rig wall = rig();
        wall.input.elapsed = 1.0 / hertz;
        wall.input.hands = {{{0.5, 0.5}}};
        wall.load({{{0.7, 0.5}, {0, 0.5}}});
        wall.run(2 * hertz);
        ends.push_back(wall.particles()[0].position);
    }
    EXPECT_GT(glm::distance(ends[0], {0.7, 0.5}), 0.1);
    EXPECT_LT(glm::distance(ends[0], ends[1]), 5e-5) << "a stain rounds the velocity once in a frame";
    EXPECT_LT(glm::distance(ends[0], ends[2]), 0.015);
}

TEST_P(Motion, aRestingFieldStaysBitForBitThroughAnyEdgesAndAResize) {
    Rig wall = rig({"gravity.variety=0.1"}, {32, 18}, 20000);
    wall.run();
    const std::vector<Particle> before = wall.particles();
    for (int trial = 0; trial < 20; ++trial) {
        shuffleEdges(wall.input.physics);
        wall.input.physics.falloff = oneOf({2.0, 0.5});
        wall.resize({10 + trial, 40 - trial});
        wall.run(3);
    }
    EXPECT_EQ(std::memcmp(before.data(), wall.particles().data(), before.size() * sizeof(Particle)),
              0); // NOLINT(bugprone-suspicious-memory-comparison)
}

TEST_P(Motion, varietySpreadsThePullEvenlyAndIsFixedForEachParticle) {
    Rig wall = rig({"gravity.variety=0.1", "motion.drag=0"}, {20, 20});
    wall.input.hands = {{{0.7, 0.5}}};
    const auto factors = [&] {
        wall.load(std::vector<Particle>(10000, {{0.3, 0.5}, {}}));
        wall.run();
        std::vector<double> all;
        for (const Particle& particle : wall.particles()) {
            all.push_back(particle.velocity.x / (0.12 * 0.4 / std::pow(0.1625, 1.5) / 60));
        }
        return all;
    };
    std::vector<double> first = factors();
    EXPECT_EQ(first, factors());
    std::sort(first.begin(), first.end());
    for (const int place : {0, 2500, 5000, 7500, 9999}) {
        EXPECT_NEAR(first[place], 0.9 + 0.2 * place / 10000, 0.004);
    }
}

TEST_P(Motion, aPositiveSwirlTurnsTheFieldClockwiseAsItIsSeen) {
    Rig wall = rig({"gravity.swirl=0.5"}, {20, 20});
    wall.input.hands = {{{0.5, 0.5}}};
    wall.load({{{0.5, 0.2}, {}}});
    wall.run();
    const glm::vec2 velocity = wall.particles()[0].velocity;
    EXPECT_GT(velocity.x, 0) << "above the hand, clockwise is to the right";
    EXPECT_NEAR(velocity.x / velocity.y, 0.5, 1e-4);
}

TEST_P(Motion, swirlAndSwallowKeepAFieldFromCollapsing) {
    for (const auto& [swirl, swallow, share] : std::vector<std::array<double, 3>>{
             {0, 0, 0}, {0.05, 0, 0.64}, {0.15, 0, 0.92}, {0, 0.03, 0.83}, {0.15, 0.03, 0.83}}) {
        Rig wall = rig();
        wall.input.physics.variety = frameInputFrom({}).physics.variety;
        wall.input.physics.swirl = swirl;
        wall.input.physics.swallow = swallow;
        wall.input.hands = {{{0.5, 0.5}}};
        wall.input.elapsed = 0.25;
        wall.run(80);
        const auto outside = std::ranges::count_if(wall.particles(), [&](const Particle& particle) {
            return glm::length((particle.position - 0.5F) * wall.input.worldSize) > 0.2;
        });
        EXPECT_NEAR(static_cast<double>(outside) / 1000, share, 0.05) << swirl << " " << swallow;
    }
}

TEST_P(Motion, aSwallowedParticleStartsAgainAtHomeAndOneWhoseHomeIsInReachLiesStill) {
    Rig wall = rig({"gravity.swallow=0.2"}, {20, 20});
    wall.run();
    const std::vector<Particle> homes = wall.particles();
    wall.input.hands = {{{0.5, 0.5}}};
    std::vector<int> returns(homes.size());
    for (int frame = 0; frame < 150; ++frame) {
        wall.run();
        const std::vector<Particle> now = wall.particles();
        for (std::size_t i = 0; i < homes.size(); ++i) {
            returns[i] += static_cast<int>(now[i].position == homes[i].position && now[i].velocity == glm::vec2(0));
        }
    }
    for (std::size_t i = 0; i < homes.size(); ++i) {
        const float distance = glm::distance(homes[i].position, glm::vec2(0.5));
        EXPECT_GE(returns[i], distance < 0.2 ? 150 : 1) << distance;
        EXPECT_LE(returns[i], distance > 0.3 ? 10 : 150) << distance;
    }
}

TEST_P(Motion, respawnedParticlesLandAllOverTheScreenAndElsewhereEachTime) {
    Rig wall = rig({"edges.left.mode=respawn"});
    std::vector<glm::vec2> firsts;
    for (int time = 0; time < 2; ++time) {
        wall.load(std::vector<Particle>(4000, {{0, 1}, {-1, 1}}));
        wall.run();
        std::array<int, 4> quarters{};
        for (const Particle& particle : wall.particles()) {
            ++quarters.at(static_cast<int>(2 * particle.position.x) + 2 * static_cast<int>(2 * particle.position.y));
        }
        EXPECT_THAT(quarters, ::testing::Each(::testing::Gt(880)));
        firsts.push_back(wall.particles()[0].position);
    }
    EXPECT_NE(firsts[0], firsts[1]);
}

TEST_P(Motion, noSettingInRangeAndNoHandGivesNanOrLosesAParticle) {
    Rig wall = rig();
    wall.run();
    for (int trial = 0; trial < 200; ++trial) {
        Physics& physics = wall.input.physics;
        physics = {oneOf({-5.0, 0.0, 1e-30, 5.0}), oneOf({0.0, 2.0, 3.0}), oneOf({0.005, 0.5}), oneOf({0.0, 0.5}),
                   oneOf({-1.0, 0.0, 1.0}),        oneOf({0.0, 0.5}),      oneOf({0.0, 10.0}),  oneOf({0.1, 50.0})};
        shuffleEdges(physics);
        wall.input.elapsed = oneOf({0.0, 1e-9, 1.0 / 60, 1.0});
        wall.input.refill = wall.input.elapsed < 1 && trial % 7 == 0;
        const Hand hand{oneOf({wall.particles()[0].position, glm::vec2(0), glm::vec2(1), glm::vec2(1e6, -1e6)})};
        wall.input.hands.assign(oneOf({1, 64, 80}), hand);
        wall.run(2);
        for (const Particle& particle : wall.particles()) {
            ASSERT_TRUE(particle.position == glm::clamp(particle.position, -1.0F, 2.0F)) << trial;
            ASSERT_LE(glm::length(particle.velocity), physics.maxSpeed * 1.0001) << trial;
        }
    }
}

} // namespace
} // namespace gravwall::testing
