// A ribbon of 12 by 1 with a lidar, from the raw contacts to the hands, the knock and the usage.
#include "app/wall/input/RoomSurvey.h"
#include "app/wall/show/Director.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"
#include "tests/unit/PassThrough.h"

#include <glm/geometric.hpp>

#include <numbers>
#include <random>

namespace gravwall::testing {
namespace {

constexpr glm::vec2 kLidarWall{12, 1};
constexpr float kLidarDeviation = 0.007F;

/// Something that a source sees. Its times count from the start of LidarRoom::run.
struct Thing {
    glm::vec2 place{};
    glm::vec2 velocity{};
    double from = 0;
    double to = 1e9;
    double idSeconds = 1e9; ///< It gets a new id this often.
    double gapSeconds = 0;  ///< It is away this long before each.
    float deviation = kLidarDeviation;
    bool tracked = true;
};

Thing fingerAt(glm::vec2 place, double from = 0, double to = 1e9) {
    return {.place = place, .from = from, .to = to, .deviation = 0, .tracked = false};
}

class LidarRoom {
public:
    explicit LidarRoom(const QStringList& assignments = {}, unsigned seed = 0, double hertz = 30)
        : m_chance(seed), m_hertz(hertz) {
        configure(assignments);
    }

    void configure(const QStringList& assignments) {
        const Settings settings = settingsWith(assignments);
        m_filter.configure(settings);
        director.configure(settings);
    }

    /// `look` gets the time after each of the tracker's frames. The router's timer ticks between them.
    void run(const std::vector<Thing>& things, double seconds, const std::function<void(double)>& look = {}) {
        const long ticks = std::lround(std::ceil(1 / m_hertz / ContactFilter::kTickSeconds));
        for (int frame = 0; frame < seconds * m_hertz; ++frame) {
            const std::vector<SensedContact> sensed = sense(things, frame / m_hertz);
            for (long tick = 0; tick < ticks; ++tick) {
                step(sensed, 1 / m_hertz / static_cast<double>(ticks));
                if (look && tick == 0) {
                    look(frame / m_hertz);
                }
            }
        }
        m_firstId += 1'000'000;
    }

    void step(const std::vector<SensedContact>& sensed, double elapsed) {
        time.pass(elapsed);
        passThrough(m_filter, time.seconds, sensed, kLidarWall, director.visitors());
        director.tick();
        for (const Contact& contact : live()) {
            pulled.insert(contact.id);
        }
    }

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_chance); }
    [[nodiscard]] const std::vector<Contact>& live() const { return director.visitors().live(); }
    [[nodiscard]] const std::vector<FilteredContact>& all() const { return director.visitors().filtered(); }
    [[nodiscard]] qint64 touchesCounted() const {
        qint64 touches = 0;
        for (const auto& [hour, counts] : director.visitors().meter().provisional()) {
            touches += counts.touches;
        }
        return touches;
    }

    FakeTime time;
    Director director{time.clock(), {1U << 30U}};
    QSet<int> pulled; ///< The ids that have ever pulled.

private:
    std::vector<SensedContact> sense(const std::vector<Thing>& things, double now) {
        std::vector<SensedContact> sensed;
        int id = m_firstId;
        for (const Thing& thing : things) {
            id += 1000;
            const double age = now - thing.from;
            if (age >= 0 && now < thing.to && std::fmod(age, thing.idSeconds) < thing.idSeconds - thing.gapSeconds) {
                const glm::vec2 jitter{m_normal(m_chance), m_normal(m_chance)};
                sensed.push_back({{id + static_cast<int>(age / thing.idSeconds),
                                   thing.place + static_cast<float>(age) * thing.velocity + thing.deviation * jitter},
                                  thing.tracked ? "lidar" : "panel",
                                  thing.tracked});
            }
        }
        return sensed;
    }

    ContactFilter m_filter;
    std::mt19937 m_chance;
    std::normal_distribution<float> m_normal;
    double m_hertz;
    int m_firstId = 0;
};

std::vector<Thing> lidarKnockAt(glm::vec2 place, double from) {
    std::vector<Thing> presses;
    presses.reserve(4);
    for (int press = 0; press < 4; ++press) {
        presses.push_back({.place = place, .from = from + 0.4 * press, .to = from + 0.4 * press + 0.15});
    }
    presses.back().to += 2.5;
    return presses;
}

TEST(NoisyRoom, PillarsGetStuckInTimeAndStaySoUnderNewIdsAndAClosedWallRests) {
    for (unsigned seed = 0; seed < 9; ++seed) {
        LidarRoom room({"touch.stuck_seconds=20", "hours.enabled=true", "hours.monday=closed", "hours.wake_minutes=1"},
                       seed, 15 << seed % 3);
        const std::vector<Thing> pillars{{.place = {room.between(0, 3), room.between(0, 1)}},
                                         {.place = {5, 0.5}, .idSeconds = 4},
                                         {.place = {5, 0.5}, .from = 0.3, .idSeconds = 5},
                                         {.place = {12, 1}, .idSeconds = 4, .gapSeconds = room.between(0, 0.6)}};
        room.run(pillars, 150, [&](double now) {
            ASSERT_TRUE(now < 1 || now > 19.9 || room.live().size() >= 3) << seed << " at " << now;
            ASSERT_TRUE(now < 20.5 || room.live().empty()) << seed << " at " << now;
            ASSERT_TRUE(now < 21 || room.touchesCounted() == 0) << seed << " at " << now;
            ASSERT_TRUE(now < 82 || room.director.resting()) << seed << " at " << now;
        });
        EXPECT_EQ(room.director.visitors().meter().takeSettled().size(), 0);
    }
}

TEST(NoisyRoom, AStuckPillarOutlastsAStrayPositionAndAHandThatHidesIt) {
    LidarRoom room({"touch.stuck_seconds=5"});
    room.run({{.place = {5, 0.5}}}, 20);
    room.pulled.clear();
    room.run({{.place = {4.5, 0.5}, .velocity = {0.5, 0}, .to = 2}, {.place = {5, 0.5}, .from = 2.5}}, 4,
             [&](double now) { ASSERT_TRUE(now < 0.1 || room.live().size() == (now < 2 ? 1U : 0U)) << now; });
    EXPECT_EQ(room.pulled.size(), 1) << "the hand";

    room.pulled.clear();
    for (int frame = 0; frame < 60; ++frame) {
        room.step({{{1, {frame == 30 ? 5.3 : 5, 0.5}}, "lidar", true}}, 1.0 / 30);
    }
    EXPECT_TRUE(room.pulled.isEmpty());
    room.run({}, 12);
    room.run({{.place = {5, 0.5}}}, 1);
    EXPECT_EQ(room.live().size(), 1U) << "a hand where the pillar once stood";
}

TEST(NoisyRoom, NeitherAHandThatCreepsNorADrummerGetsStuck) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        LidarRoom room({"touch.stuck_seconds=5"}, seed, 15 << seed % 3);
        const double angle = room.between(0, 2 * std::numbers::pi);
        const Thing creeper{.place = {6, 0.5}, .velocity = 0.03F * glm::vec2(std::cos(angle), std::sin(angle))};
        Thing renamed = creeper;
        renamed.place.x = 9;
        renamed.idSeconds = 4;
        room.run({creeper, renamed, {.place = {2, 0.5}, .idSeconds = 0.4, .gapSeconds = 0.2}}, 15,
                 [&](double now) { ASSERT_TRUE(room.director.visitors().stuck().empty()) << seed << " at " << now; });
        EXPECT_GT(room.pulled.size(), 35);
    }
}

TEST(NoisyRoom, APanelsGhostGetsStuckThoughItBlinksAndPullsOnceItMoves) {
    for (const double gap : {0.02, 0.12}) {
        LidarRoom room({"touch.stuck_seconds=5"}, 0, 60);
        room.run({{.place = {1, 0.5}, .idSeconds = 1, .gapSeconds = gap, .deviation = 0.002F, .tracked = false}}, 9.5);
        EXPECT_EQ(room.live().empty(), gap < 0.05);
        room.step({{{room.all().front().id, {1.02, 0.5}}, "panel"}}, 0.01);
        EXPECT_EQ(room.live().size(), 1U);
    }
    LidarRoom patient({"touch.stuck_seconds=0"});
    patient.step({{{1, {1, 0.5}}}}, 0);
    patient.step({{{1, {1, 0.5}}}}, 1e6);
    EXPECT_EQ(patient.live().size(), 1U);
}

TEST(NoisyRoom, NoiseAndPassersByDoNothingWhileEveryTapCounts) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        LidarRoom room({}, seed, 30 << seed % 2);
        std::vector<Thing> things{{.place = {1.3 * 12, 0.5}},
                                  {.place = {-0.2 * 12, 0.5}},
                                  {.place = {12.1, 0.5}},
                                  {.place = {0, 1.3}, .velocity = {1, 0}},
                                  {.place = {3, 0.2}, .idSeconds = 0.1, .gapSeconds = 0.05}};
        for (int blip = 0; blip < 200; ++blip) {
            const double from = room.between(0, 10);
            things.push_back({{room.between(0, 12), room.between(0, 1)}, {}, from, from + room.between(0, 0.06)});
        }
        room.run(things, 10);
        EXPECT_EQ(room.pulled.size(), 0) << seed;
        EXPECT_GT(room.director.idleSeconds(), 9.9);

        for (const glm::vec2 edge : {glm::vec2(0, 0.5), {12.02, 0.5}, {6, -0.02}, {12, 1}}) {
            things.push_back({.place = edge, .from = 1, .to = 1.15});
        }
        room.run(things, 2);
        EXPECT_EQ(room.touchesCounted(), 4) << seed;
    }
}

TEST(NoisyRoom, APanelAnswersAtOnceAndExactlyAndATapThatHasWaitedIsNoNoise) {
    LidarRoom room;
    for (const float x : {1.0F, 1.003F, 0.99F}) {
        room.step({{{1, {x, 0.5}}, "panel"}}, 0);
        EXPECT_EQ(room.live().at(0).position, glm::vec2(x, 0.5));
    }
    room.step({}, 0.3);
    room.step({{{2, {3, 0.5}}, "lidar", true}}, 0.001);
    EXPECT_EQ(room.live().size(), 1U);
    room.step({{{3, {4, 0.5}}, "lidar", true}}, 0.03);
    EXPECT_TRUE(room.live().empty());
}

TEST(NoisyRoom, AZoneIsInFractionsAndJitterAtABorderLandsNothingTwice) {
    LidarRoom room({"touch.ignore=0.25 0.5 0.25 0.5; 0.9 0 0.1 0.1"});
    room.run({fingerAt({3.01, 0.51}), fingerAt({5.99, 1.01}), fingerAt({12, 0}), {.place = {4, 0.7}}}, 1);
    EXPECT_TRUE(room.pulled.isEmpty());
    room.run({fingerAt({2.99, 0.7}), fingerAt({6.01, 0.7}), fingerAt({4, 0.49})}, 1);
    EXPECT_EQ(room.live().size(), 3U);
    room.run({{.place = {4, 0.5}}, {.place = {8, 1.05}}}, 30);
    EXPECT_LE(room.touchesCounted(), 3 + 2);
}

TEST(NoisyRoom, AJitteringHandKnocksWhateverTheZonesAndThePillarInTheCorner) {
    for (unsigned seed = 0; seed < 36; ++seed) {
        const bool zoned = seed % 2 == 1;
        LidarRoom room({"touch.stuck_seconds=0", zoned ? "touch.ignore=0 0 1 1" : "touch.ignore=[]"}, seed,
                       15 << seed % 3);
        std::vector<Thing> things = lidarKnockAt({0.02, 0.98}, 13);
        things.push_back({.place = {0.065, 0.935}, .idSeconds = 1.7});
        things.push_back({.place = {0.06, 0.99}, .from = 13.25, .to = 13.28});
        room.run(things, 17);
        EXPECT_TRUE(room.director.visitors().takeKnock()) << seed;
        EXPECT_EQ(room.pulled.isEmpty(), zoned);
    }
}

TEST(NoisyRoom, APillarsNewIdPressesNoButtonButAFingerInAZoneDoes) {
    LidarRoom room({"touch.stuck_seconds=0", "touch.ignore=0 0 1 1"});
    int landings = 0;
    room.run({{.place = {1, 0.5}, .idSeconds = 4}, {.place = {2, 0.5}, .from = 15}}, 17,
             [&](double now) { landings += now > 11 && room.all().front().lands ? 1 : 0; });
    EXPECT_EQ(landings, 0);
    EXPECT_FALSE(room.all().at(0).reachesScreens);
    EXPECT_TRUE(room.all().at(1).reachesScreens);
}

/// docs/tuio.md quotes what this prints.
TEST(NoisyRoom, AHandIsSteadyAtRestAndKeepsUpInMotion) {
    for (const double hertz : {15, 30, 60}) {
        LidarRoom room({"touch.stuck_seconds=0"}, 1, hertz);
        double squares = 0;
        room.run({{.place = {6, 0.5}}}, 61, [&](double now) {
            squares += now >= 1 ? std::pow(glm::distance(room.live().at(0).position, {6, 0.5}), 2) : 0;
        });
        const double deviation = std::sqrt(squares / (2 * 60 * hertz));
        EXPECT_LT(deviation, 0.4 * kLidarDeviation);
        std::printf("%.0f Hz: deviation at rest %.4f", hertz, deviation);
        for (const auto& [speed, longestLag] : {std::pair(0.1F, 0.09), {0.3F, 0.03}, {1.0F, 0.005}}) {
            double behind = 0;
            room.run({{.place = {0.5, 0.5}, .velocity = {speed, 0}}}, 11, [&](double now) {
                behind += now >= 1 ? room.all().front().raw.x - room.live().at(0).position.x : 0;
            });
            const double lag = behind / (10 * hertz) / speed;
            EXPECT_LT(lag, longestLag);
            std::printf("; lag at %.1f a second %.1f ms", speed, 1000 * lag);
        }
        std::printf("\n");

        for (int frame = 0; frame < 2 * hertz; ++frame) {
            room.step({{{1, {frame < 5 ? 3 : 3.02, 0.5}}, "lidar", true}}, 1 / hertz);
        }
        EXPECT_NEAR(room.live().at(0).position.x, 3.02, 0.001) << "it arrives, though the tracker sends nothing new";
    }
}

NumberRows learn(LidarRoom& room, const std::vector<Thing>& things) {
    RoomSurvey survey(room.time.seconds);
    room.run(things, survey.secondsLeft(room.time.seconds),
             [&](double /*now*/) { survey.watch(room.time.seconds, room.all()); });
    return survey.zones(kLidarWall);
}

TEST(NoisyRoom, WhatIsLearntSilencesTheEmptyRoomAndLittleElse) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        LidarRoom room({"touch.stuck_seconds=0"}, seed);
        const std::vector<Thing> fixtures{
            {.place = {room.between(0, 3), room.between(0, 1)}},        {.place = {5, 0.5}, .idSeconds = 4},
            {.place = {5.04, 0.52}, .idSeconds = 3, .gapSeconds = 2.7}, {.place = {12, 1}},
            {.place = {8, 0.1}, .idSeconds = 0.5, .gapSeconds = 0.47},  {.place = {0, 1.4}, .velocity = {0.5, 0}}};
        std::vector<Thing> things = fixtures;
        things.push_back({.place = {9, 0.5}, .velocity = {1, 0}, .to = 2.5});
        things.push_back(fingerAt({7, 0.5}, 6, 6.3));
        const NumberRows zones = learn(room, things);
        ASSERT_EQ(zones.size(), 3) << seed;
        QStringList rows;
        for (const QList<double>& zone : zones) {
            EXPECT_LT(zone[2] * kLidarWall.x, 0.17);
            EXPECT_LT(zone[3] * kLidarWall.y, 0.13);
            rows.append(QString("%1 %2 %3 %4").arg(zone[0]).arg(zone[1]).arg(zone[2]).arg(zone[3]));
        }
        room.configure({"touch.stuck_seconds=0", "touch.ignore=" + rows.join(';')});
        room.pulled.clear();
        room.run(fixtures, 60);
        EXPECT_EQ(room.pulled.size(), 0) << seed;
        EXPECT_EQ(learn(room, fixtures).size(), 0) << "nothing is learnt twice";
    }
}

TEST(NoisyRoom, ARoomWithSomebodyInItIsNotLearnt) {
    LidarRoom room;
    EXPECT_THROW(learn(room, {{.place = {1, 0.5}, .velocity = {0.5, 0}, .from = 5}}), BadInput);
}

} // namespace
} // namespace gravwall::testing
