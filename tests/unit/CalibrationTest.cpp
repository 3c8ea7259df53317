#include "app/wall/input/Calibrations.h"
#include "app/wall/input/PanelNames.h"
#include "tests/unit/Helpers.h"

namespace gravwall::testing {
namespace {

/// Each map is told by how far it shifts.
class Calibrating : public ::testing::Test {
protected:
    void calibrate(const QString& panel, double shift) {
        calibrations.tryOut(panel, QTransform::fromTranslate(shift, 0));
        calibrations.keepTrial();
    }

    static double shiftOf(Calibrations& stored, const QString& panel, double now = 0) {
        stored.noteHeard(now, panel);
        return stored.mapFor(panel).value_or(QTransform()).dx();
    }

    Scratch scratch;
    StateFolder folder{scratch.state()};
    Calibrations calibrations{folder};
};

TEST_F(Calibrating, whatRelease1StoredHoldsWhenAnAddressOrXwaylandsNumberChanges) {
    folder.write(StateFolder::kCalibration, R"({"format": 1, "panels": {
        "TUIO 10.0.0.5 Big frame@10.0.0.5": [1, 0, 0, 0, 1, 0, 1, 0, 1],
        "TUIO 127.0.0.1": [1, 0, 0, 0, 1, 0, 2, 0, 1],
        "xwayland-touch:15": [1, 0, 0, 0, 1, 0, 3, 0, 1],
        "Panel:15": [1, 0, 0, 0, 1, 0, 4, 0, 1]}})");
    Calibrations stored(folder);
    EXPECT_EQ(shiftOf(stored, trackerName("10.0.0.5", "Big frame@10.0.0.5", 0)), 1);
    EXPECT_EQ(shiftOf(stored, trackerName("10.0.0.5", "Big frame@93.1.2.3", 0)), 1);
    EXPECT_EQ(shiftOf(stored, trackerName("fe80::1%eth0", "Big frame@10.0.0.9", 0)), 1);
    EXPECT_EQ(shiftOf(stored, trackerName("::1", {}, 0)), 2);
    EXPECT_EQ(shiftOf(stored, "xwayland-touch:17"), 3);
    for (const QString& other :
         QStringList{trackerName("10.0.0.5", "Small frame@10.0.0.5", 0), trackerName("127.0.0.1", {}, 3334),
                     trackerName("10.0.0.5", "Big frame@10.0.0.5", 3334), "Panel:17", ""}) {
        EXPECT_EQ(shiftOf(stored, other), 0) << other.toStdString();
    }
}

TEST_F(Calibrating, twoTrackersOfOneNameKeepTheirOwnAndTheOneThatMovesTakesItsAlong) {
    const auto at = [](const QString& address) { return trackerName(address, "frame@" + address, 0); };
    calibrate(at("10.0.0.1"), 1);
    EXPECT_EQ(shiftOf(calibrations, at("10.0.0.2")), 1);
    EXPECT_EQ(shiftOf(calibrations, at("10.0.0.1")), 1);
    EXPECT_EQ(shiftOf(calibrations, at("10.0.0.2")), 0) << "both are there, so it is another";
    calibrate(at("10.0.0.2"), 2);

    Calibrations restarted(folder);
    EXPECT_EQ(shiftOf(restarted, at("10.0.0.2")), 2);
    EXPECT_EQ(shiftOf(restarted, at("10.0.0.7")), 1);
}

TEST_F(Calibrating, anAddressMayChangeBackAndForth) {
    calibrate(trackerName("10.0.0.1", "frame", 0), 1);
    for (int minute = 0; minute < 4; ++minute) {
        EXPECT_EQ(
            shiftOf(calibrations, trackerName(minute % 2 == 0 ? "10.0.0.1" : "10.0.0.2", "frame", 0), 60 * minute), 1);
    }
}

TEST_F(Calibrating, ofSeveralFormerNamesTheOneCalibratedLastCounts) {
    for (const int number : {1, 3, 2}) {
        calibrate("xwayland-touch:" + QString::number(number), number);
    }
    Calibrations restarted(folder);
    EXPECT_EQ(shiftOf(restarted, "xwayland-touch:9"), 2);
}

} // namespace
} // namespace gravwall::testing
