// The events of a real Director's frames, as bytes that are read back.
#include "app/wall/show/Events.h"

#include "app/core/settings/HostAndPort.h"
#include "app/remote/Cue.h"
#include "app/wall/show/Director.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"

#include <random>
#include <set>

namespace gravwall::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A finger's time on the glass, in fractions of the wall.
struct Fingering {
    double from = 0;
    double to = 0;
    glm::vec2 start{0.5, 0.5};
    glm::vec2 velocity{};
};

class HeardWall {
public:
    explicit HeardWall(const QStringList& assignments = {}) {
        director.configure(settingsWith(assignments));
        m_events.configure(settingsWith(assignments));
        play({}, 7);
        heard.clear();
    }

    /// Contacts change four times a frame. The knock opens the panel.
    void play(const std::vector<Fingering>& fingers, double seconds, bool draws = true) {
        for (int step = 0; step < 120 * seconds; ++step) {
            m_time.pass(1.0 / 120);
            touch(fingers, step / 120.0);
            director.setAttended(director.visitors().takeKnock() || director.attended());
            if (step % 4 == 3) {
                if (draws) {
                    const FrameInput played = director.nextFrame({1600, 900});
                    m_events.follow(director.lastFrame(), played, director.attended());
                }
                m_events.beat(1.0 / 30, true);
            }
        }
        for (const OscMessage& message : m_events.take()) {
            heard += OscPacket::parse(message.toBytes()).messages;
        }
        m_firstId += static_cast<int>(fingers.size());
    }

    /// Those that are sent at once, each with its first argument.
    [[nodiscard]] QStringList story() const {
        QStringList told;
        for (const OscMessage& message : heard) {
            if (const QString name = message.address.mid(10); name != "hand" && name != "field") {
                told.append(name + " " + message.arguments.front().toString());
            }
        }
        return told;
    }

    [[nodiscard]] std::vector<double> all(const QByteArray& name, int argument) const {
        std::vector<double> values;
        for (const OscMessage& message : heard) {
            if (message.address == "/gravwall/" + name) {
                values.push_back(message.arguments.at(argument).toDouble());
            }
        }
        return values;
    }

private:
    void touch(const std::vector<Fingering>& fingers, double now) {
        const glm::vec2 world = director.worldSize().value_or(glm::vec2(1));
        std::vector<Contact> contacts;
        int id = m_firstId;
        for (const auto& [from, to, start, velocity] : fingers) {
            if (++id; from <= now && now < to) {
                contacts.push_back({id, world * (start + static_cast<float>(now - from) * velocity)});
            }
        }
        director.setContacts(contacts, world);
        m_events.noteContacts(director.visitors().live(), director.attended());
    }

    FakeTime m_time;
    Events m_events;
    int m_firstId = 0;

public:
    Director director{m_time.clock(), {.particleMemory = 1U << 30U, .cpuEngine = true}};
    QList<OscMessage> heard;
};

std::vector<Fingering> knockAt(glm::vec2 place, int taps = 3, double tap = 0.1, double gap = 0.2) {
    std::vector<Fingering> fingers;
    for (int index = 0; index <= taps; ++index) {
        const double from = 1 + index * (tap + gap);
        fingers.push_back({from, from + (index < taps ? tap : 2.5), place});
    }
    return fingers;
}

TEST(Events, tellEachGestureOnceAndWhereTheVisitorSeesIt) {
    for (const char* rotation : {"display.rotation=0", "display.rotation=90", "display.rotation=180"}) {
        HeardWall wall({rotation});
        wall.play({{0, 0.1, {0.3, 0.2}},
                   {1, 1.3, {0.2, 0.6}, {2, 0}},
                   {2, 9, {0.7, 0.4}},
                   {3, 3.5, {0.3, 0.7}},
                   {3, 3.5, {0.32, 0.7}},
                   {3, 3.5, {0.34, 0.7}}},
                  38);
        EXPECT_THAT(wall.story(), ElementsAre("visit 1", "land 1", "slap 1", "lift 1", "land 2", "flick 2", "lift 2",
                                              "land 3", "land 4", "slap 4", "lift 4", "flare 3", "lift 3"));
        EXPECT_THAT(wall.all("slap", 1), ElementsAre(DoubleNear(0.3, 1e-4), DoubleNear(0.32, 1e-4)));
        EXPECT_THAT(wall.all("slap", 2), ElementsAre(DoubleNear(0.2, 1e-4), DoubleNear(0.7, 1e-4)));
        EXPECT_THAT(wall.all("slap", 4), ElementsAre(1, 3));
        EXPECT_NEAR(wall.all("flick", 4).at(0), 2 * wall.director.worldSize()->x, 0.1);
        EXPECT_NEAR(std::ranges::max(wall.all("hand", 3)), 2 * wall.director.worldSize()->x, 0.1);
        EXPECT_NEAR(std::ranges::max(wall.all("hand", 5)), 1, 0.02);
        EXPECT_EQ(wall.all("flare", 3).at(0), wall.all("land", 3).at(2));
        EXPECT_NE(wall.all("land", 3).at(2), wall.all("land", 3).at(3));
        EXPECT_GT(std::ranges::max(wall.all("field", 0)), 0.7);
        EXPECT_EQ(wall.all("field", 0).back(), 0);
        wall.play({}, 2);
        EXPECT_EQ(wall.story().back(), "visit 0");
    }
}

TEST(Events, giveALampTheHandsColour) {
    HeardWall wall({"look.palette=custom", "look.colours=#ff8000"});
    wall.play({{0, 1}}, 1);
    EXPECT_NEAR(wall.all("land", 4).at(0), 1, 0.01);
    EXPECT_NEAR(wall.all("land", 5).at(0), 0.5, 0.01);
    EXPECT_NEAR(wall.all("land", 6).at(0), 0, 0.01);
}

TEST(Events, tellATapBetweenTwoFramesAndAFlareThatOutlivesItsHand) {
    HeardWall wall;
    wall.play({{0.005, 0.015}, {1, 6.5, {0.95, 0.05}}}, 9);
    EXPECT_THAT(wall.story(), ElementsAre("visit 1", "land 1", "lift 1", "land 2", "lift 2", "flare 2"));
}

TEST(Events, liftAHandWhenFramesStop) {
    HeardWall wall;
    wall.play({{0, 1}}, 0.5);
    wall.play({}, 3, false);
    EXPECT_THAT(wall.story(), ElementsAre("visit 1", "land 1", "lift 1"));
}

TEST(Events, keepBackAHandThatLandedWhileThePanelWasOpen) {
    HeardWall wall;
    wall.director.setAttended(true);
    wall.play({{0, 0.1}}, 0.2, false);
    wall.director.setAttended(false);
    wall.play({{1, 2, {0.8, 0.3}}}, 1.5);
    EXPECT_THAT(wall.all("land", 1), ElementsAre(DoubleNear(0.8, 1e-4)));
}

TEST(Events, markUnseenHandsWhichStartNoVisit) {
    HeardWall wall({"idle.attract=true", "idle.attract_seconds=8"});
    wall.play({}, 25);
    ASSERT_THAT(wall.all("land", 0), ::testing::Not(IsEmpty()));
    EXPECT_LT(std::ranges::max(wall.all("hand", 0)), 0);
    EXPECT_THAT(wall.all("visit", 0), IsEmpty());
}

TEST(Events, holdNoTraceOfAKnockWhetherItWorksOrNot) {
    const std::map<QString, glm::vec2> corners{
        {"top-left", {0, 0}}, {"top-right", {1, 0}}, {"bottom-left", {0, 1}}, {"bottom-right", {1, 1}}};
    std::mt19937 random(5);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (int round = 0; round < 24; ++round) {
        const auto& [name, corner] = *std::next(corners.begin(), round % 4);
        HeardWall wall({"kiosk.knock_corner=" + name, "touch.flare_seconds=2", "hours.enabled=false",
                        "display.rotation=" + QString::number(round / 4 % 4 * 90)});
        const glm::vec2 inwards = (1.0F - 2.0F * corner) / *wall.director.worldSize();
        const int taps = round % 3 == 0 ? 4 : 3;
        std::vector<Fingering> fingers = knockAt(corner + inwards * glm::vec2(between(0, 0.079), between(0, 0.079)),
                                                 taps, between(0.01, 0.35), between(0.2, 0.7));
        fingers.back().velocity = 0.01F * inwards; // It may leave the square.
        wall.play(fingers, 10);
        EXPECT_EQ(wall.director.attended(), taps == 3) << round;
        EXPECT_THAT(wall.story(), IsEmpty()) << round;
        EXPECT_THAT(wall.all("hand", 0), IsEmpty());
        EXPECT_EQ(std::ranges::max(wall.all("field", 0)), 0);
        wall.director.setAttended(false);
        wall.play({{0, 1}}, 0.5);
        EXPECT_THAT(wall.story(), ElementsAre("visit 1", "land 1")) << "no id is skipped";
    }
}

TEST(Events, keepTheKnockOutOfANeighboursHandAndGoOnElsewhere) {
    HeardWall wall;
    std::vector<Fingering> fingers = knockAt({0.04, 0.95});
    fingers.insert(fingers.end(), {{0, 6, {0.07, 0.95}}, {0.5, 6, {0.8, 0.3}}, {2, 2.1}, {5, 5.1}});
    wall.play(fingers, 7);
    ASSERT_TRUE(wall.director.attended());
    EXPECT_THAT(wall.story(),
                ElementsAre("visit 1", "land 1", "land 2", "lift 1", "land 3", "slap 3", "lift 3", "lift 2"));
}

TEST(Events, tellAHandThatLeavesTheCornerOrSweepsThroughIt) {
    HeardWall wall;
    wall.play({{0, 2, {0.02, 0.97}, {0.2, 0}}, {9, 11, {0.41, 0.97}, {-0.2, 0}}}, 12);
    EXPECT_THAT(wall.story(), ElementsAre("visit 1", "land 1", "lift 1", "land 2", "lift 2"));
    EXPECT_THAT(wall.all("lift", 1), ElementsAre(DoubleNear(0.42, 0.01), DoubleNear(0.01, 0.01)));
}

TEST(Events, ofAnyPlayLandAndLiftEachHandOnceAndAreNoCommands) {
    std::mt19937 random(9);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    std::vector<Fingering> fingers;
    for (int count = 0; count < 120; ++count) {
        const double from = between(0, 12);
        fingers.push_back({from,
                           from + std::exp(between(-5, 1.5)),
                           {between(0, 1), between(0, 1)},
                           glm::vec2(between(-1, 1), between(-1, 1)) * static_cast<float>(count % 2)});
    }
    HeardWall wall({"touch.flare_seconds=2"});
    wall.play(fingers, 18);
    std::set<int> down;
    std::map<QByteArray, OscMessage> kinds;
    for (const OscMessage& message : wall.heard) {
        const QByteArray name = message.address.mid(10);
        const int id = message.arguments.front().toInt();
        kinds[name] = message;
        ASSERT_TRUE(name != "land" || down.insert(id).second);
        ASSERT_TRUE((name != "hand" && name != "slap" && name != "flick") || down.contains(id)) << name.constData();
        ASSERT_TRUE(name != "lift" || down.erase(id) == 1);
        ASSERT_TRUE(name != "field" || message.arguments[1] == QVariant(static_cast<double>(down.size())));
    }
    EXPECT_THAT(down, IsEmpty());
    EXPECT_EQ(kinds.size(), 8);
    for (const auto& kind : kinds) {
        EXPECT_THAT(failureOf([&] { Cue::parse(kind.second); }), HasSubstr("the address must start"));
    }
}

TEST(HostAndPort, takesNamesAndBothFamiliesAndRefusesWhatWouldGoAstray) {
    for (const char* good : {"", "127.0.0.1:1", "sound.local:65535", "[::1]:9001", "[fe80::1%eth0]:9", "3d-desk:9"}) {
        EXPECT_EQ(HostAndPort::normalize(good), good);
    }
    EXPECT_EQ(HostAndPort::normalize("Sound_PC:09001"), "sound_pc:9001");
    EXPECT_EQ(HostAndPort::parse("LocalHost:9").address(), QHostAddress(QHostAddress::LocalHost));
    const std::map<std::string, QStringList> refused{
        {"a host and a port",
         {"9001", "desk", ":9", "desk:", "::1:9", "udp://desk:9", "a b:9", "a..b:9", "desk:-1", "desk:9\n"}},
        {"from 1 to 65535", {"desk:0", "desk:65536", "desk:4294967297"}},
        {"its address", {"192.168.1:9", "192.168.1.010:9", "192.168.1.256:9", "7:9", "0x7f.1:9", "[1:2]:9"}},
        {"one machine", {"0.0.0.0:9", "[::]:9"}}};
    for (const auto& [cause, texts] : refused) {
        for (const QString& text : texts) {
            EXPECT_THAT(failureOf([&] { HostAndPort::parse(text); }), HasSubstr(cause)) << text.toStdString();
        }
    }
}

} // namespace
} // namespace gravwall::testing
