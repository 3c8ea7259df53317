#include "app/control/transfer/EntryName.h"
#include "app/core/settings/SettingsTable.h"
#include "app/core/settings/Slider.h"
#include "app/remote/Cue.h"
#include "app/remote/HttpConnections.h"
#include "app/remote/HttpQueue.h"
#include "app/remote/Metrics.h"
#include "tests/support/Scratch.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QRegularExpression>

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
        {{"/gravwall/do", {"scatter", 0.0}}, {}},
        {{"/gravwall/do/scatter", {"1"}}, {Do, "scatter"}},
        {{"/gravwall/do/scatter", {"0.0"}}, {}},
        {{"/gravwall/do", {"'scatter'", "\"1\""}}, {Do, "scatter"}},
        {{"/gravwall/set", {"\"look.palette\"", "„ember“"}}, {Set, "look.palette", "ember"}},
        {{"/gravwall/set/look/colours", {"'red'", "'#00f'"}}, {Set, "look.colours", QVariantList{"red", "#00f"}}}};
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

TEST(OscCue, FindsThePresetThatIsMeant) {
    const Scratch scratch;
    for (int number = 0; const char* name : {"1", "0", "Room", "Room 1", "Room 2", "Hall 0", "«Room»", "'Tis", "a_b"}) {
        scratch.write(QString("state/presets/%1.toml").arg(++number), QByteArray("name = \"") + name + "\"");
    }
    StateFolder folder(scratch.state());
    const Presets presets(folder);
    const auto chosenBy = [&](const QByteArray& address, const QVariantList& arguments) {
        const Cue cue = Cue::parse({"/gravwall/preset" + address, arguments}, &presets);
        return cue.verb == Cue::Verb::Release ? "nothing" : presetMeantBy(cue.name, presets).name.toStdString();
    };
    for (const QString form : {"\"%1\"", "'%1'", "“%1”", "‘%1’", "„%1“", "‚%1‘", "« %1 »", "»%1«", "「%1」", "`%1`",
                               "“%1\"", "\"“%1”\"", "\\\"%1\\\"", " \"%1\" "}) {
        EXPECT_EQ(chosenBy("", {form.arg("Black hole")}), "Black hole") << form.toStdString();
        EXPECT_EQ(chosenBy("", QVariant(form.arg("Black hole").split(' ')).toList()), "Black hole");
    }
    const std::vector<std::tuple<QByteArray, QVariantList, std::string>> cases{
        {"", {"'Black'", "'hole'"}, "Black hole"},
        {"/\"Black_hole\"", {}, "Black hole"},
        {"", {"«Room»"}, "«Room»"},
        {"", {"\"«Room»\""}, "«Room»"},
        {"", {"\"'Tis\""}, "'Tis"},
        {"/a_b", {}, "a_b"},
        {"/Calm", {"1"}, "Calm"},
        {"/Calm", {"127"}, "Calm"},
        {"/Calm", {"0"}, "nothing"},
        {"/Room", {"1"}, "Room"},
        {"/Room", {0.0}, "nothing"},
        {"", {"Room 1"}, "Room 1"},
        {"/Room_1", {"1"}, "Room 1"},
        {"", {"Room", "2"}, "Room 2"},
        {"", {"Room", 2.0}, "Room 2"},
        {"", {"Room", 2.0, 0.0}, "nothing"},
        {"", {"Hall", 0.0}, "Hall 0"},
        {"", {"1"}, "1"},
        {"", {1.0}, "1"},
        {"", {"0"}, "0"},
        {"/1", {"0"}, "nothing"}};
    for (int number = 0; const auto& [address, arguments, wanted] : cases) {
        EXPECT_EQ(chosenBy(address, arguments), wanted) << "case " << number++;
    }
    EXPECT_THAT(failureOf([&] { chosenBy("", {"“Galaxi”"}); }),
                HasSubstr(R"(no preset "Galaxi"; did you mean "Galaxy")"));
    EXPECT_THAT(failureOf([&] { chosenBy("", {"7"}); }), HasSubstr(R"(no preset "7")"));
}

QVariant valueSentTo(const QByteArray& verb, const QString& key, const QVariant& argument) {
    const Setting& setting = SettingsTable::require(key);
    return setting.validated(Cue::parse({"/gravwall/" + verb, {key, argument}}).valueFor(setting));
}

TEST(OscCue, ClampsANumberAndTakesItAsAString) {
    EXPECT_EQ(valueSentTo("set", "look.glow", 3.2), 3.0);
    EXPECT_EQ(valueSentTo("set", "look.glow", "-1"), 0.0);
    EXPECT_EQ(valueSentTo("set", "look.glow", "'1.25'"), 1.25);
    EXPECT_EQ(valueSentTo("set", "touch.flare_seconds", -1.0), 0.0);
    EXPECT_EQ(valueSentTo("set", "touch.flare_seconds", 0.5), 2.0);
    EXPECT_EQ(valueSentTo("set", "look.flash_guard", "0"), false);
    for (const char* verb : {"set", "fader"}) {
        for (const QVariant& bad : QVariantList{qQNaN(), "nan", "much"}) {
            EXPECT_THAT(failureOf([&] { valueSentTo(verb, "look.glow", bad); }), HasSubstr("a number from 0 to"));
        }
    }
    EXPECT_THAT(failureOf([] { valueSentTo("fader", "look.colours", 0.5); }), HasSubstr("no range or choices"));
}

TEST(OscCue, AFaderSpansEverySliderAndEveryChoice) {
    for (const Setting& setting : SettingsTable::rows()) {
        QStringList passed;
        for (int step = -8; step <= 136 && setting.kind <= Setting::Kind::Choice; ++step) {
            const double fraction = step / 128.0;
            const QVariant value = valueSentTo("fader", setting.key, fraction);
            EXPECT_EQ(valueSentTo("fader", setting.key, QString::number(fraction, 'g', 9)), value);
            passed.append(value.toString());
            if (setting.kind == Setting::Kind::Number) {
                EXPECT_EQ(value.toDouble(), Slider(setting).valueAt(fraction)) << setting.key.toStdString();
            }
        }
        passed.removeDuplicates();
        if (setting.kind == Setting::Kind::Switch || !setting.choices.isEmpty()) {
            EXPECT_EQ(passed, setting.choices.isEmpty() ? QStringList({"false", "true"}) : setting.choices);
        }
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
            EXPECT_TRUE(entry.path.contains(QRegularExpression("^p[a-z]+s/[a-z./]+$"))) << entry.path.toStdString();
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
