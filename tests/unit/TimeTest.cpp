// Everything that depends on a clock, at 400 days of uptime.
#include "app/wall/show/Director.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"
#include "tests/unit/PassThrough.h"

namespace gravwall::testing {
namespace {

class Directing : public ::testing::Test {
protected:
    void pass(double seconds) {
        time.pass(seconds);
        director.tick();
    }

    void touch(bool down) {
        director.setContacts(down ? std::vector<Contact>{{1, {1, 0.5}}} : std::vector<Contact>{}, {2, 1});
    }
    FrameInput frame() { return director.nextFrame({200, 100}); }

    FakeTime time;
    Director director{time.clock(), {1U << 30U}};
};

TEST_F(Directing, aFrameIsTimedFinelyAndAStallIsDropped) {
    director.configure(settingsWith());
    frame();
    pass(1.0 / 144);
    EXPECT_NEAR(frame().elapsed, 1.0 / 144, 1e-7);
    pass(5);
    EXPECT_EQ(frame().elapsed, 4.0 / 60);
}

TEST_F(Directing, aTapBetweenTwoFramesPullsInTheNext) {
    director.configure(settingsWith());
    frame();
    touch(true);
    touch(false);
    EXPECT_EQ(frame().hands.at(0).position, glm::vec2(0.5, 0.5));
}

TEST_F(Directing, aTurnedWallDrawsUprightWithItsHandsAndEdgesTurned) {
    director.configure(settingsWith({"display.rotation=90", "edges.left.mode=open", "edges.bottom.mode=wrap"}));
    director.setContacts({{1, {0.25, 0.25}}}, {1, 2});
    const FrameInput input = frame();
    EXPECT_EQ(input.worldSize, glm::vec2(2, 1));
    EXPECT_EQ(input.hands.at(0).position, glm::vec2(0.875, 0.25));
    EXPECT_EQ(input.physics.edges[Top].mode, EdgeMode::Open);
    EXPECT_EQ(input.physics.edges[Left].mode, EdgeMode::Wrap);
    EXPECT_EQ(input.physics.edges[Right].mode, EdgeMode::Bounce);
}

TEST_F(Directing, byDefaultTheFieldRefillsAfterAPauseAndAfterTenMinutesItDimsAndDrifts) {
    director.configure(settingsWith());
    pass(14);
    EXPECT_FALSE(frame().refill);
    pass(585);
    EXPECT_EQ(director.idle().brightness, 1);
    pass(60);
    EXPECT_LT(director.idle().brightness, 0.6);
    const glm::vec2 drift = director.idle().drift;
    pass(10);
    EXPECT_NE(director.idle().drift, drift);
    EXPECT_TRUE(frame().hands.empty() && frame().refill);
    director.configure(settingsWith({"idle.refill=false"}));
    pass(86400);
    EXPECT_TRUE(frame().hands.empty() && !frame().refill);
}

TEST_F(Directing, idleBehaviourWaitsForTheTopOfItsRangeAndGivesWayAtTheFirstTouch) {
    director.configure(settingsWith({"idle.attract=true", "idle.refill=true", "idle.attract_seconds=86400",
                                     "idle.refill_seconds=86400", "idle.dim_seconds=86400"}));
    pass(86399);
    EXPECT_TRUE(frame().hands.empty() && !frame().refill && director.idle().brightness == 1);
    pass(5);
    EXPECT_EQ(frame().hands.size(), 1U);
    pass(20);
    EXPECT_TRUE(frame().refill);
    touch(true);
    EXPECT_TRUE(frame().hands.size() == 1 && !frame().refill && director.idle().brightness == 1);
}

TEST_F(Directing, aStuckContactStopsPullingAndDoesNotHoldOffIdleTime) {
    ContactFilter filter;
    filter.configure(settingsWith({"touch.stuck_seconds=86400"}));
    director.configure(settingsWith());
    for (const auto& [seconds, hands] : {std::pair(0, 1U), {86399, 1U}, {1, 0U}, {100, 0U}}) {
        time.pass(seconds);
        passThrough(filter, time.seconds, {{{1, {1, 0.5}}}}, {2, 1}, director.visitors());
        director.tick();
        EXPECT_EQ(director.visitors().handCount(), hands);
    }
    EXPECT_EQ(director.idleSeconds(), 101);
}

TEST_F(Directing, restsOutsideTheHoursWakesAtATouchAndFollowsAClockThatJumps) {
    director.configure(settingsWith({"hours.enabled=true", "hours.wake_minutes=1440", "hours.tuesday=closed"}));
    EXPECT_FALSE(director.resting());
    pass(6 * 3600);
    EXPECT_TRUE(director.resting());
    touch(true);
    touch(false);
    pass(86399);
    EXPECT_FALSE(director.resting());
    pass(1);
    EXPECT_TRUE(director.resting());
    time.local = QDateTime(QDate(1999, 1, 4), QTime(10, 0));
    pass(0.05);
    EXPECT_FALSE(director.resting());
}

TEST_F(Directing, onlyItsOwnShortageOfMemoryCapsAutomaticQuality) {
    director.configure(settingsWith());
    director.frameDrawn({4'000'000'000, 1000, {}, "no memory"});
    EXPECT_EQ(frame().particleCount, Quality{}.particles);
    director.frameDrawn({Quality{}.particles, 1000, {}, "no memory"});
    EXPECT_EQ(frame().particleCount, 1000U);
}

TEST(SafeMode, drawsFewParticlesWithNoEffectsWhateverIsSet) {
    Director director({}, {1U << 30U, false, true});
    director.configure(settingsWith({"particles.count=50000000"}));
    EXPECT_EQ(director.nextFrame({200, 100}).particleCount, 65536U);
    const Look& look = director.lastFrame().look;
    EXPECT_EQ(look.trails + look.glow + look.smooth + look.aurora + look.halo, 0);
    EXPECT_TRUE(look.flashGuard);
}

TEST(UniformClocks, doNotCoarsenInAYear) {
    Timeline timeline;
    FrameInput frame;
    frame.elapsed = 86400.1;
    for (int day = 0; day < 400; ++day) {
        timeline.advance(frame);
    }
    const auto before = static_cast<float>(timeline.phase);
    frame.elapsed = 1.0 / 144;
    timeline.advance(frame);
    EXPECT_NEAR(static_cast<float>(timeline.phase) - before, 1.0 / 144 / 600, 1e-7);
}

} // namespace
} // namespace gravwall::testing
