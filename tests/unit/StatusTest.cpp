#include "app/control/Faults.h"
#include "app/supervisor/KioskStatus.h"
#include "app/wall/show/Calendar.h"
#include "tests/support/Rig.h"
#include "tests/unit/Helpers.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <random>

namespace gravwall::testing {
namespace {

using ::testing::ElementsAre;
using Reason = Openness::Reason;

/// The same shape, with other numbers, switches and lists.
QJsonValue varied(const QJsonValue& value, std::mt19937& random) {
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (QJsonValueRef entry : object) {
            entry = varied(entry, random);
        }
        return object;
    }
    const int number = static_cast<int>(random() % 1000000);
    return value.isBool()     ? QJsonValue(number % 2 == 0)
           : value.isDouble() ? QJsonValue(number)
           : value.isArray()  ? QJsonArray{QString::number(number), "\"Säle\"\n"}
                              : value;
}

TEST(KioskStatus, isWrittenWithTheKeysAndNullsThatScriptsRead) {
    const QJsonObject json = toJson(KioskStatus{.frames = 5'000'000'000,
                                                .frameMs = {.p95 = 16.7},
                                                .clock = FakeTime().local.addMSecs(250),
                                                .openness = {true, Reason::Today},
                                                .undoableStep = 0});
    EXPECT_THAT(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString(), HasSubstr(R"("frames":5000000000,)"));
    EXPECT_EQ(json["frame_ms"]["p95"], 16.7);
    EXPECT_EQ(json["clock"], "2027-03-01T12:00:00");
    EXPECT_EQ(json["openness"], (QJsonObject{{"open", true}, {"reason", "today"}}));
    EXPECT_EQ(json["undoable_step"], 0);
    EXPECT_EQ(json["touch_panels"], QJsonArray());
    for (const char* key : {"last_touch", "held", "preset", "undoable_step"}) {
        EXPECT_TRUE(toJson(KioskStatus()).value(key).isNull()) << key;
    }
}

TEST(KioskStatus, isReadAsItWasWritten) {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        const KioskStatus status{.host = "foyer",
                                 .clock = FakeTime().local.addSecs(round),
                                 .openness = {.reason = static_cast<Reason>(round % 3)},
                                 .undoableStep = round % 2 == 0 ? QVariant() : round,
                                 .live = {{"motion.drag", 1}}};
        const QJsonObject json = varied(toJson(status), random).toObject();
        ASSERT_EQ(toJson(fromJson<KioskStatus>(json)), json);
    }
}

TEST(KioskStatus, ofAnotherReleaseIsReadAsFarAsItIsUnderstood) {
    const auto status = fromJson<KioskStatus>(
        {{"frames", 7}, {"fps", "fast"}, {"tuio", 3}, {"openness", QJsonObject{{"reason", "fire"}}}, {"new", true}});
    EXPECT_EQ(toJson(status), toJson(KioskStatus{.frames = 7}));
}

TEST(Faults, areFoundByTheirKindAndGiveEachAdviceOnce) {
    Faults faults;
    faults.add(FaultKind::Monitoring, "no socket");
    faults.add(FaultKind::Network, QStringList{"", "no port"});
    faults.add(FaultKind::Picture, "OSC.png is missing");
    EXPECT_THAT(faults.messages(FaultKind::Network), ElementsAre("no port"));
    EXPECT_THAT(faults.messages(), ElementsAre("OSC.png is missing", "no port", "no socket"));
    EXPECT_EQ(faults.advice().size(), 2);
}

Calendar openDaily(const std::string& hours) {
    Calendar calendar;
    calendar.configure(
        settingsWith({"hours.enabled=true", QString::fromStdString("hours.exceptions=[\"daily " + hours + "\"]")}));
    return calendar;
}

TEST(Openness, namesWhatDecidesIt) {
    const QDateTime noon = FakeTime().local;
    const QDateTime evening = noon.addSecs(qint64{8} * 3600);
    Calendar calendar = openDaily("10:00-18:00");
    EXPECT_EQ(calendar.openness(noon), (Openness{true, Reason::Hours}));
    EXPECT_EQ(calendar.openness(evening), (Openness{false, Reason::Hours}));
    calendar.setHold({Hold::Asleep});
    EXPECT_EQ(calendar.openness(noon), (Openness{false, Reason::Hold}));
    calendar.setHold({Hold::Awake, evening.addSecs(60)});
    EXPECT_EQ(calendar.openness(evening), (Openness{true, Reason::Today}));
    EXPECT_EQ(calendar.openness(evening.addSecs(60)), (Openness{false, Reason::Hours}));
}

TEST(LateHours, followTheClosingOrElseNowAndStayWithinADay) {
    const QDateTime noon = FakeTime().local;
    EXPECT_THAT(openDaily("10:00-21:30").lateHours(noon), ElementsAre(22, 23, 0, 1, 2, 3));
    EXPECT_THAT(openDaily("15:00-18:00").lateHours(noon), ElementsAre(13, 14, 15, 16, 17, 18));
    EXPECT_THAT(openDaily("11:00-10:00").lateHours(noon), ElementsAre(11, 12));
}

} // namespace
} // namespace gravwall::testing
