#include "app/wall/input/Knock.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <random>

namespace gravwall {
namespace {

struct Dab {
    double from = 0;
    double to = 0;
    glm::vec2 start{0.03, 0.97};
    glm::vec2 travel{};
};

/// How often these strokes open the screen, in the bottom-left corner. `seenAt` gives the time at which the wall gets
/// to see what happens.
int openings(std::vector<Dab> strokes, const std::function<double(double)>& seenAt = std::identity()) {
    std::sort(strokes.begin(), strokes.end(), [](const Dab& a, const Dab& b) { return a.from < b.from; });
    Knock knock;
    int count = 0;
    std::size_t next = 0;
    std::vector<std::size_t> down;
    for (int tick = 0; next < strokes.size() || !down.empty(); ++tick) {
        const double now = tick * 0.025;
        for (; next < strokes.size() && strokes[next].from <= now; ++next) {
            down.push_back(next);
        }
        std::erase_if(down, [&](std::size_t i) { return strokes[i].to <= now; });
        std::vector<Contact> contacts;
        for (const std::size_t i : down) {
            const Dab& stroke = strokes[i];
            const auto along = static_cast<float>((now - stroke.from) / (stroke.to - stroke.from));
            contacts.push_back({static_cast<int>(i), stroke.start + along * stroke.travel});
        }
        count += static_cast<int>(knock.update(seenAt(now), contacts, {0, 1}));
    }
    return count;
}

std::vector<Dab> knockOf(int taps = 3, double tap = 0.1, double gap = 0.2, double hold = 2.1) {
    std::vector<Dab> strokes;
    for (int i = 0; i <= taps; ++i) {
        strokes.push_back({10 + i * (tap + gap), 10 + i * (tap + gap) + (i < taps ? tap : hold)});
    }
    return strokes;
}

std::vector<Dab> knockWith(const Dab& extra) {
    std::vector<Dab> strokes = knockOf();
    strokes.push_back(extra);
    return strokes;
}

TEST(Knock, opensOnceForThreeTapsAndAHoldAtAnyPaceWithinTheLimits) {
    EXPECT_EQ(openings(knockOf()), 1);
    EXPECT_EQ(openings(knockOf(3, 0.35, 0.75, 30)), 1);
}

TEST(Knock, refusesEveryNearMiss) {
    EXPECT_EQ(openings(knockOf(2)), 0);
    EXPECT_EQ(openings(knockOf(4)), 0);
    EXPECT_EQ(openings(knockOf(7)), 0);
    EXPECT_EQ(openings(knockOf(3, 0.45)), 0);
    EXPECT_EQ(openings(knockOf(3, 0.1, 0.85)), 0);
    EXPECT_EQ(openings(knockOf(3, 0.1, 0.2, 1.9)), 0);
    EXPECT_EQ(openings(knockWith({8, 8.2})), 0) << "no quiet before it";
    EXPECT_EQ(openings(knockWith({11.5, 11.7})), 0) << "a second finger in the corner";
    std::vector<Dab> strokes = knockOf();
    strokes.back().travel = {0.06, 0};
    EXPECT_EQ(openings(strokes), 0) << "a hold that wanders";
    strokes = knockOf();
    strokes[1].start.x = 0.09F;
    EXPECT_EQ(openings(strokes), 0) << "a tap outside the corner";
}

TEST(Knock, isNotSpoiltByATouchElsewhereOrLongBefore) {
    EXPECT_EQ(openings(knockWith({0, 100, {0.1, 0.9}})), 1);
    EXPECT_EQ(openings(knockWith({7, 7.9})), 1);
}

/// The hold is lost so often for so long, and comes back under a new id each time.
std::vector<Dab> knockThatDropsOut(int times, double seconds, float shift = 0) {
    std::vector<Dab> strokes = knockOf();
    const Dab hold = strokes.back();
    for (int i = 1; i <= times; ++i) {
        strokes.back().to = hold.from + 1.9 * i / (times + 1);
        strokes.push_back({strokes.back().to + seconds, hold.to, hold.start + glm::vec2(shift, 0)});
    }
    return strokes;
}

TEST(Knock, survivesAHoldThatDropsOutButTakesNoDrummingForOne) {
    for (const double seconds : {0.0, 0.025, 0.075, 0.1}) {
        EXPECT_EQ(openings(knockThatDropsOut(1, seconds)), 1) << seconds;
        EXPECT_EQ(openings(knockThatDropsOut(3, seconds, 0.005F)), 1) << seconds;
    }
    EXPECT_EQ(openings(knockThatDropsOut(1, 0.2)), 0) << "a real lift";
    EXPECT_EQ(openings(knockThatDropsOut(1, 0.05, 0.03F)), 0) << "another finger";
    EXPECT_EQ(openings(knockThatDropsOut(9, 0.075)), 0) << "drumming on one spot";
}

TEST(Knock, survivesAStallAtAnyMomentAndAWallThatDrawsOnceASecond) {
    for (int step = 0; step < 20; ++step) {
        const double from = 10 + 0.05 * step;
        const auto stalled = [&](double now) { return now > from ? std::max(now, from + 3) : now; };
        EXPECT_EQ(openings(knockOf(3, 0.1, 0.2, 6), stalled), 1) << from;
        EXPECT_EQ(openings(knockOf(2, 0.1, 0.2, 6), stalled), 0) << from;
        EXPECT_EQ(openings(knockOf(3, 0.1, 0.2, 6), [&](double now) { return std::ceil(now - from) + from; }), 1)
            << from;
    }
}

TEST(Knock, tenHoursOfCrowdPlayNeverOpenIt) {
    std::mt19937 random(7);
    const auto between = [&](double low, double high) {
        return low + (high - low) * (static_cast<double>(random()) / 4294967296.0);
    };
    constexpr double kTenHours = 36000;
    std::vector<Dab> strokes;
    for (int adult = 0; adult < 4; ++adult) {
        for (double now = 0; now < kTenHours; now = strokes.back().to + between(0.1, 10)) {
            strokes.push_back({now,
                               now + between(0.05, 6),
                               {between(0, 1.78), between(0, 1)},
                               {between(-0.5, 0.5), between(-0.5, 0.5)}});
        }
    }
    // Children drum in bursts, with an aim as wide as a hand, and now and then lean on the glass instead.
    for (const glm::vec2 corner : {glm::vec2(0.05, 0.95), glm::vec2(0.05, 0.95), glm::vec2(1.73, 0.95)}) {
        for (double now = 0; now < kTenHours; now += between(0.5, 25)) {
            const bool leans = between(0, 1) < 0.2;
            const double beat = between(0.12, 0.6);
            for (int left = leans ? 1 : static_cast<int>(between(1, 25)); left > 0; --left) {
                const glm::vec2 aim(between(-0.05, 0.05), between(-0.05, 0.05));
                strokes.push_back({now, now + (leans ? between(1, 8) : beat * between(0.3, 0.6)), corner + aim});
                now = strokes.back().to + beat * between(0.4, 0.7);
            }
        }
    }
    EXPECT_GT(strokes.size(), 80000U);
    EXPECT_EQ(openings(strokes), 0);
}

TEST(Knock, anHourOfDrummingOnOneSpotNeverOpensIt) {
    std::mt19937 random(8);
    std::vector<Dab> strokes;
    for (double now = 3; now < 3600; now += 3) {
        const double beat = 0.12 + 0.005 * static_cast<double>(random() % 100);
        for (auto left = 4 + random() % 40; left > 0; --left, now += beat) {
            strokes.push_back({now, now + 0.6 * beat});
        }
    }
    EXPECT_EQ(openings(strokes), 0);
}

} // namespace
} // namespace gravwall
