#include "app/control/transfer/EntryName.h"
#include "app/remote/Cue.h"
#include "app/remote/HttpConnections.h"
#include "app/remote/HttpQueue.h"
#include "app/remote/Metrics.h"
#include "tests/support/Scratch.h"

#include <gmock/gmock.h>

#include <QDir>

#include <random>

namespace gravwall::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(OscCue, TakesWhatControllersSend) {
    using enum Cue::Verb;
    const std::vector<std::pair<OscMessage, Cue>> cases{
        {{"/gravwall/set/gravity/strength", {double{0.3F}}}, {Set, "gravity.strength", 0.3}},
        {{"/Gravwall/set/", {"look.palette", "ember"}}, {Set, "look.palette", "ember"}},
        {{"/gravwall/set/look/colours", {"red", "blue"}}, {Set, "look.colours", QVariantList{"red", "blue"}}},
        {{"/gravwall/set/look/glow", {0.0}}, {Set, "look.glow", 0.0}},
        {{"/gravwall/preset", {"Black", "hole"}}, {Preset, "Black hole"}},
        {{"/gravwall/preset/Calm", {1.0}}, {Preset, "Calm"}},
        {{"/gravwall/preset/Calm", {0.0}}, {}},
        {{"/gravwall/do/scatter", {}}, {Do, "scatter"}},
        {{"/gravwall/do", {"scatter", 127.0}}, {Do, "scatter"}},
        {{"/gravwall/do", {"scatter", 0.0}}, {}}};
    for (const auto& [message, wanted] : cases) {
        const Cue cue = Cue::parse(message);
        EXPECT_TRUE(std::tie(cue.verb, cue.name, cue.value) == std::tie(wanted.verb, wanted.name, wanted.value))
            << message.address.constData();
    }
    for (const OscMessage& message :
         std::vector<OscMessage>{{"/gravwall/set/look/glow", {}}, {"/gravwall/do", {1.0}}, {"/other/do/wake", {}}}) {
        EXPECT_THAT(failureOf([&] { Cue::parse(message); }), HasSubstr("/gravwall/"));
    }
}

TEST(ArchiveEntry, NoNameThatIsTakenLeadsOutOfItsFolder) {
    const QStringList pieces{"pictures", "presets", "..",  ".",   "",     "a.png",
                             "a.toml",   "C:",      ".. ", "NUL", "logs", "a\\.."};
    std::mt19937 chance(1);
    int taken = 0;
    for (int round = 0; round < 3000; ++round) {
        QStringList parts;
        for (auto count = 1 + chance() % 4; count > 0; --count) {
            parts.append(pieces[static_cast<qsizetype>(chance() % pieces.size())]);
        }
        EntryName entry;
        failureOf([&] { entry = EntryName::parse(parts.join('/')); });
        if (entry.kind != EntryName::Kind::Litter) {
            ++taken;
            EXPECT_EQ(QDir::cleanPath(entry.path), entry.path);
            EXPECT_THAT(entry.path.toStdString(), ::testing::MatchesRegex("p[a-z]+s/[a-z./]+"));
        }
    }
    EXPECT_GT(taken, 50);
}

TEST(HttpLimits, ACrowdOfStrangersDisplacesItsOwnAndNobodyElse) {
    HttpConnections connections;
    std::array<bool, 200> hungUp{};
    const auto open = [&](std::size_t index, const char* address) {
        connections.opened(0.01 * static_cast<double>(index), &hungUp.at(index), address,
                           [&, index] { hungUp.at(index) = true; });
    };
    open(0, "phone");
    open(1, "pest");
    connections.showedToken(0, &hungUp[1]);
    for (std::size_t index = 2; index < hungUp.size(); ++index) {
        open(index, "pest");
    }
    EXPECT_EQ(std::ranges::count(hungUp, false), HttpConnections::kMostStrangers + 1);
    EXPECT_THAT((std::array{hungUp[0], hungUp[1], hungUp[2], hungUp[199]}), ElementsAre(false, false, true, false));
    connections.hangUpOnLate(20);
    EXPECT_EQ(std::ranges::count(hungUp, false), 1);
    connections.hangUpOnLate(301);
    EXPECT_TRUE(hungUp[1]);
}

TEST(HttpLimits, RequestsArePacedChangesGoFirstAndWhatTimedOutIsNotDoneLate) {
    std::vector<std::function<void()>> posted;
    std::vector<Role> served;
    std::vector<int> statuses;
    HttpQueue queue([&](const std::function<void()>& job) { posted.push_back(job); },
                    [&](const Request& request, const Reply& reply) {
                        served.push_back(request.role);
                        reply({});
                    });
    const auto add = [&](Role role) {
        return queue.add(100, {.role = role}, [&](const Response& response) { statuses.push_back(response.status); });
    };
    for (int count = 0; count < HttpQueue::kMostWaitingPerToken; ++count) {
        ASSERT_TRUE(add(Role::Visitor));
    }
    EXPECT_FALSE(add(Role::Visitor));
    EXPECT_TRUE(add(Role::Network));
    for (int step = 0; step <= 100; ++step) {
        queue.pump(100 + 0.002 * step);
    }
    EXPECT_NEAR(posted.size(), 5 + 0.2 * HttpQueue::kPerSecond, 1);
    posted.front()();
    queue.pump(100 + HttpQueue::kLongestWait);
    posted.back()();
    EXPECT_THAT(served, ElementsAre(Role::Network));
    EXPECT_EQ(std::ranges::count(statuses, Response::Busy), HttpQueue::kMostWaitingPerToken);
    EXPECT_EQ(statuses.back(), Response::Ok);
}

TEST(PrometheusText, ADriversNameStaysTextAndAHoldDecidesWhetherTheWallIsOpen) {
    const std::string text =
        metricsOf({.renderer = "a\"b\\c\n%1", .openness = {false, Openness::Reason::Hold}, .open = true}).toStdString();
    EXPECT_THAT(text, HasSubstr(R"(renderer="a\"b\\c\n%1"} 1)"));
    EXPECT_THAT(text, HasSubstr("\ngravwall_open 0\n"));
    EXPECT_THAT(text, HasSubstr("\ngravwall_held_asleep 1\n"));
    EXPECT_THAT(metricsOf({}).toStdString(), HasSubstr("\ngravwall_held_asleep 0\n"));
}

} // namespace
} // namespace gravwall::testing
