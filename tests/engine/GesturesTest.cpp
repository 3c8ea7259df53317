#include "tests/engine/EngineTest.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numeric>
#include <random>

namespace gravwall::testing {
namespace {

const QStringList kNoGestures{"touch.flare_seconds=0", "touch.slap_strength=0", "touch.flick_strength=0"};
const glm::vec2 kMiddle(0.5);

class Gesture : public EngineTest {
protected:
    static Rig rig(const QStringList& settings = {}, int hertz = 30) {
        Rig wall(settingsWith(kPlainDots + QStringList{"look.flash_guard=false"} + settings), {32, 18}, 2000);
        wall.input.elapsed = 1.0 / hertz;
        return wall;
    }
};
INSTANTIATE_TEST_SUITE_P(Each, Gesture, everyKind(), nameOfKind);

Scene touching(std::vector<HandPath> touches) {
    return {.paths = {}, .touches = std::move(touches), .particles = {}};
}

HandPath held(glm::vec2 place, double from, double to) {
    return {{from, place}, {to, place}};
}

double shareThat(const Rig& wall, const std::function<bool(const Particle&)>& holds) {
    const std::vector<Particle> particles = wall.particles();
    return static_cast<double>(std::ranges::count_if(particles, holds)) / static_cast<double>(particles.size());
}

double shareWithin(const Rig& wall, float radius, glm::vec2 centre = kMiddle) {
    return shareThat(wall, [&](const Particle& particle) {
        return glm::length((particle.position - centre) * wall.input.worldSize) < radius;
    });
}

double shareOnTheWalls(const Rig& wall) {
    return shareThat(wall, [](const Particle& particle) {
        return std::abs(particle.position.x - 0.5) > 0.49 || particle.position.y > 0.98;
    });
}

TEST_P(Gesture, whereGripsOverlapTheFirmestHasAParticleAlone) {
    std::mt19937 random(20);
    const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    Rig wall = rig({"motion.drag=0", "edges.top.mode=wrap", "edges.bottom.mode=wrap", "edges.left.mode=wrap",
                    "edges.right.mode=wrap"});
    wall.run();
    const std::vector<Particle> resting = wall.particles();
    while (wall.input.bursts.grips.size() < 10) {
        layout::Grip& added = wall.input.bursts.grips.emplace_back();
        added.centre = {between(0.4F, 1.4F), between(0.2F, 0.8F)};
        added.velocity = {between(-1, 1), between(-1, 1)};
        added.inverseReach = between(2, 8);
        added.firmness = between(0.2F, 1);
        added.arms = added.layers = 1;
        wall.load(resting);
        wall.run();
        const std::vector<Particle> after = wall.particles();
        int wrong = 0;
        for (std::size_t i = 0; i < resting.size(); ++i) {
            float firmest = 0;
            glm::vec2 wanted(0);
            for (const layout::Grip& grip : wall.input.bursts.grips) {
                const glm::vec2 offset = resting[i].position * wall.input.worldSize - grip.centre;
                const float rest = std::max(1 - glm::dot(offset, offset) * grip.inverseReach, 0.0F);
                const float share = rest * rest * grip.firmness;
                wanted = share > firmest ? share * grip.velocity : wanted;
                firmest = std::max(firmest, share);
            }
            wrong += static_cast<int>(glm::distance(after[i].velocity, wanted) > 1e-4);
        }
        EXPECT_EQ(wrong, 0) << wall.input.bursts.grips.size() << " grips";
    }
}

TEST_P(Gesture, aHandThatStaysOrCirclesThrowsItsCatchAtTheWallsAndGathersAnew) {
    HandPath circling;
    for (int tenth = 0; tenth <= 200; ++tenth) {
        circling.push_back({tenth / 10.0, kMiddle + 0.05F * glm::vec2(std::cos(tenth / 4.0), std::sin(tenth / 4.0))});
    }
    for (const HandPath& path : {held(kMiddle, 0, 20), circling}) {
        Rig wall = rig();
        const Scene scene = touching({path});
        wall.play(scene, 5.9);
        EXPECT_GT(shareWithin(wall, 0.4F), 0.9);
        wall.play(scene, 7.8);
        EXPECT_LT(shareWithin(wall, 0.4F), 0.35);
        EXPECT_GT(shareOnTheWalls(wall), 0.25);
        wall.play(scene, 13.2);
        EXPECT_GT(shareWithin(wall, 0.4F), 0.8);
        wall.play(scene, 15.2);
        EXPECT_LT(shareWithin(wall, 0.4F), 0.35);
    }
}

TEST_P(Gesture, aFlareWaitsForItsSettingAndNeverComesAtZero) {
    for (const char* setting : {"touch.flare_seconds=0", "touch.flare_strength=0", "touch.flare_seconds=12"}) {
        Rig wall = rig({setting});
        wall.play(touching({held(kMiddle, 0, 20)}), 7.8);
        EXPECT_GT(shareWithin(wall, 0.4F), 0.95) << setting;
    }
}

TEST_P(Gesture, aFlareOutlastsABriefLiftAndOnceRipeIsThrownWithoutTheHand) {
    for (const auto& [scene, seconds] : {std::pair(touching({held(kMiddle, 0, 3.5), held(kMiddle, 3.55, 20)}), 7.9),
                                         {touching({held(kMiddle, 0, 3.5), held(kMiddle, 3.8, 20)}), 8.1},
                                         {touching({held(kMiddle, 0, 5.2)}), 7.8}}) {
        Rig wall = rig();
        wall.play(scene, seconds);
        EXPECT_GT(shareOnTheWalls(wall), 0.25) << seconds;
    }
    Rig wall = rig();
    wall.play(touching({held(kMiddle, 0, 2), held(kMiddle, 3, 20)}), 7.8);
    EXPECT_GT(shareWithin(wall, 0.5F), 0.8) << "after a longer pause the wait starts anew";
}

TEST_P(Gesture, aFlareFromBesideAWallLeansTowardsTheMiddle) {
    for (const glm::vec2 finger : {glm::vec2(0.1, 0.5), glm::vec2(0.9, 0.9)}) {
        Rig wall = rig();
        wall.play(touching({held(finger, 0, 20)}), 7.8);
        EXPECT_GT(shareWithin(wall, 0.45F), 0.19) << finger.x;
    }
}

TEST_P(Gesture, twoHandsSideBySideEachKeepAFigureOfTheirOwn) {
    Rig wall = rig();
    wall.play(touching({held({0.4, 0.5}, 0, 20), held({0.6, 0.5}, 0, 20)}), 5.9);
    EXPECT_GT(shareWithin(wall, 0.17F, {0.4, 0.5}), 0.3);
    EXPECT_GT(shareWithin(wall, 0.17F, {0.6, 0.5}), 0.3);
}

TEST_P(Gesture, aFlareIsAlikeAtAnyRefreshRate) {
    std::vector<double> shares;
    for (const int hertz : {30, 144}) {
        Rig wall = rig({"touch.flare_seconds=3"}, hertz);
        wall.play(touching({held(kMiddle, 0, 20)}), 4);
        shares.push_back(shareWithin(wall, 0.35F));
    }
    EXPECT_NEAR(shares[0], 0.45, 0.2);
    EXPECT_NEAR(shares[0], shares[1], 0.05);
}

TEST_P(Gesture, aTapOrAPalmSendsOutARippleAndAFingerThatStaysDoesNot) {
    const auto outwardAfter = [](const std::vector<HandPath>& touches, const QStringList& settings = {}) {
        Rig wall = rig(settings);
        wall.play(touching(touches), 0.3);
        return shareThat(wall, [](const Particle& particle) {
            return glm::dot(particle.velocity, glm::normalize(particle.position - kMiddle)) > 0.2;
        });
    };
    const std::vector<HandPath> tap{held(kMiddle, 0.04, 0.05)}; // Between two frames.
    const std::vector palm{held(kMiddle, 0, 1), held({0.52, 0.5}, 0.02, 1), held({0.5, 0.53}, 0.05, 1)};
    EXPECT_GT(outwardAfter(tap), 0.1);
    EXPECT_GT(outwardAfter(palm), outwardAfter(tap));
    EXPECT_GT(outwardAfter(tap, {"touch.slap_strength=2"}), 1.3 * outwardAfter(tap));
    EXPECT_LT(outwardAfter(tap, {"touch.slap_strength=0"}), 0.03);
    EXPECT_LT(outwardAfter({held(kMiddle, 0, 1)}), 0.06);
}

TEST_P(Gesture, aSlapShowsWhereTheWallIsEmptyToo) {
    Rig wall = rig();
    wall.load(std::vector<Particle>(2000, {{0, 1}, {}}));
    wall.play(touching({held({0.7, 0.5}, 0, 0.1)}), 0.6);
    EXPECT_NEAR(shareWithin(wall, 0.45F, {0.7, 0.5}), 0.35, 0.04);
    EXPECT_LT(shareWithin(wall, 0.04F, {0.7, 0.5}), 0.01);
}

TEST_P(Gesture, aFlickThrowsTheCatchTheWayTheHandWent) {
    const auto meanVelocityAfter = [](glm::vec2 stroke, double seconds, const QStringList& settings = {}) {
        Rig wall = rig(settings);
        const glm::vec2 end = kMiddle + stroke / wall.input.worldSize;
        wall.play(touching({{{0, kMiddle}, {3, kMiddle}, {3 + seconds, end}}}), 3.2 + seconds);
        glm::vec2 sum(0);
        for (const Particle& particle : wall.particles()) {
            sum += particle.velocity;
        }
        return sum / 2000.0F;
    };
    for (const glm::vec2 stroke : {glm::vec2(0.25, 0), glm::vec2(-0.18, -0.18)}) {
        const glm::vec2 thrown = meanVelocityAfter(stroke, 0.12);
        EXPECT_GT(glm::dot(glm::normalize(thrown), glm::normalize(stroke)), 0.97);
        EXPECT_GT(glm::length(thrown), 0.5 + glm::length(meanVelocityAfter(stroke, 0.12, {"touch.flick_strength=0"})));
    }
    EXPECT_EQ(meanVelocityAfter({0.1, 0}, 0.5), meanVelocityAfter({0.1, 0}, 0.5, {"touch.flick_strength=0"}))
        << "a slow hand lets go";
}

TEST_P(Gesture, bareHandsMakeNone) {
    const Scene scene{.paths = {held(kMiddle, 0, 7), held({0.2, 0.2}, 1, 1.1), {{2, {0.1, 0.9}}, {2.3, {0.9, 0.9}}}},
                      .touches = {},
                      .particles = {}};
    Rig with = rig();
    Rig without = rig(kNoGestures);
    with.play(scene, 7);
    without.play(scene, 7);
    EXPECT_TRUE(
        std::ranges::equal(with.particles(), without.particles(), {}, &Particle::position, &Particle::position));
    EXPECT_GT(shareWithin(with, 0.4F), 0.8);
}

TEST_P(Gesture, noPlayAtTheStrongestSettingsGivesNanOrLosesAParticle) {
    std::mt19937 random(12);
    std::uniform_real_distribution<float> unit(0, 1);
    const auto place = [&] { return glm::clamp(glm::vec2{unit(random), unit(random)} * 1.4F - 0.2F, 0.0F, 1.0F); };
    Scene scene;
    for (int touch = 0; touch < 150; ++touch) {
        const double lands = 5 * unit(random);
        const glm::vec2 start = place();
        scene.touches.push_back(
            {{lands, start}, {lands + 4 * std::pow(unit(random), 3), touch % 2 == 0 ? start : place()}});
    }
    Rig wall = rig({"touch.flare_seconds=2", "touch.flare_strength=3", "touch.slap_strength=3",
                    "touch.flick_strength=3", "edges.left.mode=open", "edges.top.mode=wrap"});
    const auto isSound = [&](const Particle& particle) {
        return particle.position == glm::clamp(particle.position, -1.0F, 2.0F) &&
               glm::length(particle.velocity) <= wall.input.physics.maxSpeed * 1.0001;
    };
    wall.play(scene, 7, [&] { ASSERT_EQ(shareThat(wall, isSound), 1); });
}

/// The share of the pixels that have a channel above a sixteenth.
double litShare(const QImage& picture) {
    int lit = 0;
    for (qsizetype at = 0; at < picture.sizeInBytes(); at += 4) {
        lit += static_cast<int>(*std::max_element(picture.constBits() + at, picture.constBits() + at + 3) > 16);
    }
    return static_cast<double>(lit) / (picture.width() * picture.height());
}

double darkestTenSeconds(const QStringList& settings, glm::vec2 finger) {
    constexpr int kSamples = 20;
    Rig wall(settingsWith(settings), {128, 72}, 30000);
    wall.input.elapsed = 1.0 / 20;
    std::vector<double> shares;
    double darkest = 1;
    for (int half = 1; half <= 80; ++half) {
        wall.play(touching({held(finger, 0, 40)}), half / 2.0);
        shares.push_back(litShare(wall.picture()));
        if (half >= kSamples) {
            darkest = std::min(darkest, std::accumulate(shares.end() - kSamples, shares.end(), 0.0) / kSamples);
        }
    }
    return darkest;
}

TEST(LongHold, underOneFingerAThirdOfTheWallShowsLightOverAnyTenSeconds) {
    for (const glm::vec2 finger : {kMiddle, glm::vec2(0.5, 0), glm::vec2(0, 1)}) {
        EXPECT_GT(darkestTenSeconds({}, finger), 1.0 / 3) << finger.x << " " << finger.y;
    }
    EXPECT_LT(darkestTenSeconds(kNoGestures, kMiddle), 0.15);
}

} // namespace
} // namespace gravwall::testing
