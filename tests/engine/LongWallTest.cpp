// Along a wall of 12:1, each visitor gets what one gets on a 16:9 screen.
#include "engine/model/Bays.h"
#include "tests/engine/EngineTest.h"

namespace gravwall::testing {
namespace {

class LongWall : public EngineTest {
protected:
    static constexpr glm::ivec2 kSize{480, 40};

    static HandPath touchAt(glm::vec2 place, double lands, double lifts) { return {{lands, place}, {lifts, place}}; }

    /// Thirty people, evenly along the wall.
    static Scene crowd(double lifts) {
        Scene scene;
        for (int i = 0; i < 30; ++i) {
            scene.touches.push_back(touchAt({(static_cast<float>(i) + 0.5F) / 30, 0.5F}, 0, lifts));
        }
        return scene;
    }
};
INSTANTIATE_TEST_SUITE_P(Each, LongWall, everyKind(), nameOfKind);

TEST_P(LongWall, tapsAtOneEndFetchOnlyTheParticlesOfThatEnd) {
    for (const int axis : {0, 1}) {
        Rig wall(settingsWith(kPlainDots + QStringList{"gravity.strength=0"}), {kSize[axis], kSize[1 - axis]}, 6000);
        wall.input.elapsed = 1.0 / 15;
        wall.run();
        const std::vector<Particle> before = wall.particles();
        Scene scene;
        glm::vec2 place(0.5F);
        place[axis] = 0.04F;
        for (int tap = 0; tap < 20; ++tap) {
            scene.touches.push_back(touchAt(place, 0.6 * tap, 0.6 * tap + 0.1));
        }
        wall.play(scene, 12);
        const std::vector<Particle> after = wall.particles();
        int movedBeyondTheRipples = 0;
        for (std::size_t i = 0; i < before.size(); ++i) {
            ASSERT_TRUE(before[i].position[axis] < 0.6F || after[i].position == before[i].position) << i;
            movedBeyondTheRipples += before[i].position[axis] > 0.11F && before[i].position[axis] < 0.14F &&
                                             after[i].position[axis] != before[i].position[axis]
                                         ? 1
                                         : 0;
        }
        EXPECT_GT(movedBeyondTheRipples, 100);
    }
}

TEST_P(LongWall, thirtyPeopleEachGetARippleAndNearlyAllFlareAtOnce) {
    Rig tapped(settingsWith(kPlainDots), kSize, 500);
    tapped.play(crowd(0.1), 0.3);
    EXPECT_EQ(tapped.input.bursts.ripples.size(), 30U);

    Rig held(settingsWith(kPlainDots), kSize, 500);
    held.input.elapsed = 1.0 / 15;
    held.play(crowd(9), 5.5);
    EXPECT_EQ(held.input.bursts.grips.size(), 28U);
    for (const layout::Grip& grip : held.input.bursts.grips) {
        EXPECT_TRUE(grip.drift.x == 0 || std::abs(grip.centre.x - 6) > 5) << "it leans towards the far middle";
    }
}

TEST_P(LongWall, eachBayHasANebulaAndItsShareOfStars) {
    const QStringList dim{"look.glow=0", "look.aurora=0"};
    Rig screen(settingsWith(dim), {72, 40}, 30000);
    Rig wall(settingsWith(dim), kSize, 210000);
    screen.run(2);
    wall.run(2);
    ASSERT_EQ(Bays(wall.input.worldSize).count(), 7);
    for (int bay = 0; bay < 7; ++bay) {
        const QRectF middle((bay + 0.25) / 7, 0, 0.5 / 7, 1);
        EXPECT_NEAR(brightness(wall.picture(), middle) / brightness(screen.picture(), {0.25, 0, 0.5, 1}), 1, 0.35)
            << bay;
    }
    EXPECT_EQ(wall.input.sparkCount(), 7 * screen.input.sparkCount());
}

} // namespace
} // namespace gravwall::testing
