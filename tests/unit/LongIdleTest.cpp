// Idle play and previews on walls that are not 16:9.
#include "app/wall/show/Idle.h"
#include "app/wall/show/Previews.h"

#include <gmock/gmock.h>

#include <set>

namespace gravwall {
namespace {

TEST(LongWalls, eachBayHasUnseenHandsOfItsOwnThatKeepToIt) {
    const Idle::Rules rules{.attractAfter = 0, .refillAfter = 0, .dimAfter = {}};
    for (const int axis : {0, 1}) {
        glm::vec2 world(1);
        world[axis] = 12;
        std::map<int, std::set<int>> baysOfHands;
        for (int tenth = 0; tenth < 1000; ++tenth) {
            const Idle idle = Idle::after(0.1 * tenth + 0.05, rules, world);
            ASSERT_TRUE(idle.unseenHands.empty() || !idle.refill);
            for (const Hand& hand : idle.unseenHands) {
                baysOfHands[hand.id].insert(static_cast<int>(7 * hand.position[axis]));
            }
        }
        std::array<int, 7> handsInBay{};
        for (const auto& [id, bays] : baysOfHands) {
            ASSERT_EQ(bays.size(), 1U) << id;
            ++handsInBay.at(*bays.begin());
        }
        EXPECT_THAT(handsInBay, ::testing::Each(4));
    }
}

TEST(LongWalls, aPreviewHasTheWallsShapeAsFarAsACardHasRoom) {
    Previews previews({});
    for (const auto& [world, size] :
         {std::pair{glm::vec2(16, 9), QSize(320, 180)}, {{9, 16}, {180, 320}}, {{12, 1}, {453, 127}}}) {
        previews.setWorldSize(world);
        EXPECT_EQ(previews.imageOf(previews.offer({})).size(), size);
    }
}

} // namespace
} // namespace gravwall
