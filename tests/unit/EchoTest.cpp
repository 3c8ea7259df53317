#include "app/wall/input/EchoFilter.h"
#include "app/wall/input/SharedFrames.h"

#include <gtest/gtest.h>

#include <random>

namespace gravwall {
namespace {

TEST(Echoes, eachStrokeThatTwoSourcesReportCountsOnceWhateverTheLagAndTheSpeed) {
    std::mt19937 random(4);
    EchoFilter filter;
    int millisecond = 0;
    for (int stroke = 0; stroke < 300; ++stroke) {
        const auto lag = static_cast<int>(random() % 200);
        const auto length = static_cast<int>(30 + random() % 600);
        const double speed = stroke % 2 == 0 ? 0 : 0.001 * static_cast<double>(random() % 5);
        QSet<int> counted;
        for (int since = 0; since < lag + length + 100; since += 10, millisecond += 10) {
            QMap<int, EchoFilter::Finger> fingers;
            for (const int late : {0, 1}) {
                if (const int age = since - late * lag; age >= 0 && age < length) {
                    fingers.insert(2 * stroke + late,
                                   {late == 0 ? "panel" : "tracker", {speed * age, 0.5 + 0.01 * late}});
                }
            }
            const QSet<int>& echoes = filter.echoesAmong(millisecond / 1000.0, fingers);
            counted += QSet<int>(fingers.keyBegin(), fingers.keyEnd()) - echoes;
        }
        ASSERT_EQ(counted, QSet{2 * stroke}) << "lag " << lag << ", length " << length << ", speed " << speed;
    }
}

TEST(Echoes, areNeitherOfTheSameSourceNorFarAwayNorLongAfter) {
    EchoFilter filter;
    const EchoFilter::Finger echo{"tracker", {0.5, 0.5}};
    EXPECT_EQ(
        filter.echoesAmong(
            1, {{1, {"panel", {0.5, 0.5}}}, {2, {"panel", {0.5, 0.51}}}, {3, {"tracker", {0.6, 0.5}}}, {4, echo}}),
        QSet{4});
    EXPECT_EQ(filter.echoesAmong(9, {{4, echo}}), QSet{4});
    EXPECT_TRUE(filter.echoesAmong(9.3, {{4, echo}}).isEmpty());
}

TEST(SharedFrames, areATrackerAndAPanelThatPressAlikeUntilTheTrackerGoesItsOwnWay) {
    SharedFrames twins;
    twins.notePress(0, "left", {0.5, 0.5});
    twins.notePress(0, "right", {0.5, 0.5});
    twins.notePress(0.1, "TUIO a", {0.6, 0.5});
    twins.notePress(1, "TUIO a", {0.5, 0.5});
    EXPECT_EQ(twins.partnerOf("left") + twins.partnerOf("TUIO a"), "");
    twins.notePress(1.1, "left", {0.505, 0.5});
    EXPECT_EQ(twins.partnerOf("left") + ", " + twins.partnerOf("TUIO a"), "TUIO a, left");
    for (int second = 2; second < 20; ++second) {
        twins.notePress(second, "TUIO a", {0.5, 0.5});
    }
    EXPECT_EQ(twins.partnerOf("left"), "");
}

} // namespace
} // namespace gravwall
