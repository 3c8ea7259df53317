// How changes reach the frames under the flash guard. What they do to pixels is in engine/FlashGuardTest.cpp.
#include "app/core/settings/Parameters.h"
#include "tests/support/ChangeWalk.h"

#include <gmock/gmock.h>

namespace gravwall::testing {
namespace {

class ShownChanges : public ::testing::Test {
protected:
    ShownChanges() {
        director.configure({});
        play(1);
    }

    /// Returns the last frame.
    FrameInput play(double seconds = 1.0 / 60) {
        FrameInput frame;
        for (long left = std::lround(60 * seconds); left > 0; --left) {
            time.pass(1.0 / 60);
            director.tick();
            frame = director.nextFrame({200, 100});
        }
        return frame;
    }
    void set(const QStringList& assignments) { director.configure(settingsWith(assignments)); }

    FakeTime time;
    Director director{time.clock(), {1U << 30U}};
};

TEST_F(ShownChanges, aNumberMovesInTheNextFrameGlidesWithNoDissolveAndArrivesExactly) {
    set({"look.brightness=5", "look.glow=0"});
    float last = 1;
    for (int frame = 0; frame < 30; ++frame) {
        const FrameInput input = play();
        EXPECT_GT(input.look.brightness, last);
        EXPECT_LT(input.look.brightness, 1.1 * last);
        EXPECT_EQ(input.dissolve, 0);
        last = input.look.brightness;
    }
    EXPECT_GT(last, 4.3);
    const Look look = play(1).look;
    EXPECT_EQ(look.brightness, 5);
    EXPECT_EQ(look.glow, 0);
}

TEST_F(ShownChanges, whatHasNoValuesInBetweenShowsInTheNextFrameThroughAShortDissolve) {
    const std::vector<std::function<void()>> cuts{
        [&] { set({"look.palette=ember"}); }, [&] { director.scatter(); },
        [&] { director.setScenery({.solid = {}, .homes = std::make_shared<HomeTable>(), .tones = {}}, 1); }};
    for (const auto& cut : cuts) {
        cut();
        EXPECT_THAT(play().dissolve, ::testing::FloatNear(0.88F, 0.05F));
        EXPECT_EQ(play(0.3).dissolve, 0);
        play(0.2);
    }
}

TEST_F(ShownChanges, aFaderIsFollowedCloselyAndLeavesTheTurnsToOtherChanges) {
    for (int step = 1; step <= 120; ++step) {
        const double brightness = 1 + step / 60.0;
        set({QString("look.brightness=%1").arg(brightness)});
        const FrameInput frame = play();
        EXPECT_NEAR(frame.look.brightness, brightness, step < 40 ? 0.25 : 0.13);
        EXPECT_EQ(frame.dissolve, 0);
    }
    director.scatter();
    EXPECT_EQ(play().scatterSerial, 1U);
}

TEST_F(ShownChanges, aPictureThatFollowsItsPresetCloselyDoesNotWaitForATurn) {
    set({"look.palette=ember"});
    play(0.15);
    const Scenery picture{.solid = {}, .homes = std::make_shared<HomeTable>(), .tones = {}};
    director.setScenery(picture, 1);
    EXPECT_TRUE(play().scenery == picture);
}

TEST_F(ShownChanges, sleepIsInForceAtOnceAndFadesAndATouchWakesTheScreenInTheNextFrame) {
    director.setHold({Hold::Asleep});
    EXPECT_TRUE(director.resting());
    play(0.1);
    EXPECT_NEAR(director.light(), 0.5, 0.2);
    EXPECT_FALSE(director.dark());
    play(0.25);
    EXPECT_TRUE(director.dark());
    director.setContacts({{1, {1, 0.5}}}, {2, 1});
    EXPECT_EQ(play().hands.size(), 1U);
    EXPECT_NEAR(director.light(), 0.15, 0.1);
    play(0.3);
    EXPECT_EQ(director.light(), 1);
}

TEST_F(ShownChanges, theGuardOutlastsItsOwnSwitchAndOnceItIsOffEveryChangeIsACut) {
    for (int flip = 0; flip < 20; ++flip) {
        set({flip % 2 == 0 ? "look.flash_guard=false" : "look.flash_guard=true"});
        EXPECT_TRUE(play(0.4).look.flashGuard);
    }
    set({"look.flash_guard=false"});
    EXPECT_FALSE(play(1.1).look.flashGuard);
    for (const int brightness : {5, 2, 7, 3}) {
        set({"look.flash_guard=false", QString("look.brightness=%1").arg(brightness)});
        director.scatter();
        const FrameInput frame = play();
        EXPECT_EQ(frame.look.brightness, brightness);
        EXPECT_EQ(frame.dissolve, 0);
    }
}

TEST_F(ShownChanges, inAnyStormNoSettingTurnsMoreThanThreeTimesInASecondAndTheLastWishIsShown) {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        const Storm storm = Storm::mixed(seed);
        Settings wanted;
        Settings shown = director.shownSettings();
        QMap<QString, int> directions;
        std::vector<int> turns; // The frames in which a setting jumped, or a number turned round.
        for (int frame = 0; frame < 60 * storm.seconds(); ++frame) {
            wanted = storm.wishAt(frame / 60.0, {}).settings;
            director.configure(wanted);
            play();
            const Settings before = std::exchange(shown, director.shownSettings());
            bool turned = false;
            for (const Setting& row : SettingsTable::rows()) {
                if (const QVariant from = before.value(row); from != shown.value(row)) {
                    const int direction = shown.value(row).toDouble() > from.toDouble() ? 1 : -1;
                    const int earlier = std::exchange(directions[row.key], direction);
                    turned = turned || row.kind != Setting::Kind::Number || direction != earlier;
                }
            }
            if (turned) {
                turns.push_back(frame);
                ASSERT_TRUE(turns.size() < 4 || frame - turns[turns.size() - 4] > 60) << seed;
            }
        }
        EXPECT_GE(turns.size(), 4U) << seed;
        const FrameInput last = play(2.5);
        for (const Setting& row : SettingsTable::rows()) {
            EXPECT_EQ(director.shownSettings().value(row), wanted.value(row)) << seed << qPrintable(row.key);
        }
        EXPECT_EQ(last.look.brightness, frameInputFrom(wanted).look.brightness) << seed;
        EXPECT_EQ(last.dissolve, 0) << seed;
    }
}

} // namespace
} // namespace gravwall::testing
