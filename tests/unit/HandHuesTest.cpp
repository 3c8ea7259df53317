#include "app/core/settings/Parameters.h"
#include "app/wall/show/SceneFile.h"
#include "tests/support/Rig.h"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <random>

namespace gravwall::testing {
namespace {

class HandHuesOf : public ::testing::Test {
protected:
    void SetUp() override {
        frame.worldSize = {16.0 / 9, 1};
        frame.elapsed = 0.1;
    }
    [[nodiscard]] float differenceOf(float first, float second) const {
        const Palette palette = frame.look.shownPalette();
        return colourDifference(paletteColour(palette, first), paletteColour(palette, second));
    }
    /// The hue of a tap in the middle, that many frames after the last.
    float tapAfter(int frames) {
        frame.hands.clear();
        for (int count = 0; count < frames; ++count) {
            hues.paint(frame);
        }
        frame.hands = {{.position = {0.5, 0.5}, .id = ++lastId}};
        hues.paint(frame);
        return frame.hands[0].hue;
    }

    FrameInput frame = frameInputFrom({});
    HandHues hues;
    int lastId = 0;
};

TEST_F(HandHuesOf, oneVisitorMoveOnFromTouchToTouchButNotWhileTheyDrum) {
    float last = tapAfter(0);
    for (int tap = 0; tap < 30; ++tap) {
        const float hue = tapAfter(5);
        EXPECT_GT(differenceOf(hue, std::exchange(last, hue)), 0.1) << tap;
        EXPECT_EQ(tapAfter(1), hue);
    }
}

TEST_F(HandHuesOf, tenNeighboursDifferInEveryPaletteAndEachKeepsItsOwn) {
    std::vector<Palette> palettes{{0xe4002b}, {0xffffff}, {0x0033a0, 0x0040b0}};
    std::ranges::transform(builtInPalettes(), std::back_inserter(palettes), &NamedPalette::colours);
    std::mt19937 random(1);
    for (const Palette& palette : palettes) {
        frame.look.palette = palette;
        frame.hands.clear();
        hues = {};
        std::array<int, 10> places{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        std::ranges::shuffle(places, random);
        std::array<float, 10> given{};
        for (const int place : places) {
            frame.hands.push_back({.position = {0.05 + 0.1 * place, 0.6}, .id = place + 1});
            hues.paint(frame);
            given.at(place) = frame.hands.back().hue;
        }
        for (const Hand& hand : frame.hands) {
            EXPECT_EQ(hand.hue, given.at(hand.id - 1));
            EXPECT_TRUE(hand.id == 10 || differenceOf(hand.hue, given.at(hand.id)) > 0.06) << std::hex << palette[0];
        }
    }
}

TEST(HandCharge, risesEvenlyToTheFlareAndStartsAgainAfterIt) {
    const Scene hold = parseScene("[[touch]]\npath = [[0, 0.5, 0.5], [20, 0.5, 0.5]]", {});
    ScenePlayer player(settingsWith());
    FrameInput frame;
    frame.elapsed = 0.05;
    std::vector<float> charges;
    for (int count = 0; count < 240; ++count) {
        player.play(hold, count * frame.elapsed, frame);
        charges.push_back(frame.hands.at(0).charge);
    }
    for (int count = 0; count < 115; ++count) {
        EXPECT_NEAR(charges[count], count / 120.0, 0.03) << count;
    }
    EXPECT_EQ(charges[130], 0);
    EXPECT_NEAR(charges[208], 0.5, 0.03);
}

} // namespace
} // namespace gravwall::testing
