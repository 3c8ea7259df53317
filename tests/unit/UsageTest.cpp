#include "app/wall/usage/UsageFiles.h"
#include "tests/support/Scratch.h"
#include "tests/unit/PassThrough.h"

#include <gmock/gmock.h>

#include <random>

namespace gravwall::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Visitors at a wall with the default settings, whose usage is saved whenever the test says.
struct CountedWall {
    CountedWall() {
        filter.configure({});
        visitors.configure({});
    }

    void hold(const std::vector<Contact>& contacts, double seconds) {
        std::vector<SensedContact> sensed(contacts.size());
        std::ranges::transform(contacts, sensed.begin(), [](const Contact& contact) { return SensedContact{contact}; });
        const auto update = [&] {
            passThrough(filter, time.seconds, sensed, {2, 1}, visitors);
            visitors.update(time.clock(), attended);
        };
        update();
        for (long tick = 0; tick < std::lround(20 * seconds); ++tick) {
            time.pass(0.05);
            update();
            attended = visitors.takeKnock() || attended;
        }
    }

    std::string save() {
        EXPECT_EQ(files.record(visitors.meter().takeSettled(), visitors.meter().provisional()), "");
        const QByteArray csv = csvOf(UsageFiles(scratch.state()).read({}).usage);
        return csv.mid(csv.indexOf('\n') + 1).toStdString();
    }

    Scratch scratch;
    FakeTime time;
    ContactFilter filter;
    Visitors visitors;
    UsageFiles files{scratch.state()};
    bool attended = false;
};

TEST(UsageCounting, AVisitEndsAfterThirtySecondsAndAPalmIsOneHand) {
    CountedWall wall;
    wall.hold({{1, {1, 0.5}}}, 2);
    wall.hold({}, 29.5);
    wall.hold({{1, {1, 0.5}}, {2, {1.02, 0.5}}, {3, {0.3, 0.5}}}, 3);
    EXPECT_EQ(wall.save(), "2027-03-01,12,1,4,5,2\n");
    wall.hold({}, 30.5);
    wall.hold({{1, {1, 0.5}}}, 0);
    wall.hold({}, 100);
    EXPECT_EQ(wall.save(), "2027-03-01,12,2,5,5,2\n");
}

TEST(UsageCounting, AVisitOverNewYearCountsOnceAndItsTimeIsShared) {
    CountedWall wall;
    wall.time.local = {QDate(2027, 12, 31), QTime(23, 59, 50)};
    wall.hold({{1, {1, 0.5}}}, 15);
    wall.hold({}, 1);
    EXPECT_EQ(wall.save(), "2027-12-31,23,1,1,10,1\n2028-01-01,0,0,0,5,1\n");
    EXPECT_EQ(wall.files.read(Days::parse("2028-01-01", "")).usage.size(), 1);
    EXPECT_EQ(wall.files.read(Days::parse("", "2027-12-31")).usage.begin()->first.second, 23);
}

TEST(UsageCounting, AGhostIsTakenBackAlsoFromTheFileButNoCounterFalls) {
    CountedWall wall;
    const Contact ghost{7, {0.2, 0.2}};
    wall.hold({ghost}, 20);
    wall.hold({ghost, {1, {1, 0.5}}}, 4);
    wall.hold({ghost}, 20);
    EXPECT_EQ(wall.save(), "2027-03-01,12,1,2,44,2\n");
    const UsageCounts seen = wall.visitors.meter().total();
    wall.hold({ghost}, 200);
    EXPECT_EQ(wall.save(), "2027-03-01,12,1,1,4,1\n");
    EXPECT_EQ(wall.visitors.meter().total(), seen);
}

TEST(UsageCounting, TheOperatorDoesNotCountAndAVisitorBesideTheKnockDoes) {
    CountedWall wall;
    const Contact corner{9, {0.02, 0.98}};
    wall.hold({{1, {1, 0.5}}}, 3);
    for (int tap = 0; tap < 3; ++tap) {
        wall.hold({corner}, 0.1);
        wall.hold({}, 0.2);
    }
    wall.hold({corner}, 3);
    ASSERT_TRUE(wall.attended);
    wall.hold({{2, {1, 0.5}}}, 10);
    EXPECT_EQ(wall.save(), "2027-03-01,12,1,1,3,1\n");
}

TEST(UsageCounting, WhenItIsSavedChangesNothing) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        std::array<std::string, 2> outcomes;
        for (const bool often : {false, true}) {
            std::mt19937 chance(seed);
            CountedWall wall;
            wall.time.local = wall.time.local.addSecs(3400);
            for (int step = 0; step < 25; ++step) {
                std::vector<Contact> contacts(chance() % 3);
                for (int id = 0; Contact & contact : contacts) {
                    contact = {id++, {0.3F * static_cast<float>(1 + chance() % 4), 0.5F}};
                }
                wall.hold(contacts, std::array{0.0, 1.0, 7.0, 35.0, 65.0}[chance() % 5]);
                outcomes[often] = often || step == 24 ? wall.save() : "";
            }
        }
        EXPECT_THAT(outcomes[0], HasSubstr("2027-03-01,13,"));
        EXPECT_EQ(outcomes[0], outcomes[1]) << seed;
    }
}

TEST(UsageFile, WhatCannotBeSavedIsKeptAndWhatCannotBeReadIsNamedAndSetAside) {
    const Scratch scratch;
    const UsageHour noon{QDate(2027, 3, 1), 12};
    scratch.write("state/usage", "a file in the folder's way");
    UsageFiles files(scratch.state());
    EXPECT_THAT(files.record({{noon, {1, 2, 3, 4}}}, {}).toStdString(), HasSubstr("cannot be saved"));
    EXPECT_EQ(files.read({}).usage, (Usage{{noon, {1, 2, 3, 4}}}));

    QFile::remove(scratch.path("state/usage"));
    const QByteArray edited = "\xEF\xBB\xBF" + csvOf({}) + "2027-03-01,12,10,10,10,1\r\n01/04/2027;13;1;1;1;1\r\n";
    scratch.write("state/usage/2027-03.csv", edited);
    EXPECT_THAT(files.read({}).faults.join("").toStdString(), HasSubstr("2027-03.csv:3: the date \"01/04/2027"));
    EXPECT_EQ(files.record({}, {}), "");
    EXPECT_EQ(scratch.read("state/usage/2027-03.csv"), csvOf({{noon, {11, 12, 13, 4}}}));
    EXPECT_EQ(scratch.read("state/usage/2027-03.csv.damaged-1"), edited);
    EXPECT_THAT(files.faults().join("").toStdString(), HasSubstr("2027-03.csv.damaged-1: the usage lacks rows"));
    EXPECT_EQ(UsageFiles(scratch.state()).read({}).faults, files.faults());
    EXPECT_THAT(files.read(Days::parse("2027-04-01", "")).faults, ElementsAre());
    QFile::remove(scratch.path("state/usage/2027-03.csv.damaged-1"));
    EXPECT_THAT(files.faults(), ElementsAre());
}

TEST(UsageFile, ASpreadsheetsFileIsCountedOnAndItsNotesAreKept) {
    const Scratch scratch;
    const UsageHour noon{QDate(2027, 3, 1), 12};
    const QByteArray edited = "date;hour;visits;touches;seconds_played;most_hands;note\n01.03.27;12;1;2;3;4;Opening\n";
    scratch.write("state/usage/2027-03.csv", edited);
    UsageFiles files(scratch.state());
    for (int save = 0; save < 2; ++save) {
        EXPECT_EQ(files.record({{noon, {1, 1, 1, 1}}}, {}), "");
    }
    EXPECT_EQ(scratch.read("state/usage/2027-03.csv"), csvOf({{noon, {3, 4, 5, 4}}}));
    EXPECT_EQ(scratch.read("state/usage/2027-03.csv.edited-1"), edited);
    EXPECT_FALSE(QFile::exists(scratch.path("state/usage/2027-03.csv.edited-2")));
    EXPECT_THAT(files.faults(), ElementsAre());
}

TEST(UsageFile, TenYearsOfAFullHouseDayAndNightTakeUnderThreeMegabytes) {
    Usage year;
    for (QDate day(2028, 1, 1); day.year() == 2028; day = day.addDays(1)) {
        for (int hour = 0; hour < 24; ++hour) {
            year[{day, hour}] = {119, 99999, 3600, 64};
        }
    }
    const QByteArray csv = csvOf(year);
    QStringList faults;
    EXPECT_LT(10 * csv.size(), 3'000'000);
    EXPECT_EQ(parseUsage(csv, "year", faults), year);
    EXPECT_THAT(faults, ElementsAre());
}

} // namespace
} // namespace gravwall::testing
