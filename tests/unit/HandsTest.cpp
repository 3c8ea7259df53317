#include "engine/model/HandTracker.h"
#include "engine/model/Scene.h"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <random>

namespace gravwall {
namespace {

constexpr double kFrame = 1.0 / 60;

TEST(Steps, aJitteryDisplayStaysAtOneStepAndSlowOnesTakeMore) {
    for (const auto& [elapsed, count] :
         {std::pair{0.0, 1}, {1.0 / 144, 1}, {1.1 / 60, 1}, {1.2 / 60, 2}, {1.0 / 30, 2}, {4.0 / 60, 4}}) {
        EXPECT_EQ(stepsFor(elapsed).count, count) << elapsed;
        EXPECT_DOUBLE_EQ(stepsFor(elapsed).seconds * count, elapsed);
    }
}

TEST(SceneHands, areDownFromTheirFirstTimeToTheirLastAndMoveInStraightLines) {
    const Scene scene{{{{1, {0, 0}}, {3, {1, 0.5}}, {3, {0, 1}}}}, {}, {}};
    EXPECT_TRUE(scene.handsAt(0.99).empty());
    EXPECT_EQ(scene.handsAt(1.5).at(0).position, glm::vec2(0.25, 0.125));
    EXPECT_EQ(scene.handsAt(3).at(0).position, glm::vec2(0, 1));
    EXPECT_TRUE(scene.handsAt(3.01).empty());
}

TEST(Hands, aPalmPullsLikeAFingerAndFarFingersPullApart) {
    HandTracker tracker;
    tracker.setContacts({{1, {0.5, 0.5}}, {2, {0.62, 0.5}}, {3, {0.56, 0.5}}, {4, {1.5, 0.5}}}, 0.08F);
    const std::vector<Hand> hands = tracker.nextFrame(kFrame, {2, 1});
    ASSERT_EQ(hands.size(), 2U);
    EXPECT_NEAR(hands[0].position.x, 0.28, 1e-6);
    EXPECT_EQ(hands[0].weight, 1);
    EXPECT_EQ(hands[1].position, glm::vec2(0.75, 0.5));
}

TEST(Hands, aTapShorterThanAFramePullsFullyOnceAndThenFades) {
    HandTracker tracker;
    tracker.setContacts({{1, {0.5, 0.5}}}, 0.08F);
    tracker.setContacts({}, 0.08F);
    EXPECT_EQ(tracker.count(), 0U);
    EXPECT_EQ(tracker.nextFrame(kFrame, {1, 1}).at(0).weight, 1);
    EXPECT_LT(tracker.nextFrame(kFrame, {1, 1}).at(0).weight, 1);
    EXPECT_TRUE(tracker.nextFrame(0.1, {1, 1}).empty());
}

TEST(Hands, doNotJumpAsFingersLandAndLiftYetEndUpUnderThem) {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> near(0.475F, 0.525F);
    HandTracker tracker;
    std::vector<Contact> fingers{{0, {0.5, 0.5}}};
    glm::vec2 last(0.5);
    for (int id = 1; id < 2000; ++id) {
        if (fingers.size() > 1 && random() % 2 == 0) {
            fingers.erase(fingers.begin() + static_cast<std::ptrdiff_t>(random() % fingers.size()));
        } else if (id > 1 && fingers.size() < 5) {
            fingers.push_back({id, {near(random), near(random)}});
        }
        tracker.setContacts(fingers, 0.08F);
        const std::vector<Hand> hands = tracker.nextFrame(kFrame, {1, 1});
        ASSERT_EQ(hands.size(), 1U);
        ASSERT_LT(glm::distance(std::exchange(last, hands[0].position), hands[0].position), 0.007);
    }
    tracker.setContacts({fingers[0]}, 0.08F);
    EXPECT_LT(glm::distance(tracker.nextFrame(2, {1, 1})[0].position, fingers[0].position), 1e-5);
}

TEST(Hands, ofEightyContactsSixtyFourPull) {
    std::vector<Contact> contacts(80);
    for (int i = 0; i < 80; ++i) {
        contacts[i] = {i, 0.1F * glm::vec2(glm::ivec2(i % 10, i / 10))};
    }
    HandTracker tracker;
    tracker.setContacts(contacts, 0.08F);
    EXPECT_EQ(tracker.count(), 64U);
    EXPECT_EQ(tracker.nextFrame(kFrame, {1, 1}).size(), 64U);
}

} // namespace
} // namespace gravwall
